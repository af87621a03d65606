package dev.plover.lc4.debug.expression;

import dev.plover.api.InvalidInputException;
import dev.plover.api.support.DiagnosticCode;

/** The kinds of mistake in an expression. */
enum ExpressionCode implements DiagnosticCode {
  /** An expression does not follow the grammar. */
  MALFORMED_EXPRESSION,
  /** A name stands for nothing. */
  UNKNOWN_NAME,
  /** A name could stand for either of two things. */
  AMBIGUOUS_NAME,
  /** A number does not fit in a word. */
  NUMBER_OUT_OF_RANGE,
  /** An operand's type does not suit its operator, or a value what it is assigned to. */
  WRONG_TYPE,
  /** An expression needs what cannot be read, or divides by zero. */
  NO_VALUE,
  /** What is to be set is no variable, or has no fixed place. */
  NOT_ASSIGNABLE,
  /** A call's target or arguments do not suit it. */
  INVALID_CALL;

  static final String SOURCE_NAME = "expression";

  InvalidInputException exception(String message) {
    return exception(SOURCE_NAME, message);
  }
}
