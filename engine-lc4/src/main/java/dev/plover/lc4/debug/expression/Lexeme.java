package dev.plover.lc4.debug.expression;

/**
 * One token of a C expression.
 *
 * @param text as it was written or, for a string or character, what is between the quotes
 * @param start its offset in the expression
 * @param end the offset after it
 */
record Lexeme(Kind kind, String text, int start, int end) {
  enum Kind {
    NAME,
    NUMBER,
    CHARACTER,
    STRING,
    PUNCTUATOR,
    END
  }

  /** Returns whether this is a given keyword or punctuator. */
  boolean is(String spelling) {
    return (kind == Kind.NAME || kind == Kind.PUNCTUATOR) && text.equals(spelling);
  }
}
