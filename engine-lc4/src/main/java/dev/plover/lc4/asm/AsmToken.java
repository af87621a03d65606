package dev.plover.lc4.asm;

import dev.plover.api.Source;
import dev.plover.api.support.Excerpt;
import org.jspecify.annotations.Nullable;

/**
 * One word of a line.
 *
 * @param text the word in upper case without its colon, a string's raw contents, or for {@link
 *     TokenType#INVALID} what is wrong
 * @param value a register's number, a number's value, or what a sum adds to its label
 * @param colon whether a colon followed, as it may where a label is defined
 * @param problem the kind of mistake, for an invalid token alone
 */
public record AsmToken(
    Source source,
    int line,
    int column,
    TokenType kind,
    String text,
    int value,
    boolean colon,
    @Nullable AsmCode problem) {
  public enum TokenType {
    MNEMONIC,
    DIRECTIVE,
    REGISTER,
    NUMBER,
    LABEL,
    /** {@code LABEL+n} or {@code LABEL-n}, which only .FILL takes. */
    SUM,
    STRING,
    INVALID
  }

  String quoted() {
    return Excerpt.quote(text);
  }

  /** Returns whether this is a mnemonic or a directive. */
  boolean isOperation() {
    return kind == TokenType.MNEMONIC || kind == TokenType.DIRECTIVE;
  }

  /** Says what this is, as a noun phrase for a message. */
  String describe() {
    return switch (kind) {
      case MNEMONIC -> "the instruction " + text;
      case DIRECTIVE -> "the directive " + text;
      case REGISTER -> "a register";
      case NUMBER -> "the number " + value;
      case LABEL -> "the name " + quoted();
      case SUM -> "a sum";
      case STRING -> "a string";
      case INVALID -> "not valid";
    };
  }

  /** Says where this is, for a message that is reported at another token. */
  String placeFrom(AsmToken other) {
    boolean sameFile = source.name().equals(other.source.name());
    return sameFile ? "line " + line : source.name() + ":" + line;
  }
}
