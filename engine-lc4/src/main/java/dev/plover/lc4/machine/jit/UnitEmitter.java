package dev.plover.lc4.machine.jit;

import static dev.plover.lc4.isa.Registers.FRAME_POINTER;
import static dev.plover.lc4.machine.jit.InstructionNode.CONDITION;
import static dev.plover.lc4.machine.jit.MethodEmitter.CALLER_FRAME;
import static dev.plover.lc4.machine.jit.MethodEmitter.CPU_TYPE;
import static dev.plover.lc4.machine.jit.MethodEmitter.SCRATCH;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.I2C;
import static org.objectweb.asm.Opcodes.I2S;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFGT;
import static org.objectweb.asm.Opcodes.IFLE;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IF_ICMPEQ;
import static org.objectweb.asm.Opcodes.IRETURN;

import dev.plover.lc4.isa.Opcode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/** Writes a unit's instructions as bytecode: control flow, memory accesses and bookkeeping. */
final class UnitEmitter {
  private final UnitGraph graph;
  private final MethodEmitter code;
  private final ExpressionEmitter expressions;
  private final Label[] labels;
  private final List<SideExit> exits = new ArrayList<>();
  private final Bailouts bailouts;
  private final MemoryEmitter memory;
  private final Label unwinder = new Label();
  private int written;

  /** The instructions of this block that are not yet taken from the fuel. */
  private int uncounted;

  /** The register last written, if the condition's local has not yet been set from it; or -1. */
  private int conditionRegister = -1;

  /** The instruction just written, if it is a compare and the only way to come here. */
  private @Nullable InstructionNode compare;

  /** A jump to an address outside the unit. */
  private record SideExit(Label label, int pc, int dirty) {}

  UnitEmitter(UnitGraph graph, MethodEmitter code) {
    this.graph = graph;
    this.code = code;
    this.bailouts = new Bailouts(code);
    this.memory = new MemoryEmitter(code, bailouts, graph.watchedKinds());
    this.labels = new Label[graph.instructions().size()];
    this.expressions = new ExpressionEmitter(code, graph.hasUnsignedDivision());
  }

  /** Writes the method, and returns the bailout points that it numbers. */
  List<BailoutPoint> write() {
    List<InstructionNode> instructions = graph.instructions();
    for (InstructionNode instruction : instructions) {
      written |= instruction.writes;
      if (instruction.isJumpedTo) {
        labels[instruction.order] = new Label();
      }
    }
    code.start(graph.isPrivileged(), graph.watchedKinds() != 0, instructions.get(0).live);
    loadSlotsFor(instructions.get(0));
    for (InstructionNode instruction : instructions) {
      write(instruction);
    }
    bailouts.endGuard();
    for (SideExit exit : exits) {
      code.bind(exit.label());
      code.writeCpu(exit.dirty());
      code.push(graph.pointOf(exit.pc()));
      code.op(IRETURN);
    }
    List<BailoutPoint> bailoutPoints = bailouts.finish(written);
    if (graph.makesCalls()) {
      code.bindUnwinder(unwinder);
    }
    code.preventInlining();
    return bailoutPoints;
  }

  private void write(InstructionNode instruction) {
    if (instruction.isJumpedTo) {
      code.bind(labels[instruction.order]);
      compare = null;
    }
    // A unit that makes calls may be recursive.
    if (instruction.isLoopHead || (instruction.order == 0 && graph.makesCalls())) {
      bailouts.expect(before(instruction));
      code.pushFuel(0);
      code.callHelper("checkFuel", "(I)V");
    }
    if (instruction.opcode.mayJump()) {
      if (graph.isProbed(instruction.opcode)) {
        askProbe(instruction);
      }
      uncounted++;
      writeJump(instruction);
    } else {
      writePlain(instruction);
      uncounted++;
    }
    compare = instruction.opcode.isCompare() ? instruction : null;
    InstructionNode next = instruction.next;
    if (next != null && FrameSlots.invalidates(instruction)) {
      loadSlotsFor(next);
    }
    if (next != null && next.order == instruction.order + 1) {
      if (next.isJumpedTo) {
        endBlock();
      }
    } else if (instruction.nextPc >= 0) {
      endBlock();
      code.out.visitJumpInsn(GOTO, labelOf(next, instruction, instruction.nextPc));
    }
  }

  /** Shows the debugger's probe a call or a return, which bails if it is refused. */
  private void askProbe(InstructionNode instruction) {
    Opcode opcode = instruction.opcode;
    if (opcode.isCall()) {
      code.pushCpu();
      code.push(instruction.pc);
      code.callHelper("probeCall", "(" + CPU_TYPE + "I)V");
      return;
    }
    bailouts.expect(before(instruction));
    code.pushCpu();
    expressions.narrowed(opcode == Opcode.RTI ? 7 : instruction.rs(), I2C);
    code.callHelper("probeJump", "(" + CPU_TYPE + "I)V");
  }

  private void writePlain(InstructionNode instruction) {
    Opcode opcode = instruction.opcode;
    if (opcode == Opcode.LDR || opcode == Opcode.STR) {
      if (graph.isPrivileged()) {
        memory.accessInOsMode(instruction, before(instruction));
      } else {
        memory.accessInUserMode(instruction, before(instruction));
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

  /** Writes all that a jump does but go on to its {@link InstructionNode#next}. */
  private void writeJump(InstructionNode instruction) {
    switch (instruction.opcode) {
      case JMP, BRNZP -> {}
      case BRN -> branch(IFLT, instruction);
      case BRZ -> branch(IFEQ, instruction);
      case BRP -> branch(IFGT, instruction);
      case BRNZ -> branch(IFLE, instruction);
      case BRNP -> branch(IFNE, instruction);
      case BRZP -> branch(IFGE, instruction);
      case JSR, JSRR, TRAP -> call(instruction);
      case JMPR -> {
        setDestination(instruction.rs(), graph.isPrivileged());
        jumpIndirect(instruction);
      }
      case RTI -> {
        code.setPrivileged(false);
        setDestination(7, /* privileged= */ false);
        jumpIndirect(instruction);
      }
      default -> throw new AssertionError(instruction.opcode);
    }
  }

  private void branch(int test, InstructionNode from) {
    endBlock();
    Label label = labelOf(from.targets.isEmpty() ? null : from.targets.get(0), from, from.target());
    if (compare == null) {
      code.load(CONDITION);
      code.out.visitJumpInsn(test, label);
    } else {
      expressions.pushCompared(compare);
      code.out.visitJumpInsn(test + IF_ICMPEQ - IFEQ, label);
    }
  }

  /** Returns the label of a jump's target, or of a new side exit if the unit does not have it. */
  private Label labelOf(@Nullable InstructionNode target, InstructionNode from, int pc) {
    if (target != null) {
      return labels[target.order];
    }
    Label label = new Label();
    exits.add(new SideExit(label, pc, from.dirtyAfter()));
    return label;
  }

  /** Goes to the point in the scratch local: by a jump if it was foreseen, or else by returning. */
  private void jumpIndirect(InstructionNode instruction) {
    endBlock();
    List<InstructionNode> known = instruction.targets;
    if (known.size() == 1) {
      code.load(SCRATCH);
      code.push(graph.pointOf(known.get(0).pc));
      code.out.visitJumpInsn(IF_ICMPEQ, labels[known.get(0).order]);
    } else if (!known.isEmpty()) {
      Map<Integer, Label> cases = new TreeMap<>();
      for (InstructionNode target : known) {
        cases.put(graph.pointOf(target.pc), labels[target.order]);
      }
      code.load(SCRATCH);
      code.jumpByValue(cases);
    }
    code.writeCpu(instruction.dirtyAfter());
    code.load(SCRATCH);
    code.op(IRETURN);
  }

  private void call(InstructionNode instruction) {
    int callee = ProgramPoint.NOWHERE;
    if (instruction.opcode == Opcode.JSRR) {
      setDestination(instruction.rs(), graph.isPrivileged());
    } else if (instruction.opcode == Opcode.TRAP) {
      code.setPrivileged(true);
      callee = ProgramPoint.of(instruction.target(), /* privileged= */ true);
    } else {
      callee = graph.pointOf(instruction.target());
    }
    code.push(instruction.pc + 1);
    code.store(7);
    conditionRegister = 7;
    if (instruction.callsOut) {
      endBlock();
      code.writeCpu(instruction.dirty | instruction.writes);
      bailouts.endGuard();
      code.call(callee, graph.pointOf(instruction.pc + 1), unwinder);
      int live = instruction.next == null ? 0 : instruction.next.live;
      code.readCpu(live, written, graph.preserved());
    } else if (instruction.nextPc < 0) {
      if (callee != ProgramPoint.NOWHERE) {
        code.push(callee);
        code.store(SCRATCH);
      }
      jumpIndirect(instruction);
    } else {
      code.load(FRAME_POINTER);
      code.store(CALLER_FRAME);
    }
  }

  /** Puts the point that a register holds in the scratch local. */
  private void setDestination(int register, boolean privileged) {
    expressions.narrowed(register, I2C);
    code.add(ProgramPoint.of(0, privileged));
    code.store(SCRATCH);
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

  /** Describes the machine as it is before an instruction has had any effect. */
  private BailoutPoint before(InstructionNode instruction) {
    int point = graph.pointOf(instruction.pc);
    return new BailoutPoint(point, uncounted, instruction.dirty, conditionRegister);
  }

  /** Loads the slots of the frame that an instruction needs, on one way of coming to it. */
  private void loadSlotsFor(InstructionNode instruction) {
    if (instruction.liveSlots != 0) {
      bailouts.expect(before(instruction));
      memory.loadSlotsFor(instruction);
    }
  }
}
