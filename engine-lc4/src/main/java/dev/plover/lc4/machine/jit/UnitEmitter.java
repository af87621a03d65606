package dev.plover.lc4.machine.jit;

import static dev.plover.lc4.isa.MemoryMap.DEVICES;
import static dev.plover.lc4.isa.MemoryMap.OS_DATA;
import static dev.plover.lc4.isa.MemoryMap.USER_DATA;
import static dev.plover.lc4.machine.jit.InstructionNode.CONDITION;
import static dev.plover.lc4.machine.jit.MethodEmitter.CPU_TYPE;
import static dev.plover.lc4.machine.jit.MethodEmitter.SCRATCH;
import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.CALOAD;
import static org.objectweb.asm.Opcodes.CASTORE;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.I2C;
import static org.objectweb.asm.Opcodes.I2S;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFGT;
import static org.objectweb.asm.Opcodes.IFLE;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.IRETURN;

import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.state.Probe;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/** Writes a unit's instructions as bytecode: control flow, memory accesses and bookkeeping. */
final class UnitEmitter {
  private final UnitGraph graph;
  private final MethodEmitter code;
  private final ExpressionEmitter expressions;
  private final Map<Integer, Label> labels = new HashMap<>();
  private final List<SideExit> exits = new ArrayList<>();
  private final List<BailoutPoint> bailoutPoints = new ArrayList<>();
  private final Label handler = new Label();
  private int written;

  /** The end of the handler's range, while one is open. Calls are left outside. */
  private @Nullable Label guardEnd;

  /** The instructions of this block that are not yet taken from the fuel. */
  private int uncounted;

  /** The register last written, if the condition's local has not yet been set from it; or -1. */
  private int conditionRegister = -1;

  /** A jump to an address outside the unit. */
  private record SideExit(Label label, int pc, int dirty) {}

  UnitEmitter(UnitGraph graph, MethodEmitter code) {
    this.graph = graph;
    this.code = code;
    this.expressions = new ExpressionEmitter(code, graph.hasUnsignedDivision());
  }

  /** Writes the method, and returns the bailout points that it numbers. */
  List<BailoutPoint> write() {
    boolean makesCalls = false;
    boolean loops = false;
    for (InstructionNode instruction : graph.instructions()) {
      makesCalls |= instruction.opcode.isCall();
      loops |= instruction.isLoopHead;
      written |= instruction.writes;
      if (instruction.isJumpedTo) {
        labels.put(instruction.pc, new Label());
      }
    }
    code.start(graph.isPrivileged(), makesCalls, requireNonNull(graph.at(graph.entry())).live);
    if (graph.instructions().get(0).pc != graph.entry()) {
      code.out.visitJumpInsn(GOTO, labels.get(graph.entry()));
    }
    for (InstructionNode instruction : graph.instructions()) {
      write(instruction);
    }
    endGuard();
    for (SideExit exit : exits) {
      code.bind(exit.label());
      code.writeCpu(exit.dirty());
      code.push(graph.pointOf(exit.pc()));
      code.op(IRETURN);
    }
    if (!bailoutPoints.isEmpty()) {
      code.bindHandler(handler, written);
    }
    if (loops) {
      code.preventInlining();
    }
    return List.copyOf(bailoutPoints);
  }

  private void write(InstructionNode instruction) {
    Label label = labels.get(instruction.pc);
    if (label != null) {
      code.bind(label);
    }
    if (instruction.isLoopHead) {
      mayBail(instruction);
      code.pushFuel(0);
      code.callHelper("checkFuel", "(J)V");
    }
    if (graph.isProbed(instruction.opcode)) {
      askProbe(instruction);
    }
    if (instruction.opcode.mayJump()) {
      uncounted++;
      writeJump(instruction);
    } else {
      writePlain(instruction);
      uncounted++;
    }
    if (instruction.continues()) {
      InstructionNode next = graph.at(instruction.pc + 1);
      if (next == null) {
        jump(GOTO, instruction, instruction.pc + 1);
      } else if (next.isJumpedTo) {
        endBlock();
      }
    }
  }

  /** Shows the debugger's probe an instruction, which bails if it is refused. */
  private void askProbe(InstructionNode instruction) {
    Opcode opcode = instruction.opcode;
    if (opcode.isCall()) {
      code.pushCpu();
      code.push(instruction.pc);
      code.callHelper("probeCall", "(" + CPU_TYPE + "I)V");
      return;
    }
    mayBail(instruction);
    code.pushCpu();
    if (opcode.mayJump()) {
      expressions.narrowed(opcode == Opcode.RTI ? 7 : instruction.rs(), I2C);
      code.callHelper("probeJump", "(" + CPU_TYPE + "I)V");
    } else {
      pushAddress(instruction, 0);
      code.push(Probe.kindOf(opcode));
      code.callHelper("probeAccess", "(" + CPU_TYPE + "II)V");
    }
  }

  private void writePlain(InstructionNode instruction) {
    Opcode opcode = instruction.opcode;
    if (opcode == Opcode.LDR || opcode == Opcode.STR) {
      if (graph.isPrivileged()) {
        accessAnyMemory(instruction);
      } else {
        accessUserMemory(instruction);
      }
    } else if (opcode == Opcode.ADD_IMM && instruction.rd() == instruction.rs()) {
      code.increment(instruction.rd(), instruction.immediate());
    } else if (opcode != Opcode.NOP) {
      expressions.push(instruction);
      code.store(opcode.isCompare() ? CONDITION : instruction.rd());
    }
    if (instruction.writes != 0) {
      conditionRegister = opcode.destination(instruction.word);
    }
  }

  /** An address that user mode may not touch is out of the array's bounds, and so bails. */
  private void accessUserMemory(InstructionNode instruction) {
    mayBail(instruction);
    code.pushMemory();
    // No need to wrap the sum: one that overflows lands on code or devices either way.
    expressions.narrowed(instruction.rs(), I2C);
    code.add(instruction.immediate() - USER_DATA);
    accessElement(instruction);
  }

  private void accessAnyMemory(InstructionNode instruction) {
    Label elsewhere = new Label();
    Label done = new Label();
    pushAddress(instruction, -OS_DATA);
    code.store(SCRATCH);
    code.load(SCRATCH);
    code.push(DEVICES - OS_DATA);
    code.out.visitJumpInsn(IF_ICMPGE, elsewhere);
    code.pushMemory();
    code.load(SCRATCH);
    accessElement(instruction);
    code.out.visitJumpInsn(GOTO, done);

    code.bind(elsewhere);
    mayBail(instruction);
    code.pushCpu();
    pushAddress(instruction, 0);
    code.pushFuel(uncounted + 1);
    if (instruction.opcode == Opcode.LDR) {
      code.callHelper("load", "(" + CPU_TYPE + "IJ)I");
      code.store(instruction.rd());
    } else {
      code.load(instruction.rd());
      code.callHelper("store", "(" + CPU_TYPE + "IJI)V");
    }
    code.bind(done);
  }

  private void pushAddress(InstructionNode instruction, int displacement) {
    code.load(instruction.rs());
    code.add((short) (instruction.immediate() + displacement));
    code.op(I2C);
  }

  private void accessElement(InstructionNode instruction) {
    if (instruction.opcode == Opcode.LDR) {
      code.op(CALOAD);
      code.store(instruction.rd());
    } else {
      code.load(instruction.rd());
      code.op(CASTORE);
    }
  }

  private void writeJump(InstructionNode instruction) {
    switch (instruction.opcode) {
      case JMP, BRNZP -> jump(GOTO, instruction, instruction.target());
      case BRN -> jump(IFLT, instruction, instruction.target());
      case BRZ -> jump(IFEQ, instruction, instruction.target());
      case BRP -> jump(IFGT, instruction, instruction.target());
      case BRNZ -> jump(IFLE, instruction, instruction.target());
      case BRNP -> jump(IFNE, instruction, instruction.target());
      case BRZP -> jump(IFGE, instruction, instruction.target());
      case JSR, JSRR, TRAP -> call(instruction);
      case JMPR -> jumpIndirect(instruction);
      case RTI -> {
        endBlock();
        code.setPrivileged(false);
        returnTo(instruction, 7, /* privileged= */ false);
      }
      default -> throw new AssertionError(instruction.opcode);
    }
  }

  private void jump(int test, InstructionNode from, int target) {
    endBlock();
    Label label = labels.get(target);
    if (label == null) {
      label = new Label();
      exits.add(new SideExit(label, target, from.dirtyAfter()));
    }
    if (test != GOTO) {
      code.load(CONDITION);
    }
    code.out.visitJumpInsn(test, label);
  }

  private void jumpIndirect(InstructionNode instruction) {
    endBlock();
    List<InstructionNode> known = instruction.successors;
    if (!known.isEmpty()) {
      int[] addresses = new int[known.size()];
      Label[] cases = new Label[known.size()];
      for (int i = 0; i < addresses.length; i++) {
        addresses[i] = known.get(i).pc;
        cases[i] = labels.get(addresses[i]);
      }
      Label unknown = new Label();
      expressions.narrowed(instruction.rs(), I2C);
      code.out.visitLookupSwitchInsn(unknown, addresses, cases);
      code.bind(unknown);
    }
    returnTo(instruction, instruction.rs(), graph.isPrivileged());
  }

  private void returnTo(InstructionNode from, int register, boolean privileged) {
    code.writeCpu(from.dirty);
    pushPoint(register, privileged);
    code.op(IRETURN);
  }

  private void call(InstructionNode instruction) {
    int callee = ProgramPoint.NOWHERE;
    if (instruction.opcode == Opcode.JSRR) {
      pushPoint(instruction.rs(), graph.isPrivileged());
      code.store(SCRATCH);
    } else if (instruction.opcode == Opcode.TRAP) {
      code.setPrivileged(true);
      callee = ProgramPoint.of(instruction.target(), /* privileged= */ true);
    } else {
      callee = graph.pointOf(instruction.target());
    }
    int returnAddress = instruction.pc + 1;
    code.push(returnAddress);
    code.store(7);
    conditionRegister = 7;
    endBlock();
    code.writeCpu(instruction.dirty | instruction.writes);
    endGuard();
    code.call(callee, graph.pointOf(returnAddress));
    InstructionNode next = graph.at(returnAddress);
    code.readCpu(next == null ? 0 : next.live, written);
  }

  private void pushPoint(int register, boolean privileged) {
    expressions.narrowed(register, I2C);
    code.add(ProgramPoint.of(0, privileged));
  }

  /** Brings the fuel and the condition up to date, as they must be at the end of a basic block. */
  private void endBlock() {
    code.spendFuel(uncounted);
    uncounted = 0;
    if (conditionRegister >= 0) {
      expressions.narrowed(conditionRegister, I2S);
      code.store(CONDITION);
      conditionRegister = -1;
    }
  }

  /** Prepares for the bytecode that follows to throw before the instruction has had any effect. */
  private void mayBail(InstructionNode instruction) {
    code.setBailoutPoint(bailoutPoints.size());
    int point = graph.pointOf(instruction.pc);
    bailoutPoints.add(new BailoutPoint(point, uncounted, instruction.dirty, conditionRegister));
    if (guardEnd == null) {
      Label start = new Label();
      guardEnd = new Label();
      code.out.visitTryCatchBlock(start, guardEnd, handler, MethodEmitter.FAILURE);
      code.out.visitLabel(start);
    }
  }

  private void endGuard() {
    if (guardEnd != null) {
      code.out.visitLabel(guardEnd);
      guardEnd = null;
    }
  }
}
