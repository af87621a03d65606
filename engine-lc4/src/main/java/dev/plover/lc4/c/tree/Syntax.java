package dev.plover.lc4.c.tree;

import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.types.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An expression as it was written. {@link Expr} says what to compute, and has lost the spelling,
 * the parentheses and whatever was folded; warnings are about just those.
 *
 * <p>The left operand of a chain of binary operators nests without limit, so walk it with a loop.
 *
 * @param token the operator, or else the first token
 * @param value what it means, with its type and, if it is constant, its value
 * @param operands in the order of the source; a call's function comes before its arguments
 */
public record Syntax(
    Form form, Token token, Expr value, List<Syntax> operands, boolean parenthesized) {
  /** The productions of the grammar. */
  public enum Form {
    /** A variable or a function. */
    NAME,
    /** A number, a character or an enumerator. */
    CONSTANT,
    STRING,
    COMPOUND_LITERAL,
    SUBSCRIPT,
    CALL,
    /** With {@code .} or {@code ->}. */
    MEMBER,
    /** {@code ++} or {@code --}, on either side. */
    INCREMENT,
    /** One of {@code + - ~ !}. */
    UNARY,
    DEREFERENCE,
    ADDRESS,
    SIZEOF,
    CAST,
    /** Arithmetic or a comparison. */
    BINARY,
    /** A run of {@code &&}, or of {@code ||}. */
    LOGICAL,
    CONDITIONAL,
    /** Plain or compound. */
    ASSIGNMENT,
    COMMA
  }

  public Syntax inParentheses() {
    return new Syntax(form, token, value, operands, true);
  }

  /** Returns whether this has the given form and operator. */
  public boolean is(Form wanted, String operator) {
    return form == wanted && token.is(operator);
  }

  public Position position() {
    return token.position();
  }

  public Type type() {
    return value.type();
  }

  public Syntax first() {
    return operands.get(0);
  }

  public Syntax last() {
    return operands.get(operands.size() - 1);
  }

  /** Returns the variable or function that this names, if it is a name. */
  public @Nullable Symbol symbol() {
    return form == Form.NAME && value instanceof Expr.Variable variable ? variable.symbol() : null;
  }

  /** Returns a constant's value, signed or not as its type is, or null for anything else. */
  public @Nullable Integer constant() {
    if (value instanceof Expr.Constant constant) {
      return constant.type().isUnsigned() ? constant.value() & 0xFFFF : constant.value();
    }
    return null;
  }

  /** Returns the characters of a string literal, or null for anything else. */
  public @Nullable String text() {
    return value instanceof Expr.Variable variable ? variable.symbol().text : null;
  }

  public boolean isComparison() {
    return form == Form.BINARY && Condition.of(token.text()) != null;
  }

  /** Returns the function that this calls by its name, if it is such a call. */
  public @Nullable Symbol callee() {
    Symbol symbol = form == Form.CALL ? first().symbol() : null;
    return symbol != null && symbol.type.isFunction() ? symbol : null;
  }

  public List<Syntax> arguments() {
    return operands.subList(1, operands.size());
  }

  public Syntax withoutCasts() {
    return form == Form.CAST ? first().withoutCasts() : this;
  }
}
