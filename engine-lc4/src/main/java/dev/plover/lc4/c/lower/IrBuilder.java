package dev.plover.lc4.c.lower;

import dev.plover.api.support.Interrupts;
import dev.plover.lc4.c.ir.Address;
import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.CodeTooLargeException;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Binary;
import dev.plover.lc4.c.ir.Instruction.Branch;
import dev.plover.lc4.c.ir.Instruction.Copy;
import dev.plover.lc4.c.ir.Instruction.Jump;
import dev.plover.lc4.c.ir.Instruction.Terminator;
import dev.plover.lc4.c.ir.IntConstant;
import dev.plover.lc4.c.ir.LexicalScope;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.SourcePoint;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.tree.Condition;
import dev.plover.lc4.c.tree.Op;
import dev.plover.lc4.isa.MemoryMap;
import org.jspecify.annotations.Nullable;

/** Adds instructions to the end of a procedure. */
final class IrBuilder {
  private static final int MAX_WEIGHT = 16 * MemoryMap.CODE_SIZE;

  /** What a division or a shift can turn into. */
  private static final int LONGEST_OPERATION = 12;

  final Procedure procedure;

  /** The statement that is being lowered. */
  SourcePoint position;

  /** The variables that have been declared. */
  @Nullable LexicalScope scope;

  private @Nullable BasicBlock current;

  IrBuilder(Procedure procedure) {
    this.procedure = procedure;
    this.position = procedure.start;
    this.scope = position.scope();
    open(new BasicBlock());
  }

  /** Starts on a statement. */
  void moveTo(Position statement) {
    position = new SourcePoint(statement, scope);
  }

  void add(Instruction instruction) {
    Interrupts.check();
    BasicBlock block = current == null ? open(new BasicBlock()) : current;
    block.instructions.add(instruction);
    procedure.weight +=
        instruction instanceof Binary binary && (binary.op.isDivision() || binary.op.isShift())
            ? LONGEST_OPERATION
            : Math.max(1, instruction.operands.length - 1);
    if (procedure.weight > MAX_WEIGHT) {
      throw new CodeTooLargeException();
    }
    if (instruction instanceof Terminator) {
      current = null;
    }
  }

  /** Goes on in a block, into which any code before it falls. */
  void start(BasicBlock block) {
    jump(block);
    open(block);
  }

  private BasicBlock open(BasicBlock block) {
    procedure.blocks.add(block);
    current = block;
    return block;
  }

  void jump(BasicBlock target) {
    if (current != null) {
      add(new Jump(position, target));
    }
  }

  void branch(Condition condition, Value left, Value right, BasicBlock then, BasicBlock otherwise) {
    Branch branch = new Branch(position, condition, left, right, then, otherwise);
    BasicBlock known = branch.targetFor(left, right);
    add(known == null ? branch : new Jump(position, known));
  }

  void copy(Temp target, Value value) {
    add(new Copy(position, target, value));
  }

  Temp copyOf(Value value) {
    Temp temp = new Temp();
    copy(temp, value);
    return temp;
  }

  Value binary(Op op, Value left, Value right) {
    if (right instanceof IntConstant constant) {
      if (op == Op.SUB) {
        return binary(Op.ADD, left, -constant.value());
      }
      if (constant.value() == 0 && (op == Op.ADD || op.isShift())) {
        return left;
      }
      if (op == Op.ADD && left instanceof Address address) {
        return address.plus(constant.value());
      }
    }
    Temp result = new Temp();
    add(new Binary(position, result, op, left, right));
    return result;
  }

  Value remainder(Value dividend, Value divisor, @Nullable Position operator) {
    Binary remainder = new Binary(position, new Temp(), Op.REM, dividend, divisor);
    remainder.remainder = operator;
    add(remainder);
    return remainder.target();
  }

  Value binary(Op op, Value left, int right) {
    return binary(op, left, new IntConstant(right));
  }
}
