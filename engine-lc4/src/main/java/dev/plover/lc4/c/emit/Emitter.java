package dev.plover.lc4.c.emit;

import dev.plover.lc4.c.ir.Address;
import dev.plover.lc4.c.ir.Block;
import dev.plover.lc4.c.ir.Constant;
import dev.plover.lc4.c.ir.Global;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Access;
import dev.plover.lc4.c.ir.Instruction.Binary;
import dev.plover.lc4.c.ir.Instruction.Branch;
import dev.plover.lc4.c.ir.Instruction.Call;
import dev.plover.lc4.c.ir.Instruction.Copy;
import dev.plover.lc4.c.ir.Instruction.Jump;
import dev.plover.lc4.c.ir.Instruction.Load;
import dev.plover.lc4.c.ir.Loops;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.Registers;
import dev.plover.lc4.c.ir.Slot;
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
  private final Frame frame;
  private final Code code;
  private final Map<Block, Line> labels = new HashMap<>();
  private int clobbers = 1 << Registers.LINK | 1 << Registers.RESULT;
  private Block block;

  private Emitter(Procedure procedure, Frame frame) {
    this.procedure = procedure;
    this.frame = frame;
    this.code = new Code(procedure.function.symbol.position);
    this.block = procedure.entry();
  }

  public static MachineCode emit(Procedure procedure, int spillWords) {
    Frame frame = new Frame(procedure, spillWords);
    SharedReturns.merge(procedure, frame);
    if (procedure.optimised) {
      Loops.find(procedure);
    }
    Emitter emitter = new Emitter(procedure, frame);
    List<Block> order = BlockOrder.of(procedure.blocks);
    for (int i = 0; i < order.size(); i++) {
      emitter.block(
          order.get(i),
          i == 0 ? null : order.get(i - 1),
          i + 1 == order.size() ? null : order.get(i + 1));
    }
    int clobbers = (emitter.clobbers | emitter.code.written) & Registers.CALLER_SAVED;
    return new MachineCode(FarJumps.lengthen(emitter.code.lines), clobbers, frame.size());
  }

  private void block(Block current, @Nullable Block previous, @Nullable Block next) {
    block = current;
    if (previous != null
        && (block.predecessors.size() > 1 || block.predecessors.get(0) != previous)) {
      code.place(labelOf(block));
    }
    if (frame.isLoweredIn(block) && !frame.isLoweredBefore(block)) {
      enter();
    }
    for (Instruction instruction : block.instructions) {
      code.position = instruction.position;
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
        leave(instruction.operands.length > 0);
      }
    }
  }

  private Line labelOf(Block target) {
    Line label = labels.get(target);
    if (label == null) {
      label = Line.label(target.instructions.get(0).position);
      labels.put(target, label);
    }
    return label;
  }

  private void enter() {
    if (block.index > 0) {
      code.position = block.instructions.get(0).position;
    }
    if (!procedure.optimised) {
      code.add(Opcode.STR, Registers.LINK, Registers.STACK, -2);
      code.add(Opcode.STR, Registers.FRAME, Registers.STACK, -Frame.LCC_HEADER);
      code.add(Opcode.ADD_IMM, Registers.FRAME, Registers.STACK, -Frame.LCC_HEADER);
    }
    code.sum(Registers.STACK, Registers.STACK, -frame.size(), Registers.RESULT);
  }

  private void leave(boolean hasValue) {
    if (!procedure.optimised) {
      code.add(Opcode.ADD_IMM, Registers.STACK, Registers.FRAME, Frame.LCC_HEADER);
      code.add(Opcode.LDR, Registers.FRAME, Registers.STACK, -Frame.LCC_HEADER);
      code.add(Opcode.LDR, Registers.LINK, Registers.STACK, -2);
    } else if (frame.isLoweredIn(block)) {
      code.sum(Registers.STACK, Registers.STACK, frame.size(), Registers.RESULT + 1);
    }
    if (hasValue) {
      code.add(Opcode.STR, Registers.RESULT, Registers.STACK, -1);
    }
    code.add(Opcode.JMPR, Registers.LINK);
  }

  private void copy(int to, Value value) {
    if (value instanceof Temp from) {
      code.add(Opcode.ADD_IMM, to, from.id, 0);
    } else if (value instanceof Constant constant) {
      code.constant(to, constant.value());
    } else if (value instanceof Address address && address.object() instanceof Slot slot) {
      code.sum(to, frame.base(slot), frame.offset(slot, block) + address.offset(), to);
    } else {
      Address address = (Address) value;
      code.add(Opcode.CONST, to).naming((Global) address.object());
      code.sum(to, to, address.offset(), to);
    }
  }

  private void arithmetic(Binary binary) {
    int to = binary.target().id;
    int left = field(binary.operands[0]);
    boolean immediate = binary.operands[1] instanceof Constant;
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
    code.add(opcode, to, left, field(binary.operands[1]));
  }

  private void access(Access access) {
    int base;
    int offset = access.offset;
    if (access.operands[0] instanceof Address address) {
      Slot slot = (Slot) address.object();
      base = frame.base(slot);
      offset += frame.offset(slot, block) + address.offset();
    } else {
      base = field(access.operands[0]);
    }
    if (access instanceof Load) {
      code.load(access.target().id, base, offset);
    } else {
      code.store(field(access.operands[1]), base, offset);
    }
  }

  private void call(Call call) {
    Global callee = call.callee();
    if (callee == null) {
      code.add(Opcode.JSRR, field(call.operands[0]));
    } else {
      code.add(Opcode.JSR).naming(callee);
    }
    clobbers |= call.clobbers;
    if (call.result != null && !call.resultInRegister) {
      code.add(Opcode.LDR, call.result.id, Registers.STACK, -1);
    }
  }

  private void branch(Branch branch, @Nullable Block next) {
    Condition condition = branch.condition;
    int right = field(branch.operands[1]);
    Opcode comparison = condition.isUnsigned() ? Opcode.CMPU : Opcode.CMP;
    if (branch.operands[1] instanceof Constant) {
      comparison = condition.isUnsigned() || !Field.IMM7.fits(right) ? Opcode.CMPIU : Opcode.CMPI;
    }
    code.compare(comparison, field(branch.operands[0]), right);
    Block then = branch.targets[0];
    Block otherwise = branch.targets[1];
    boolean negated =
        then == next
            || (otherwise != next && block.frequencyTo(otherwise) > block.frequencyTo(then));
    code.add(Opcode.branchOn((negated ? condition.negated() : condition).flags()))
        .naming(labelOf(negated ? otherwise : then));
    jump(negated ? then : otherwise, next);
  }

  private void jump(Block target, @Nullable Block next) {
    if (target != next) {
      code.add(Opcode.JMP).naming(labelOf(target));
    }
  }

  /** Returns a register's number or a constant's value. */
  private static int field(Value operand) {
    return operand instanceof Temp register ? register.id : ((Constant) operand).value();
  }
}
