package dev.plover.lc4.c.allocate;

import dev.plover.lc4.c.ir.Address;
import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.Global;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Access;
import dev.plover.lc4.c.ir.Instruction.Binary;
import dev.plover.lc4.c.ir.Instruction.Branch;
import dev.plover.lc4.c.ir.Instruction.Call;
import dev.plover.lc4.c.ir.Instruction.Return;
import dev.plover.lc4.c.ir.Instruction.Store;
import dev.plover.lc4.c.ir.IntConstant;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.SourcePoint;
import dev.plover.lc4.c.ir.StackSlot;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import dev.plover.lc4.c.tree.Condition;
import dev.plover.lc4.c.tree.Op;
import dev.plover.lc4.isa.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Leaves only operands that the machine's instructions can hold. Every other constant or address
 * becomes a temp without a definition, which the allocator rematerializes where it is needed and
 * keeps in a register while there is room.
 */
final class OperandLegalizer {
  /** How many words of locals are counted on to be within reach of the stack pointer. */
  private static final int NEAR_WORDS = 20;

  private static final int ARGUMENT_REACH = 32;

  private final Procedure procedure;
  private final Map<Value, Temp> constants = new HashMap<>();
  private final Set<StackSlot> nearLocals = new HashSet<>();
  private List<Instruction> code = new ArrayList<>();

  /** The instruction whose operands are being fitted. */
  private Instruction current;

  private OperandLegalizer(Procedure procedure) {
    this.procedure = procedure;
    this.current = procedure.entry().exit();
    int words = 0;
    for (StackSlot local : procedure.locals) {
      words += local.size;
      if (words <= (procedure.optimized ? NEAR_WORDS : -Field.IMM6.min())) {
        nearLocals.add(local);
      }
    }
  }

  static void fit(Procedure procedure) {
    if (procedure.optimized) {
      Collections.sort(procedure.locals);
    }
    OperandLegalizer operands = new OperandLegalizer(procedure);
    for (BasicBlock block : procedure.blocks) {
      operands.code = new ArrayList<>();
      for (Instruction instruction : block.instructions) {
        operands.current = instruction;
        operands.fit(instruction);
        operands.code.add(instruction);
      }
      block.instructions = operands.code;
    }
  }

  private void fit(Instruction instruction) {
    Value[] operands = instruction.operands;
    if (instruction instanceof Binary binary) {
      arithmetic(binary);
    } else if (instruction instanceof Access access) {
      access(access);
    } else if (instruction instanceof Branch branch) {
      comparison(branch);
    } else if (instruction instanceof Call call) {
      call(call);
    } else if (operands.length == 1 && (instruction instanceof Return || isFar(operands[0]))) {
      operands[0] = inTemp(operands[0], instruction.position);
    }
  }

  private void arithmetic(Binary binary) {
    if (binary.op.isCommutative() && binary.operands[0] instanceof IntConstant) {
      binary.rewriteTo(binary.op, binary.operands[1], binary.operands[0]);
    }
    Op op = binary.op;
    Value right = binary.operands[1];
    boolean immediate =
        right instanceof IntConstant constant
            && (op.isShift()
                || (op == Op.XOR && constant.value() == -1)
                || ((op == Op.ADD || op == Op.AND) && Field.IMM5.fits(constant.value())));
    binary.rewriteTo(
        op,
        inTemp(binary.operands[0], binary.position),
        immediate ? right : inTemp(right, binary.position));
  }

  private void access(Access access) {
    if (access instanceof Store) {
      access.operands[1] = inTemp(access.operands[1], access.position);
    }
    Value base = access.operands[0];
    int offset = (short) (access.offset + (base instanceof Address address ? address.offset() : 0));
    if (base instanceof Address address
        && address.object() instanceof StackSlot slot
        && isNear(slot, offset)) {
      return;
    }
    // Neighboring words get the same base, which can then stay in its register.
    int window = Field.IMM6.fits(offset) ? 0 : (offset - Field.IMM6.min()) & -(1 << 6);
    if (base instanceof Address address) {
      base = new Address(address.object(), window);
    } else if (window != 0) {
      base = sum(base, window, access.position);
    }
    access.operands[0] = inTemp(base, access.position);
    access.offset = offset - window;
  }

  private boolean isNear(StackSlot slot, int offset) {
    return slot.area == StackSlot.Area.LOCAL
        ? nearLocals.contains(slot)
        : Field.IMM6.fits(slot.position + offset);
  }

  private void comparison(Branch branch) {
    Value[] operands = branch.operands;
    if (operands[0] instanceof IntConstant) {
      Collections.swap(Arrays.asList(operands), 0, 1);
      branch.condition = branch.condition.mirrored();
    }
    operands[0] = inTemp(operands[0], branch.position);
    if (operands[1] instanceof IntConstant constant) {
      preferSmallerBound(branch, constant.value());
    }
    if (!(operands[1] instanceof IntConstant bound
        && isImmediate(branch.condition, bound.value()))) {
      operands[1] = inTemp(operands[1], branch.position);
    }
  }

  /** {@code x < 64} is {@code x <= 63}, which fits CMPI, and {@code x <= 0} often needs no CMPI. */
  private static void preferSmallerBound(Branch branch, int bound) {
    Condition condition = branch.condition;
    boolean lowers = condition.holds(0, 0) != condition.holds(0, 1);
    int neighbor = lowers ? bound - 1 : bound + 1;
    boolean valid =
        !condition.isEquality() && (lowers ? bound > 0 : bound < 0 && !condition.isUnsigned());
    if (valid
        && (neighbor == 0
            || (!isImmediate(condition, bound) && isImmediate(condition, neighbor)))) {
      branch.condition = condition.withEqualityToggled();
      branch.operands[1] = new IntConstant(neighbor);
    }
    if (branch.operands[1].equals(IntConstant.ZERO)) {
      branch.condition =
          branch.condition == Condition.ABOVE
              ? Condition.NOT_EQUAL
              : branch.condition == Condition.BELOW_OR_EQUAL ? Condition.EQUAL : branch.condition;
    }
  }

  private static boolean isImmediate(Condition condition, int bound) {
    return (!condition.isUnsigned() && Field.IMM7.fits(bound))
        || ((condition.isUnsigned() || condition.isEquality()) && Field.UIMM7.fits(bound));
  }

  private void call(Call call) {
    Value[] operands = call.operands;
    procedure.reserveOutgoing(operands.length - 1);
    for (int i = 1; i < operands.length; i++) {
      Store store = new Store(call.position, procedure.outgoing.address(), i - 1, operands[i]);
      int sizeBefore = code.size();
      access(store);
      int index = code.size() == sizeBefore ? justAfterDefinitionOf(operands[i]) : code.size();
      store.standBefore(index < code.size() ? code.get(index) : call);
      code.add(index, store);
    }
    call.operands =
        new Value[] {call.callee() != null ? operands[0] : inTemp(operands[0], call.position)};
    call.argumentsStored = true;
  }

  /** Storing an argument as soon as it is computed frees its register for the next. */
  private int justAfterDefinitionOf(Value argument) {
    for (int i = code.size() - 1; i >= Math.max(0, code.size() - ARGUMENT_REACH); i--) {
      if (argument.equals(code.get(i).result)) {
        return i + 1;
      } else if (code.get(i) instanceof Call) {
        break;
      }
    }
    return code.size();
  }

  private Temp inTemp(Value value, SourcePoint at) {
    if (value instanceof Temp temp) {
      return temp;
    }
    if (value instanceof Address address && isFar(address)) {
      return sum(address.plus(-address.offset()), address.offset(), at);
    }
    Temp temp = constants.get(value);
    if (temp == null) {
      temp = new Temp();
      temp.constant = value;
      constants.put(value, temp);
    }
    return temp;
  }

  /** PennSim has no {@code label+n}, so such an address takes two registers to make. */
  private static boolean isFar(Value value) {
    return value instanceof Address address
        && address.object() instanceof Global
        && !Field.IMM5.fits(address.offset());
  }

  private Temp sum(Value base, int offset, SourcePoint at) {
    Temp result = new Temp();
    Binary sum =
        new Binary(at, result, Op.ADD, inTemp(base, at), inTemp(new IntConstant(offset), at));
    sum.standBefore(current);
    code.add(sum);
    return result;
  }
}
