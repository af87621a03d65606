package dev.plover.lc4.c.lower;

import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.Instruction.Call;
import dev.plover.lc4.c.ir.IntConstant;
import dev.plover.lc4.c.ir.Storage;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import dev.plover.lc4.c.tree.Condition;
import dev.plover.lc4.c.tree.Expr;
import dev.plover.lc4.c.tree.Op;
import dev.plover.lc4.c.types.Member;
import dev.plover.lc4.c.types.Type;
import dev.plover.lc4.isa.MemoryMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers expressions: for their value, for their place, or to a choice between two blocks. */
final class ExpressionLowering {
  /** In a longer chain the operands go in order, so that few results are held at once. */
  private static final int MAX_REORDERED = 8;

  /** The target of a compound assignment, and what it was found to hold. */
  private static final class PendingUpdate {
    final Lvalue place;
    Value old = IntConstant.ZERO;

    PendingUpdate(Lvalue place) {
      this.place = place;
    }
  }

  private final IrBuilder code;
  private final LvalueAccess places;
  private final VariableStorage variables;
  private final InitializerLowering initializers;
  private final Deque<PendingUpdate> updates = new ArrayDeque<>();

  ExpressionLowering(
      IrBuilder code, GlobalTable globals, LvalueAccess places, VariableStorage variables) {
    this.code = code;
    this.places = places;
    this.variables = variables;
    this.initializers = new InitializerLowering(globals, places, variables, this);
  }

  /** Initializers hold expressions, and compound literals hold initializers. */
  InitializerLowering initializers() {
    return initializers;
  }

  /** Returns a scalar's value or any other object's address. What is void gives zero. */
  Value value(Expr expression) {
    if (expression instanceof Expr.Constant constant) {
      return new IntConstant(constant.value());
    } else if (expression instanceof Expr.Binary binary) {
      return chain(binary);
    } else if (expression instanceof Expr.Cast cast) {
      return value(cast.operand());
    } else if (expression instanceof Expr.AddressOf address) {
      return places.addressOf(memory(address.object()));
    } else if (expression instanceof Expr.Comparison || expression instanceof Expr.Logical) {
      return choice(expression, new Expr.Constant(Type.INT, 1), new Expr.Constant(Type.INT, 0));
    } else if (expression instanceof Expr.Conditional choice) {
      return choice(choice.test(), choice.then(), choice.otherwise());
    } else if (expression instanceof Expr.Assignment assignment) {
      return assignment(assignment);
    } else if (expression instanceof Expr.CompoundAssignment update) {
      return update(update);
    } else if (expression instanceof Expr.OldValue) {
      PendingUpdate updated = updates.element();
      updated.old = code.copyOf(places.read(updated.place));
      return updated.old;
    } else if (expression instanceof Expr.Call call) {
      return call(call);
    } else if (expression instanceof Expr.Comma sequence) {
      return value(lastOf(sequence));
    }
    return expression.type().isScalar()
        ? places.read(place(expression))
        : places.addressOf(memory(expression));
  }

  /** Goes to one block if an expression is true, and to the other if not. */
  void test(Expr expression, BasicBlock then, BasicBlock otherwise) {
    if (expression instanceof Expr.Comparison comparison) {
      compare(comparison, then, otherwise);
    } else if (expression instanceof Expr.Logical logical) {
      List<Expr> operands = logical.operands();
      for (Expr operand : operands.subList(0, operands.size() - 1)) {
        BasicBlock next = new BasicBlock();
        test(
            operand, logical.conjunction() ? next : then, logical.conjunction() ? otherwise : next);
        code.start(next);
      }
      test(operands.get(operands.size() - 1), then, otherwise);
    } else if (expression instanceof Expr.Comma sequence) {
      test(lastOf(sequence), then, otherwise);
    } else {
      code.branch(Condition.NOT_EQUAL, value(expression), IntConstant.ZERO, then, otherwise);
    }
  }

  private void compare(Expr.Comparison comparison, BasicBlock then, BasicBlock otherwise) {
    Condition condition = comparison.condition();
    if (condition.isEquality()
        && comparison.right() instanceof Expr.Constant right
        && right.value() == 0) {
      boolean negated = condition == Condition.EQUAL;
      test(comparison.left(), negated ? otherwise : then, negated ? then : otherwise);
    } else {
      Value[] sides = values(List.of(comparison.left(), comparison.right()));
      code.branch(condition, sides[0], sides[1], then, otherwise);
    }
  }

  /**
   * Returns the place of an array, structure or function, or of a scalar whose address is taken.
   */
  Lvalue.InMemory memory(Expr expression) {
    return (Lvalue.InMemory) place(expression);
  }

  private Lvalue place(Expr expression) {
    boolean isVolatile = expression.type().isVolatile();
    if (expression instanceof Expr.Variable variable) {
      return variables.of(variable.symbol());
    } else if (expression instanceof Expr.CompoundLiteral literal) {
      initializers.initialize(literal.object(), literal.initializers());
      return variables.of(literal.object());
    } else if (expression instanceof Expr.Dereference dereference) {
      Expr pointer = dereference.pointer();
      int offset = 0;
      if (pointer instanceof Expr.Binary sum
          && sum.op() == Op.ADD
          && sum.right() instanceof Expr.Constant step) {
        pointer = sum.left();
        offset = step.value();
      }
      return new Lvalue.InMemory(value(pointer), offset, objectPointedInto(pointer), isVolatile);
    } else if (expression instanceof Expr.MemberAccess selection) {
      Member member = selection.member();
      Lvalue.InMemory whole = memory(selection.object());
      Lvalue.InMemory part =
          new Lvalue.InMemory(whole.base(), whole.offset(), whole.object(), isVolatile)
              .plus(member.offset());
      return member.isBitField() ? new Lvalue.InBits(part, member) : part;
    }
    return Lvalue.InMemory.at(value(expression));
  }

  /** Returns the variable that a pointer is plainly an element or member of, if any. */
  private @Nullable Storage objectPointedInto(Expr pointer) {
    Expr rest = pointer;
    while (true) {
      while (rest instanceof Expr.Binary sum && sum.type().isPointer()) {
        rest = sum.left();
      }
      if (!(rest instanceof Expr.AddressOf address)) {
        return null;
      }
      rest = address.object();
      while (rest instanceof Expr.MemberAccess selection) {
        rest = selection.object();
      }
      if (!(rest instanceof Expr.Dereference dereference)) {
        return rest instanceof Expr.Variable ? memory(rest).object() : null;
      }
      rest = dereference.pointer();
    }
  }

  private Value chain(Expr.Binary last) {
    List<Expr.Binary> steps = new ArrayList<>();
    List<Expr> operands = new ArrayList<>();
    Expr rest = last;
    for (; rest instanceof Expr.Binary binary; rest = binary.left()) {
      steps.add(binary);
      operands.add(binary.right());
    }
    operands.add(rest);
    Collections.reverse(steps);
    Collections.reverse(operands);
    @Nullable Value[] early =
        operands.size() <= MAX_REORDERED ? callsAmong(operands) : new Value[operands.size()];
    Value result = valueOf(operands.get(0), early[0]);
    for (int i = 1; i < operands.size(); i++) {
      Expr.Binary step = steps.get(i - 1);
      Value right = valueOf(operands.get(i), early[i]);
      result =
          step.op() == Op.REM
              ? code.remainder(result, right, step.remainder())
              : code.binary(step.op(), result, right);
    }
    return result;
  }

  private Value[] values(List<Expr> operands) {
    @Nullable Value[] early = callsAmong(operands);
    Value[] values = new Value[early.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = valueOf(operands.get(i), early[i]);
    }
    return values;
  }

  /** Evaluates those of the operands that have calls in them. */
  private @Nullable Value[] callsAmong(List<Expr> operands) {
    @Nullable Value[] values = new Value[operands.size()];
    for (int i = 0; i < values.length; i++) {
      if (CallFinder.occurIn(operands.get(i))) {
        values[i] = value(operands.get(i));
      }
    }
    return values;
  }

  private Value valueOf(Expr operand, @Nullable Value known) {
    return known == null ? value(operand) : known;
  }

  private Value choice(Expr test, Expr ifTrue, Expr ifFalse) {
    Temp result = new Temp();
    BasicBlock then = new BasicBlock();
    BasicBlock otherwise = new BasicBlock();
    BasicBlock done = new BasicBlock();
    test(test, then, otherwise);
    code.start(then);
    code.copy(result, value(ifTrue));
    code.jump(done);
    code.start(otherwise);
    code.copy(result, value(ifFalse));
    code.start(done);
    return result;
  }

  private Expr lastOf(Expr.Comma sequence) {
    List<Expr> operands = sequence.operands();
    for (Expr operand : operands.subList(0, operands.size() - 1)) {
      value(operand);
    }
    return operands.get(operands.size() - 1);
  }

  private Value assignment(Expr.Assignment assignment) {
    if (CallFinder.occurIn(assignment.target())) {
      return assign(place(assignment.target()), assignment.value());
    }
    if (assignment.type().isStruct()) {
      Lvalue.InMemory from = memory(assignment.value());
      return copy(memory(assignment.target()), from, assignment.type());
    }
    Value value = value(assignment.value());
    return places.write(place(assignment.target()), value);
  }

  /** Sets a place to a scalar or a structure, and returns the value of that assignment. */
  Value assign(Lvalue target, Expr value) {
    return value.type().isStruct()
        ? copy((Lvalue.InMemory) target, memory(value), value.type())
        : places.write(target, value(value));
  }

  private Value copy(Lvalue.InMemory to, Lvalue.InMemory from, Type type) {
    places.fill(to, from, type.size());
    return places.addressOf(to);
  }

  private Value update(Expr.CompoundAssignment update) {
    PendingUpdate updated = new PendingUpdate(place(update.target()));
    updates.push(updated);
    Value stored = places.write(updated.place, value(update.value()));
    updates.pop();
    return update.postfix() ? updated.old : stored;
  }

  private Value call(Expr.Call call) {
    List<Expr> operands = new ArrayList<>(List.of(call.function()));
    operands.addAll(call.arguments());
    List<Value> words = new ArrayList<>(Arrays.asList(values(operands)));
    Type type = call.type();
    Value result =
        type.isStruct()
            ? code.procedure.newLocal(type.size()).address()
            : type.isVoid() ? IntConstant.ZERO : new Temp();
    List<Type> types = new ArrayList<>();
    if (type.isStruct()) {
      words.add(1, result);
      types.add(type.pointer());
    }
    boolean passesStruct = false;
    for (Expr argument : call.arguments()) {
      types.add(argument.type());
      passesStruct |= argument.type().isStruct();
    }
    if (passesStruct) {
      storeArguments(words.subList(1, words.size()), types);
      words = words.subList(0, 1);
    }
    Call instruction =
        new Call(
            code.position, result instanceof Temp temp ? temp : null, words.toArray(new Value[0]));
    instruction.argumentsStored = passesStruct;
    code.add(instruction);
    return result;
  }

  private void storeArguments(List<Value> values, List<Type> types) {
    Lvalue.InMemory area = Lvalue.InMemory.of(code.procedure.outgoing, false);
    int offset = 0;
    for (int i = 0; i < types.size(); i++) {
      Type type = types.get(i);
      if (type.isStruct()) {
        places.fill(area.plus(offset), Lvalue.InMemory.at(values.get(i)), type.size());
      } else {
        places.write(area.plus(offset), values.get(i));
      }
      offset = Math.min(offset + type.size(), MemoryMap.SIZE);
    }
    code.procedure.reserveOutgoing(offset);
  }
}
