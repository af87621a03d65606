package dev.plover.lc4.debug.expression;

import static com.google.common.base.Preconditions.checkState;
import static dev.plover.lc4.debug.expression.ExpressionCode.NO_VALUE;
import static dev.plover.lc4.debug.expression.ExpressionCode.WRONG_TYPE;

import dev.plover.api.InvalidInputException;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Variable;
import dev.plover.lc4.program.DebugInfo;
import dev.plover.lc4.program.cinfo.CDebugTable;
import dev.plover.lc4.program.cinfo.CType;
import dev.plover.lc4.program.cinfo.CVariable;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Evaluates C in one frame, for as long as that frame is valid. */
public final class Evaluator {
  private final DebugInfo info;
  private final Supplier<Activation> frame;
  private final IntFunction<Optional<String>> names;
  private final IntUnaryOperator unsetBits;
  private final BooleanSupplier valid;

  /**
   * Makes an evaluator.
   *
   * @param names names the variable or function at an address, for showing pointers
   * @param unsetBits gives the bits of the word at an address that are known never to have been set
   */
  public Evaluator(
      DebugInfo info,
      Supplier<Activation> frame,
      IntFunction<Optional<String>> names,
      IntUnaryOperator unsetBits,
      BooleanSupplier valid) {
    this.info = info;
    this.frame = frame;
    this.names = names;
    this.unsetBits = unsetBits;
    this.valid = valid;
  }

  /**
   * Compiles the condition of a breakpoint at an address. It holds where it has no value, so that a
   * run stops there, rather than passing in silence.
   */
  public static Predicate<Lc4Machine> condition(String text, DebugInfo info, int pc) {
    NameScope scope = new NameScope(info, pc);
    TermParser parser = new TermParser(new LexemeStream(text), scope);
    Term condition = parser.expression().scalar();
    parser.expectEnd();
    scope.checkThatVariablesHavePlaces();
    CDebugTable table = info.c();
    return machine -> {
      try {
        return condition.word(Activation.innermost(machine, table)) != 0;
      } catch (InvalidInputException noValue) {
        return true;
      }
    };
  }

  public Activation activation() {
    checkState(valid.getAsBoolean(), "the machine has moved on, or loaded another program");
    return frame.get();
  }

  /** Returns the parameters and the local variables in scope. */
  public List<Variable> locals() {
    int pc = activation().pc();
    return info.c().functionAt(pc).stream()
        .flatMap(function -> function.variablesAt(pc).stream())
        .<Variable>map(this::variable)
        .toList();
  }

  public VariableNode variable(CVariable variable) {
    return node(variable.name(), variable.type(), activation().locate(variable));
  }

  // shown = expression [ "@" expression ]
  public VariableNode evaluate(String text) {
    Activation activation = activation();
    LexemeStream in = new LexemeStream(text);
    TermParser parser = new TermParser(in, scope());
    Term term = parser.expression();
    Term count = in.takeIf("@") ? parser.expression().integer() : null;
    parser.expectEnd();
    CType type = term.type();
    if (count != null) {
      int length = ValueFormatter.numberIn(count.type(), count.word(activation));
      if (length < 1 || type.kind() == CType.Kind.FUNCTION) {
        throw WRONG_TYPE.exception("@ takes the first element, and a number of them from 1 up");
      }
      return node(text.strip(), type.array(length), new Operand.InMemory(term.address(activation)));
    }
    Operand operand = term.locate(activation);
    if (type.kind() != CType.Kind.FUNCTION
        && operand instanceof Operand.InMemory
        && operand.readable() instanceof Operand.Missing missing) {
      throw NO_VALUE.exception("'" + term.text() + "' has no value: " + missing.reason());
    }
    return node(text.strip(), type, operand);
  }

  /** Returns a word that has no place, such as a function's result. */
  public VariableNode word(String name, CType type, int word) {
    return node(name, type, new Operand.Computed(word));
  }

  public VariableNode missing(String name, CType type, String reason) {
    return node(name, type, new Operand.Missing(reason));
  }

  public VariableNode object(String name, CType type, int address) {
    return node(name, type, new Operand.InMemory(address));
  }

  NameScope scope() {
    return new NameScope(info, activation().pc());
  }

  ValueFormatter formatter() {
    return new ValueFormatter(activation().machine(), names, unsetBits);
  }

  private VariableNode node(String name, CType type, Operand operand) {
    return new VariableNode(this, name, name, type, operand);
  }
}
