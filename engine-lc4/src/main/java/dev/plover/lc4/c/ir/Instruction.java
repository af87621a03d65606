package dev.plover.lc4.c.ir;

import static java.util.Objects.requireNonNull;

import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.tree.Condition;
import dev.plover.lc4.c.tree.Op;
import dev.plover.lc4.c.tree.Symbol;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One step of a procedure. Passes change instructions in place. */
public abstract sealed class Instruction {
  public SourcePoint position;
  public @Nullable Temp result;
  public Value[] operands;

  /** What the tracked variables equal just before it. The list is shared, and never changed. */
  public List<Binding> bindings = List.of();

  private Instruction(SourcePoint position, @Nullable Temp result, Value... operands) {
    this.position = position;
    this.result = result;
    this.operands = operands;
  }

  /** Returns an instruction like this one that shares nothing changeable with it. */
  public abstract Instruction duplicate();

  /** Returns whether this is needed even if its result is not. */
  public boolean hasEffect() {
    return true;
  }

  /** Makes this, for the debugger, part of the instruction that it has been put in front of. */
  public final void standBefore(Instruction next) {
    position = next.position;
    bindings = next.bindings;
  }

  /** Returns the result of an instruction that is known to have one. */
  public final Temp target() {
    return requireNonNull(result);
  }

  /** Sets a temp to a value. */
  public static final class Copy extends Instruction {
    public Copy(SourcePoint position, Temp result, Value value) {
      super(position, result, value);
    }

    @Override
    public Copy duplicate() {
      return new Copy(position, target(), operands[0]);
    }

    @Override
    public boolean hasEffect() {
      return false;
    }
  }

  /** Arithmetic, none of which can fault. */
  public static final class Binary extends Instruction {
    public Op op;

    /** The signed {@code %} that this is, or is the division of, if any. */
    public @Nullable Position remainder;

    /** Whether this is one of the three XORs that exchange two registers. */
    public boolean swaps;

    public Binary(SourcePoint position, Temp result, Op op, Value left, Value right) {
      super(position, result, left, right);
      this.op = op;
    }

    public void rewriteTo(Op newOp, Value left, Value right) {
      op = newOp;
      operands[0] = left;
      operands[1] = right;
    }

    @Override
    public Binary duplicate() {
      Binary binary = new Binary(position, target(), op, operands[0], operands[1]);
      binary.remainder = remainder;
      binary.swaps = swaps;
      return binary;
    }

    @Override
    public boolean hasEffect() {
      return false;
    }
  }

  /** Reaches the word at the first operand plus an offset. */
  public abstract static sealed class Access extends Instruction {
    public int offset;

    /** The object that the word is known to be in. */
    public @Nullable Storage object;

    public boolean isVolatile;

    private Access(SourcePoint position, @Nullable Temp result, int offset, Value... operands) {
      super(position, result, operands);
      this.offset = offset;
    }

    /** Returns whether both may reach the same word, their bases having their present values. */
    public final boolean mayOverlap(Access other) {
      if (object != null && other.object != null && object != other.object) {
        return false;
      }
      return !operands[0].equals(other.operands[0]) || offset == other.offset;
    }

    final Access withAliasInfoOf(Access other) {
      object = other.object;
      isVolatile = other.isVolatile;
      return this;
    }
  }

  /** Reads a word of memory. */
  public static final class Load extends Access {
    /** The variable whose declaration this stands for, in a checked function. */
    public @Nullable Symbol declares;

    public Load(SourcePoint position, Temp result, Value base, int offset) {
      super(position, result, offset, base);
    }

    @Override
    public Access duplicate() {
      Load load = new Load(position, target(), operands[0], offset);
      load.declares = declares;
      return load.withAliasInfoOf(this);
    }

    @Override
    public boolean hasEffect() {
      return isVolatile;
    }
  }

  /** Writes the second operand to memory. */
  public static final class Store extends Access {
    public Store(SourcePoint position, Value base, int offset, Value value) {
      super(position, null, offset, base, value);
    }

    @Override
    public Access duplicate() {
      return new Store(position, operands[0], offset, operands[1]).withAliasInfoOf(this);
    }
  }

  /** Calls the first operand with the rest. */
  public static final class Call extends Instruction {
    /** Whether earlier instructions have put the arguments on the stack. */
    public boolean argumentsStored;

    /** The registers that the callee may change. */
    public int clobbers = CallingConvention.CALLER_SAVED;

    /** Whether the callee is known to leave its result in a register as well as on the stack. */
    public boolean resultInRegister;

    public Call(SourcePoint position, @Nullable Temp result, Value... operands) {
      super(position, result, operands);
    }

    /** Returns the function, if it is called by name. */
    public @Nullable Global callee() {
      return operands[0] instanceof Address address
              && address.offset() == 0
              && address.object() instanceof Global global
              && global.isFunction()
          ? global
          : null;
    }

    @Override
    public Call duplicate() {
      Call call = new Call(position, result, operands.clone());
      call.argumentsStored = argumentsStored;
      call.clobbers = clobbers;
      call.resultInRegister = resultInRegister;
      return call;
    }
  }

  /** In SSA form, takes the operand that belongs to the block that control came from. */
  public static final class Phi extends Instruction {
    public BasicBlock[] sources;

    public Phi(SourcePoint position, Temp result, BasicBlock[] sources, Value[] operands) {
      super(position, result, operands);
      this.sources = sources;
    }

    @Override
    public Phi duplicate() {
      return new Phi(position, target(), sources.clone(), operands.clone());
    }

    @Override
    public boolean hasEffect() {
      return false;
    }
  }

  /** The last instruction of a block. */
  public abstract static sealed class Terminator extends Instruction {
    public final BasicBlock[] targets;

    private Terminator(SourcePoint position, BasicBlock[] targets, Value... operands) {
      super(position, null, operands);
      this.targets = targets;
    }
  }

  /** Goes to its one target. */
  public static final class Jump extends Terminator {
    public Jump(SourcePoint position, BasicBlock target) {
      super(position, new BasicBlock[] {target});
    }

    @Override
    public Jump duplicate() {
      return new Jump(position, targets[0]);
    }
  }

  /** Goes to its first target if the condition holds, and otherwise to its second. */
  public static final class Branch extends Terminator {
    public Condition condition;

    public Branch(
        SourcePoint position,
        Condition condition,
        Value left,
        Value right,
        BasicBlock then,
        BasicBlock otherwise) {
      super(position, new BasicBlock[] {then, otherwise}, left, right);
      this.condition = condition;
    }

    /** Returns where these operands would lead, or null if it takes running the code to know. */
    public @Nullable BasicBlock targetFor(Value left, Value right) {
      if (left instanceof IntConstant a && right instanceof IntConstant b) {
        return targets[condition.holds(a.value(), b.value()) ? 0 : 1];
      }
      return left.equals(right) || targets[0] == targets[1]
          ? targets[condition.holds(0, 0) ? 0 : 1]
          : null;
    }

    @Override
    public Branch duplicate() {
      return new Branch(position, condition, operands[0], operands[1], targets[0], targets[1]);
    }
  }

  /** Returns its operand, if it has one. */
  public static final class Return extends Terminator {
    public Return(SourcePoint position, Value... value) {
      super(position, new BasicBlock[0], value);
    }

    @Override
    public Return duplicate() {
      return new Return(position, operands.clone());
    }
  }
}
