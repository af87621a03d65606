package dev.plover.lc4.c.lint;

import static dev.plover.lc4.c.report.Reporter.quote;
import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import dev.plover.lc4.c.report.CWarning;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.tree.Syntax;
import dev.plover.lc4.c.tree.Syntax.Form;
import dev.plover.lc4.c.types.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks the arguments of {@code printf}, {@code scanf} and their kin against a literal format. */
final class FormatLints {
  private static final CharMatcher DIGITS = CharMatcher.inRange('0', '9');
  private static final CharMatcher FLAGS = CharMatcher.anyOf("-+ #0");
  private static final CharMatcher SIZES = CharMatcher.anyOf("hlztjL");

  private final boolean lccMode;
  private final Reporter reporter;

  FormatLints(boolean lccMode, Reporter reporter) {
    this.lccMode = lccMode;
    this.reporter = reporter;
  }

  void check(Syntax call) {
    String name = Expressions.libraryFunction(call);
    int place =
        switch (name) {
          case "printf", "scanf" -> 0;
          case "fprintf", "sprintf", "fscanf", "sscanf" -> 1;
          case "snprintf" -> 2;
          default -> -1;
        };
    if (place < 0 || place >= call.arguments().size()) {
      return;
    }
    // A course's library may have a printf that takes just a string.
    Symbol function = requireNonNull(call.callee());
    String text = call.arguments().get(place).text();
    if (text != null && (function.type.signature().variadic() || function.implicit)) {
      new FormatCall(name, text, call.arguments(), place).check();
    }
  }

  /** A format, and how far it and the arguments have been read. */
  private final class FormatCall {
    private final String function;
    private final boolean scans;
    private final String text;
    private final List<Syntax> arguments;
    private final Syntax format;
    private int nextArgument;
    private int start;
    private int offset;

    FormatCall(String function, String text, List<Syntax> arguments, int place) {
      this.function = function;
      this.scans = function.endsWith("scanf");
      this.text = text.indexOf('\0') < 0 ? text : text.substring(0, text.indexOf('\0'));
      this.arguments = arguments;
      this.format = arguments.get(place);
      this.nextArgument = place + 1;
    }

    /** Stops at the first conversion after which the arguments can no longer be matched. */
    void check() {
      while ((start = text.indexOf('%', offset)) >= 0) {
        offset = start + 1;
        if (!accept('%') && !(scans ? scanConversion() : printConversion())) {
          return;
        }
      }
      if (nextArgument < arguments.size()) {
        warn(
            arguments.get(nextArgument),
            "the format has no conversion for argument "
                + (nextArgument + 1)
                + " of "
                + quote(function)
                + ", which is ignored");
      }
    }

    // print-conversion = "%" flag* count? ("." count?)? size* letter
    private boolean printConversion() {
      skip(FLAGS);
      if (!count() || (accept('.') && !count())) {
        return false;
      }
      skip(SIZES);
      char letter = letter();
      if ("diuoxXcspn".indexOf(letter) < 0) {
        return unknown(letter);
      }
      Syntax argument = argument();
      if (argument != null) {
        checkPrinted(letter, argument);
      }
      return argument != null;
    }

    // count = "*" | digit*
    private boolean count() {
      if (!accept('*')) {
        skip(DIGITS);
        return true;
      }
      Syntax argument = argument();
      if (argument != null && !argument.type().isInteger()) {
        mismatch(argument, "an integer", "");
      }
      return argument != null;
    }

    private void checkPrinted(char letter, Syntax argument) {
      Type type = argument.type().decayed();
      boolean isText = type.isPointer() && isCharacter(type.target());
      if (letter == 's') {
        if (!isText) {
          mismatch(
              argument,
              "a string",
              !type.isInteger() ? "" : "; use %d for a number, or %c for a character");
        }
      } else if (letter == 'p') {
        if (!type.isPointer()) {
          mismatch(argument, "a pointer", "");
        }
      } else if (letter == 'n') {
        checkScanned(letter, argument);
      } else if (!type.isInteger()
          && !(lccMode && type.isPointer() && "xXu".indexOf(letter) >= 0)) {
        String advice =
            !type.isPointer()
                ? ""
                : argument.form() == Form.ADDRESS
                    ? "; leave out the '&'"
                    : isText ? "; use %s for a string" : "; use %p for an address";
        mismatch(argument, letter == 'c' ? "a character" : "an integer", advice);
      }
    }

    // scan-conversion = "%" "*"? digit* size* (letter | "[" "^"? "]"? character* "]")
    private boolean scanConversion() {
      boolean stores = !accept('*');
      skip(DIGITS);
      skip(SIZES);
      char letter = letter();
      if (letter == '[') {
        accept('^');
        accept(']');
        skip(CharMatcher.isNot(']'));
        if (!accept(']')) {
          warn(format, "the set in " + conversion() + " has no closing ']'");
          return false;
        }
      } else if ("diuoxXcsn".indexOf(letter) < 0) {
        return unknown(letter);
      }
      Syntax argument = stores ? argument() : null;
      if (argument != null) {
        checkScanned(letter, argument);
      }
      return !stores || argument != null;
    }

    private void checkScanned(char letter, Syntax argument) {
      Type type = argument.type().decayed();
      boolean wantsText = "cs[".indexOf(letter) >= 0;
      String wanted =
          letter == 'c'
              ? "the address of a char"
              : wantsText ? "an array of char" : "the address of an int";
      if (!type.isPointer()) {
        mismatch(argument, wanted, wantsText && letter != 'c' ? "" : "; put '&' before it");
      } else if (wantsText ? !isCharacter(type.target()) : !isNumber(type.target())) {
        boolean extra = argument.form() == Form.ADDRESS && !type.target().isInteger();
        mismatch(argument, wanted, extra ? "; leave out the '&'" : "");
      } else if (type.target().isConst() || argument.text() != null) {
        warn(argument, conversion() + " stores through this argument, which is constant");
      }
    }

    /** Programs for lcc keep their text in arrays of unsigned. */
    private boolean isCharacter(Type type) {
      return type.isVoid() || (lccMode ? type.isInteger() : isChar(type));
    }

    private boolean isNumber(Type type) {
      boolean wantsChar = text.startsWith("hh", offset - "hhd".length());
      return type.isVoid() || (type.isInteger() && (lccMode || isChar(type) == wantsChar));
    }

    private boolean unknown(char letter) {
      String problem =
          "aAeEfFgG".indexOf(letter) >= 0 && text.charAt(start + 1) != ' '
              ? " is for floating point, which LC4 does not have"
              : " is not a conversion of " + quote(function) + "; write %% for a percent sign";
      warn(format, conversion() + problem);
      return false;
    }

    private @Nullable Syntax argument() {
      if (nextArgument < arguments.size()) {
        return arguments.get(nextArgument++);
      }
      warn(
          format,
          conversion()
              + " has no argument, so "
              + quote(function)
              + (scans ? " stores at a random address" : " prints garbage"));
      return null;
    }

    private void mismatch(Syntax argument, String wanted, String advice) {
      warn(
          argument,
          conversion()
              + " needs "
              + wanted
              + ", but argument "
              + nextArgument
              + " is "
              + argument.type().decayed()
              + advice);
    }

    private String conversion() {
      return quote(text.substring(start, offset).replace("\n", "\\n"));
    }

    /** Returns the next character, or 0 at the end. */
    private char letter() {
      return offset < text.length() ? text.charAt(offset++) : '\0';
    }

    private boolean accept(char wanted) {
      boolean found = offset < text.length() && text.charAt(offset) == wanted;
      offset += found ? 1 : 0;
      return found;
    }

    private void skip(CharMatcher skipped) {
      while (offset < text.length() && skipped.matches(text.charAt(offset))) {
        offset++;
      }
    }
  }

  private static boolean isChar(Type type) {
    return switch (type.kind()) {
      case CHAR, SIGNED_CHAR, UNSIGNED_CHAR -> true;
      default -> false;
    };
  }

  private void warn(Syntax at, String message) {
    reporter.warning(CWarning.FORMAT, at.position(), message);
  }
}
