package dev.plover.lc4.asm;

import dev.plover.api.Source;
import dev.plover.api.support.Excerpt;
import dev.plover.api.support.Interrupts;
import dev.plover.api.support.Spelling;
import dev.plover.lc4.asm.AsmToken.TokenType;
import dev.plover.lc4.isa.MemoryMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Splits a source into lines of tokens. It reports nothing: a bad word is an invalid token. */
final class AsmLexer {
  /** More than any statement has, so the rest of a longer line need not be kept. */
  private static final int MAX_TOKENS = 8;

  private static final long NOT_A_NUMBER = Long.MIN_VALUE;

  /** C's escapes of one letter, and what they stand for. */
  private static final String CHARACTER_ESCAPES = "0abtnvfr\\'\"?";

  private static final String ESCAPED_CHARACTERS = "\0\7\b\t\n\13\f\r\\'\"?";

  private final Source source;
  private final String text;
  private int position;
  private int lineStart;
  private int line;

  AsmLexer(Source source) {
    this.source = source;
    this.text = source.text();
  }

  /** Returns the tokens of the next line that has any, or none at the end of the source. */
  List<AsmToken> nextLine() {
    List<AsmToken> tokens = new ArrayList<>();
    while (tokens.isEmpty() && position < text.length()) {
      Interrupts.check();
      line++;
      lineStart = position;
      int newline = text.indexOf('\n', position);
      int end = newline < 0 ? text.length() : newline;
      while (position < end && text.charAt(position) != ';' && tokens.size() < MAX_TOKENS) {
        char next = text.charAt(position);
        if (isSeparator(next)) {
          position++;
        } else if (next == '\'' || (next == '#' && text.startsWith("'", position + 1))) {
          tokens.add(character(end));
        } else {
          tokens.add(next == '"' ? string(end) : word(end));
        }
      }
      position = end + 1;
    }
    return tokens;
  }

  /** Returns whether the assembler would take a name, in upper case, as a label's. */
  static boolean isLabel(String name) {
    return isWord(name)
        && Mnemonics.formsOf(name).isEmpty()
        && register(name) == NOT_A_NUMBER
        && number(name) == NOT_A_NUMBER;
  }

  private static boolean isSeparator(char c) {
    if (c < 0x80) {
      return c <= ' ' || c == ',';
    }
    // A byte-order mark in the middle is what joining two files leaves behind.
    return Character.isSpaceChar(c) || c == '\uFEFF';
  }

  // string = '"' {any character} '"', where a quote after a backslash does not end it
  private AsmToken string(int lineEnd) {
    int start = position++;
    for (; position < lineEnd; position++) {
      if (text.charAt(position) == '"' && text.charAt(position - 1) != '\\') {
        return token(start, TokenType.STRING, text.substring(start + 1, position++), 0, false);
      }
    }
    boolean escaped = text.substring(start, lineEnd).contains("\\\"");
    return invalid(
        AsmCode.UNCLOSED_STRING,
        start,
        "the string has no closing quote"
            + (escaped ? "; a quote that follows a backslash never ends a string" : ""));
  }

  // character = ["#"] "'" (printable-character | "\" escape) "'"
  private AsmToken character(int lineEnd) {
    int start = position;
    int first = text.indexOf('\'', start) + 1;
    boolean escaped = text.startsWith("\\", first);
    int close = first + (escaped ? 2 : 1);
    position = Math.min(close + 1, lineEnd);
    boolean closed = close < lineEnd && text.charAt(close) == '\'';
    if (!closed || (position < lineEnd && !endsWord(text.charAt(position)))) {
      return invalid(
          AsmCode.INVALID_CHARACTER,
          start,
          "a character constant is one character in single quotes, such as 'A', '\\n' or '\\\\';"
              + " a string takes double quotes");
    }
    char written = text.charAt(close - 1);
    int escape = CHARACTER_ESCAPES.indexOf(written);
    if (escaped && escape < 0) {
      return invalid(
          AsmCode.INVALID_CHARACTER,
          start,
          "there is no escape \\" + written + "; write the character's code");
    }
    if (written < ' ' || written > '~' || (written == '\'' && !escaped)) {
      return invalid(
          AsmCode.INVALID_CHARACTER,
          start,
          "write this character as an escape, such as '\\t' or '\\'', or as its code, "
              + MemoryMap.hex(written));
    }
    int value = escaped ? ESCAPED_CHARACTERS.charAt(escape) : written;
    return token(start, TokenType.NUMBER, text.substring(start, position), value, false);
  }

  private static boolean endsWord(char c) {
    return isSeparator(c) || c == ';' || c == '"';
  }

  // word = (mnemonic | register | number | name) [":"] | directive | sum
  private AsmToken word(int lineEnd) {
    int start = position;
    while (position < lineEnd && !endsWord(text.charAt(position))) {
      position++;
    }
    boolean colon = text.charAt(position - 1) == ':';
    String word = text.substring(start, colon ? position - 1 : position).toUpperCase(Locale.ROOT);
    if (colon && !isWord(word)) {
      return unrecognized(start);
    }
    if (!Mnemonics.formsOf(word).isEmpty()) {
      return token(start, TokenType.MNEMONIC, word, 0, colon);
    }
    if (word.charAt(0) == '.') {
      return Directive.named(word) != null
          ? token(start, TokenType.DIRECTIVE, word, 0, false)
          : invalid(AsmCode.UNKNOWN_DIRECTIVE, start, unknownDirective(word));
    }
    long register = register(word);
    long value = register == NOT_A_NUMBER ? number(word) : register;
    if (value != NOT_A_NUMBER) {
      return numeric(
          start, register == value ? TokenType.REGISTER : TokenType.NUMBER, word, value, colon);
    }
    return isWord(word) ? token(start, TokenType.LABEL, word, 0, colon) : sum(start, word);
  }

  // sum = name ("+" | "-") number
  private AsmToken sum(int start, String word) {
    int sign = Math.max(word.indexOf('+'), word.indexOf('-'));
    if (sign > 0 && isLabel(word.substring(0, sign))) {
      long amount = number(word.substring(sign + 1));
      if (amount >= 0) {
        long value = word.charAt(sign) == '-' ? -amount : amount;
        return numeric(start, TokenType.SUM, word.substring(0, sign), value, false);
      }
    }
    return unrecognized(start);
  }

  private AsmToken numeric(int start, TokenType kind, String word, long value, boolean colon) {
    return value == (int) value
        ? token(start, kind, word, (int) value, colon)
        : invalid(
            AsmCode.NUMBER_TOO_LARGE,
            start,
            "the number in " + written(start) + " does not fit in 32 bits");
  }

  private static String unknownDirective(String word) {
    String advice =
        switch (word) {
          case ".ORIG", ".ORG" -> "; set the address with .ADDR";
          case ".END" -> "; a program ends where its last file does";
          case ".EQU" -> "; name a number with NAME .CONST n";
          case ".INCLUDE" -> "; assemble the files together instead";
          case ".GLOBAL", ".EXTERN" -> "; every file sees every label";
          default -> Spelling.didYouMean(word, Directive.names());
        };
    return "there is no directive " + Excerpt.quote(word) + advice;
  }

  private AsmToken unrecognized(int start) {
    String word = text.substring(start, position);
    String advice = "";
    if (word.startsWith("//") || word.startsWith("/*") || word.equals("#")) {
      advice = "; comments start with a semicolon";
    } else if (word.startsWith("\u2018") || word.startsWith("\u2019")) {
      advice = "; a character constant needs straight quotes, not curly ones";
    } else if (word.startsWith("\u201C") || word.startsWith("\u201D")) {
      advice = "; a string needs straight quotes, not curly ones";
    } else if (word.contains(":")) {
      advice = "; a colon goes directly after a label, and a blank after the colon";
    } else if (word.indexOf('#') > 0) {
      advice = "; put a comma or a blank before the #";
    } else if ("#+-$".indexOf(word.charAt(0)) >= 0) {
      advice = "; numbers are written as #12, #-12, x1F or b101";
    }
    return invalid(
        AsmCode.INVALID_WORD,
        start,
        written(start) + " is not a register, a number or a name" + advice);
  }

  private String written(int start) {
    return Excerpt.quote(text.substring(start, position));
  }

  private AsmToken invalid(AsmCode problem, int start, String message) {
    return new AsmToken(
        source, line, start - lineStart + 1, TokenType.INVALID, message, 0, false, problem);
  }

  private AsmToken token(int start, TokenType kind, String word, int value, boolean colon) {
    return new AsmToken(source, line, start - lineStart + 1, kind, word, value, colon, null);
  }

  private static boolean isWord(String word) {
    for (int i = 0; i < word.length(); i++) {
      char c = word.charAt(i);
      if (!((c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_')) {
        return false;
      }
    }
    return !word.isEmpty();
  }

  // register = "R" digits
  private static long register(String word) {
    return word.startsWith("R") ? digits(word, 1, 10) : NOT_A_NUMBER;
  }

  // number = ("X" | "0X") hex-digits | "B" binary-digits | ["#"] ["-"] digits
  private static long number(String word) {
    if (word.startsWith("X") || word.startsWith("0X")) {
      return digits(word, word.indexOf('X') + 1, 16);
    }
    if (word.startsWith("B")) {
      return digits(word, 1, 2);
    }
    int start = word.startsWith("#") ? 1 : 0;
    boolean negative = word.startsWith("-", start);
    long magnitude = digits(word, negative ? start + 1 : start, 10);
    return negative && magnitude != NOT_A_NUMBER ? -magnitude : magnitude;
  }

  /** Reads the rest of a word. A value that is too large for an int stays too large. */
  private static long digits(String word, int start, int radix) {
    long value = 0;
    for (int i = start; i < word.length(); i++) {
      char c = word.charAt(i);
      int digit = c < 0x80 ? Character.digit(c, radix) : -1;
      if (digit < 0) {
        return NOT_A_NUMBER;
      }
      value = Math.min(value * radix + digit, 1L << Integer.SIZE);
    }
    return start < word.length() ? value : NOT_A_NUMBER;
  }
}
