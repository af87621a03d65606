package dev.plover.lc4.c.preprocess;

import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;

/**
 * One preprocessing token.
 *
 * @param spaceBefore whether white space came before it
 * @param noExpand whether it is a macro's name that was met in that macro's own expansion
 */
public record Token(
    Kind kind, String text, Position position, boolean spaceBefore, boolean noExpand) {
  /** The sorts of token. Keywords are names. */
  public enum Kind {
    NAME,
    NUMBER,
    CHARACTER,
    STRING,
    PUNCTUATOR,
    /** A stray character, or a literal that is not closed. */
    INVALID,
    NEWLINE,
    END
  }

  /** Returns whether this is the given punctuator or name. */
  public boolean is(String spelling) {
    return text.equals(spelling);
  }

  public boolean isName() {
    return kind == Kind.NAME;
  }

  public boolean isEnd() {
    return kind == Kind.END;
  }

  boolean endsLine() {
    return kind == Kind.NEWLINE || kind == Kind.END;
  }

  /** Returns how a message names this token. */
  public String describe() {
    return endsLine() ? "the end of the input" : Reporter.quote(text);
  }

  /** Returns how tightly this binds as a binary operator, from 1 for {@code ||}; else 0. */
  public int precedence() {
    if (kind != Kind.PUNCTUATOR) {
      return 0;
    }
    return switch (text) {
      case "||" -> 1;
      case "&&" -> 2;
      case "|" -> 3;
      case "^" -> 4;
      case "&" -> 5;
      case "==", "!=" -> 6;
      case "<", ">", "<=", ">=" -> 7;
      case "<<", ">>" -> 8;
      case "+", "-" -> 9;
      case "*", "/", "%" -> 10;
      default -> 0;
    };
  }

  Token movedTo(Position place, boolean withSpace) {
    return new Token(kind, text, place, withSpace, noExpand);
  }

  Token withNoExpand() {
    return new Token(kind, text, position, spaceBefore, true);
  }

  /** Returns a token of other text that stands in this one's place. */
  Token replacedBy(Kind newKind, String newText) {
    return new Token(newKind, newText, position, spaceBefore, false);
  }
}
