package dev.plover.lc4.c.emit;

import dev.plover.api.support.Interrupts;
import dev.plover.lc4.c.ir.Address;
import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.Binding;
import dev.plover.lc4.c.ir.CallingConvention;
import dev.plover.lc4.c.ir.Global;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Access;
import dev.plover.lc4.c.ir.Instruction.Binary;
import dev.plover.lc4.c.ir.Instruction.Branch;
import dev.plover.lc4.c.ir.Instruction.Call;
import dev.plover.lc4.c.ir.Instruction.Copy;
import dev.plover.lc4.c.ir.Instruction.Jump;
import dev.plover.lc4.c.ir.Instruction.Load;
import dev.plover.lc4.c.ir.IntConstant;
import dev.plover.lc4.c.ir.LoopAnalysis;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.StackSlot;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import dev.plover.lc4.c.tree.Condition;
import dev.plover.lc4.c.tree.Op;
import dev.plover.lc4.isa.Field;
import dev.plover.lc4.isa.Opcode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns a procedure whose temps are registers into the machine's instructions. */
public final class Emitter {
  private final Procedure procedure;
  private final FrameLayout frame;
  private final InstructionBuffer code;
  private final Map<BasicBlock, MachineInstruction> labels = new HashMap<>();
  private int clobbers = 1 << CallingConvention.LINK | 1 << CallingConvention.RESULT;
  private BasicBlock block;
  private int prologueWords;

  private Emitter(Procedure procedure, FrameLayout frame) {
    this.procedure = procedure;
    this.frame = frame;
    this.code = new InstructionBuffer(procedure.start);
    this.block = procedure.entry();
  }

  public static MachineFunction emit(Procedure procedure, int spillWords) {
    FrameLayout frame = new FrameLayout(procedure, spillWords);
    TailMerging.merge(procedure, frame);
    if (procedure.optimized) {
      LoopAnalysis.find(procedure);
    }
    Emitter emitter = new Emitter(procedure, frame);
    List<BasicBlock> order = BlockLayout.of(procedure.blocks);
    for (int i = 0; i < order.size(); i++) {
      emitter.block(
          order.get(i),
          i == 0 ? null : order.get(i - 1),
          i + 1 == order.size() ? null : order.get(i + 1));
    }
    int clobbers = (emitter.clobbers | emitter.code.written) & CallingConvention.CALLER_SAVED;
    return new MachineFunction(
        BranchRelaxation.relax(emitter.code.lines),
        clobbers,
        procedure,
        frame,
        emitter.prologueWords);
  }

  @SuppressWarnings("ReferenceEquality") // What is made from one instruction shares one list.
  private void block(BasicBlock current, @Nullable BasicBlock previous, @Nullable BasicBlock next) {
    block = current;
    if (previous != null
        && (block.predecessors.size() > 1 || block.predecessors.get(0) != previous)) {
      code.place(labelOf(block));
    }
    List<Binding> bindings = block.instructions.get(0).bindings;
    if (frame.isAllocatedIn(block) && !frame.isAllocatedBefore(block)) {
      // On entry it belongs to the function's own line, where the first statement's bindings do not
      // hold.
      code.bindings = block.index == 0 ? List.of() : bindings;
      prologue();
    }
    code.bindings = bindings;
    for (Instruction instruction : block.instructions) {
      Interrupts.check();
      code.position = instruction.position;
      if (instruction.bindings != bindings) {
        bindings = instruction.bindings;
        code.bindings = bindings;
      }
      if (instruction instanceof Copy) {
        copy(instruction.target().id, instruction.operands[0]);
      } else if (instruction instanceof Binary binary) {
        arithmetic(binary);
      } else if (instruction instanceof Access access) {
        access(access);
      } else if (instruction instanceof Call call) {
        call(call);
      } else if (instruction instanceof Branch branch) {
        branch(branch, next);
      } else if (instruction instanceof Jump jump) {
        jump(jump.targets[0], next);
      } else {
        epilogue(instruction.operands.length > 0);
      }
    }
  }

  private MachineInstruction labelOf(BasicBlock target) {
    MachineInstruction label = labels.get(target);
    if (label == null) {
      label = MachineInstruction.label(target.instructions.get(0).position);
      labels.put(target, label);
    }
    return label;
  }

  private void prologue() {
    if (block.index > 0) {
      code.position = block.instructions.get(0).position;
    }
    if (!procedure.optimized) {
      code.add(Opcode.STR, CallingConvention.LINK, CallingConvention.STACK, -2);
      code.add(
          Opcode.STR, CallingConvention.FRAME, CallingConvention.STACK, -FrameLayout.LCC_HEADER);
      code.add(
          Opcode.ADD_IMM,
          CallingConvention.FRAME,
          CallingConvention.STACK,
          -FrameLayout.LCC_HEADER);
    }
    code.sum(
        CallingConvention.STACK, CallingConvention.STACK, -frame.size(), CallingConvention.RESULT);
    if (block.index == 0) {
      prologueWords = code.lines.size();
    }
  }

  private void epilogue(boolean hasValue) {
    if (!procedure.optimized) {
      code.add(
          Opcode.ADD_IMM, CallingConvention.STACK, CallingConvention.FRAME, FrameLayout.LCC_HEADER);
      code.add(
          Opcode.LDR, CallingConvention.FRAME, CallingConvention.STACK, -FrameLayout.LCC_HEADER);
      code.add(Opcode.LDR, CallingConvention.LINK, CallingConvention.STACK, -2);
    } else if (frame.isAllocatedIn(block)) {
      code.sum(
          CallingConvention.STACK,
          CallingConvention.STACK,
          frame.size(),
          CallingConvention.RESULT + 1);
    }
    if (hasValue) {
      code.add(Opcode.STR, CallingConvention.RESULT, CallingConvention.STACK, -1);
    }
    code.add(Opcode.JMPR, CallingConvention.LINK);
  }

  private void copy(int to, Value value) {
    if (value instanceof Temp from) {
      code.add(Opcode.ADD_IMM, to, from.id, 0);
    } else if (value instanceof IntConstant constant) {
      code.constant(to, constant.value());
    } else if (value instanceof Address address && address.object() instanceof StackSlot slot) {
      code.sum(to, frame.base(slot), frame.offset(slot, block) + address.offset(), to);
      code.last().makesAddress = slot.traced && address.offset() == 0;
    } else {
      Address address = (Address) value;
      code.add(Opcode.CONST, to).referringTo((Global) address.object());
      code.sum(to, to, address.offset(), to);
      code.last().makesAddress =
          procedure.checked
              && !procedure.optimized
              && address.offset() == 0
              && !((Global) address.object()).isFunction();
    }
  }

  private void arithmetic(Binary binary) {
    int to = binary.target().id;
    int left = field(binary.operands[0]);
    boolean immediate = binary.operands[1] instanceof IntConstant;
    if (binary.op == Op.XOR && immediate) {
      code.add(Opcode.NOT, to, left);
      return;
    }
    Opcode opcode =
        switch (binary.op) {
          case ADD -> immediate ? Opcode.ADD_IMM : Opcode.ADD;
          case SUB -> Opcode.SUB;
          case MUL -> Opcode.MUL;
          case DIV -> Opcode.DIV;
          case MOD -> Opcode.MOD;
          case AND -> immediate ? Opcode.AND_IMM : Opcode.AND;
          case OR -> Opcode.OR;
          case XOR -> Opcode.XOR;
          case SHL -> Opcode.SLL;
          case SHR -> Opcode.SRL;
          case SAR -> Opcode.SRA;
          case UDIV, REM -> throw new IllegalStateException(binary.op + " was not expanded");
        };
    MachineInstruction line = code.add(opcode, to, left, field(binary.operands[1]));
    line.swaps = binary.swaps;
    line.remainder = opcode == Opcode.DIV ? binary.remainder : null;
  }

  private void access(Access access) {
    int base;
    int offset = access.offset;
    if (access.operands[0] instanceof Address address) {
      StackSlot slot = (StackSlot) address.object();
      base = frame.base(slot);
      offset += frame.offset(slot, block) + address.offset();
    } else {
      base = field(access.operands[0]);
    }
    if (access instanceof Load load) {
      code.load(access.target().id, base, offset);
      code.last().declares = load.declares;
    } else {
      MachineInstruction store = code.store(field(access.operands[1]), base, offset);
      StackSlot slot =
          access.operands[0] instanceof Address address ? (StackSlot) address.object() : null;
      store.storesData = slot == null || slot.area != StackSlot.Area.SPILL;
      if (slot != null) {
        forgetSlot(slot);
      }
    }
  }

  /** Notes a store to a slot. */
  private void forgetSlot(StackSlot slot) {
    code.forget(0, slot);
    if (slot.area == StackSlot.Area.INCOMING) {
      procedure.unchangedParameters.values().remove(slot);
    }
  }

  private void call(Call call) {
    Global callee = call.callee();
    if (callee == null) {
      code.add(Opcode.JSRR, field(call.operands[0]));
    } else {
      code.add(Opcode.JSR).referringTo(callee);
    }
    clobbers |= call.clobbers;
    code.last().clobbers = call.clobbers | 1 << CallingConvention.LINK;
    if (call.result != null && !call.resultInRegister) {
      code.add(Opcode.LDR, call.result.id, CallingConvention.STACK, -1);
    }
  }

  private void branch(Branch branch, @Nullable BasicBlock next) {
    Condition condition = branch.condition;
    int right = field(branch.operands[1]);
    Opcode comparison = condition.isUnsigned() ? Opcode.CMPU : Opcode.CMP;
    if (branch.operands[1] instanceof IntConstant) {
      comparison = condition.isUnsigned() || !Field.IMM7.fits(right) ? Opcode.CMPIU : Opcode.CMPI;
    }
    code.compare(comparison, field(branch.operands[0]), right);
    BasicBlock then = branch.targets[0];
    BasicBlock otherwise = branch.targets[1];
    boolean negated =
        then == next
            || (otherwise != next && block.frequencyTo(otherwise) > block.frequencyTo(then));
    code.add(Opcode.branchOn((negated ? condition.negated() : condition).flags()))
        .referringTo(labelOf(negated ? otherwise : then));
    jump(negated ? then : otherwise, next);
  }

  private void jump(BasicBlock target, @Nullable BasicBlock next) {
    if (target != next) {
      code.add(Opcode.JMP).referringTo(labelOf(target));
    }
  }

  /** Returns a register's number or a constant's value. */
  private static int field(Value operand) {
    return operand instanceof Temp register ? register.id : ((IntConstant) operand).value();
  }
}
