package dev.plover.lc4.c.optimize;

import dev.plover.lc4.c.ir.Address;
import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.Instruction.Binary;
import dev.plover.lc4.c.ir.Instruction.Branch;
import dev.plover.lc4.c.ir.IntConstant;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import dev.plover.lc4.c.tree.Op;
import org.jspecify.annotations.Nullable;

/**
 * Constant folding, algebraic identities and strength reduction of one instruction in SSA form, in
 * constant time.
 */
final class AlgebraicSimplification {
  private static final int SIGN_SEARCH_DEPTH = 4;

  private AlgebraicSimplification() {}

  /** Returns what an operation is known to give; or null, having perhaps made it cheaper. */
  static @Nullable Value simplify(Binary binary) {
    if (binary.op.isCommutative() && rank(binary.operands[0]) > rank(binary.operands[1])) {
      binary.rewriteTo(binary.op, binary.operands[1], binary.operands[0]);
    }
    Value left = binary.operands[0];
    Value right = binary.operands[1];
    if (binary.op.isDivision()
        && isNonNegative(left, SIGN_SEARCH_DEPTH)
        && isNonNegative(right, SIGN_SEARCH_DEPTH)) {
      binary.op =
          binary.op == Op.REM || binary.op == Op.MOD
              ? Op.MOD
              : right instanceof IntConstant divisor && Op.isPowerOfTwo(divisor.value())
                  ? Op.UDIV
                  : Op.DIV;
    }
    if (left instanceof IntConstant a && right instanceof IntConstant b) {
      // Machines differ on DIV of negative numbers, and code for lcc may count on either kind.
      // A remainder of them is left to run time too, where it can be reported.
      return (binary.op == Op.DIV || binary.op == Op.REM) && (a.value() | b.value()) < 0
          ? null
          : new IntConstant(binary.op.apply(a.value(), b.value()));
    }
    if (right instanceof IntConstant constant) {
      return withConstant(binary, left, constant.value());
    }
    if (binary.op == Op.SUB
        && left instanceof Address a
        && right instanceof Address b
        && a.object() == b.object()) {
      return new IntConstant(a.offset() - b.offset());
    }
    if (!left.equals(right)) {
      return null;
    }
    return switch (binary.op) {
      case SUB, XOR -> IntConstant.ZERO;
      case AND, OR -> left;
      default -> null;
    };
  }

  /** Whether a signed remainder by a power of two is zero shows in the dividend's low bits. */
  static void simplify(Branch branch, BasicBlock block) {
    if (branch.condition.isEquality()
        && branch.operands[1].equals(IntConstant.ZERO)
        && branch.operands[0] instanceof Temp tested
        && tested.definition instanceof Binary remainder
        && remainder.op == Op.REM
        && remainder.operands[1] instanceof IntConstant divisor
        && Op.isPowerOfTwo(divisor.value())) {
      Temp lowBits = new Temp();
      block.append(
          new Binary(
              branch.position,
              lowBits,
              Op.AND,
              remainder.operands[0],
              new IntConstant(divisor.value() - 1)));
      branch.operands[0] = lowBits;
    }
  }

  private static int rank(Value value) {
    return value instanceof IntConstant ? 2 : value instanceof Address ? 1 : 0;
  }

  private static @Nullable Value withConstant(Binary binary, Value left, int right) {
    int bit = Integer.numberOfTrailingZeros(right);
    boolean power = Op.isPowerOfTwo(right);
    return switch (binary.op) {
      case ADD -> right == 0 ? left : left instanceof Address address ? address.plus(right) : null;
      case SUB -> rewrite(binary, Op.ADD, -right);
      case MUL -> right == 0 ? IntConstant.ZERO : power ? rewrite(binary, Op.SHL, bit) : null;
      case DIV -> right == 1 ? left : null;
      case UDIV -> power ? rewrite(binary, Op.SHR, bit) : null;
      case MOD -> power ? rewrite(binary, Op.AND, right - 1) : null;
      case REM -> right == 1 ? IntConstant.ZERO : null;
      case AND -> right == 0 ? IntConstant.ZERO : right == -1 ? left : null;
      case OR, XOR -> right == 0 ? left : null;
      case SHL, SHR -> right <= 0 ? left : right >= Short.SIZE ? IntConstant.ZERO : null;
      case SAR ->
          right <= 0 ? left : right >= Short.SIZE ? rewrite(binary, Op.SAR, Short.SIZE - 1) : null;
    };
  }

  private static @Nullable Value rewrite(Binary binary, Op op, int right) {
    IntConstant constant = new IntConstant(right);
    binary.rewriteTo(op, binary.operands[0], constant);
    return withConstant(binary, binary.operands[0], constant.value());
  }

  private static boolean isNonNegative(Value value, int depth) {
    if (value instanceof IntConstant constant) {
      return constant.value() >= 0;
    }
    if (depth == 0 || !(value instanceof Temp temp && temp.definition instanceof Binary binary)) {
      return false;
    }
    boolean left = isNonNegative(binary.operands[0], depth - 1);
    boolean right = isNonNegative(binary.operands[1], depth - 1);
    return switch (binary.op) {
      case AND, MOD -> left || right;
      case OR, XOR, DIV, UDIV, REM -> left && right;
      case SAR -> left;
      case SHR -> left || (binary.operands[1] instanceof IntConstant count && count.value() > 0);
      default -> false;
    };
  }
}
