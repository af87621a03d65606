package dev.plover.lc4.c.preprocess;

import dev.plover.lc4.c.report.CError;
import dev.plover.lc4.c.report.ParseException;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.report.WarningOptions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A macro's definition.
 *
 * @param parameters each parameter's index by its name; the variable part, if any, comes last
 */
record Macro(
    String name,
    boolean takesArguments,
    Map<String, Integer> parameters,
    boolean variadic,
    List<Token> body) {

  // macro = name parameters? token*
  /** Reads what follows {@code #define}. No space may come before the parameters. */
  static Macro parse(List<Token> line, Reporter reporter) {
    boolean takesArguments = line.size() > 1 && line.get(1).is("(") && !line.get(1).spaceBefore();
    Map<String, Integer> parameters = new HashMap<>();
    int bodyStart = takesArguments ? readParameters(line, parameters, reporter) : 1;
    boolean variadic = takesArguments && line.get(bodyStart - 2).is("...");
    Macro macro =
        new Macro(
            line.get(0).text(),
            takesArguments,
            parameters,
            variadic,
            List.copyOf(line.subList(bodyStart, line.size())));
    macro.checkOperators(reporter);
    return macro;
  }

  // parameters = "(" (name ",")* (name | name? "...")? ")"
  /** Returns the index of the token after the closing parenthesis. */
  private static int readParameters(
      List<Token> line, Map<String, Integer> parameters, Reporter reporter) {
    if (line.size() > 2 && line.get(2).is(")")) {
      return 3;
    }
    for (int i = 2; i + 1 < line.size(); i += 2) {
      Token token = line.get(i);
      if (!token.isName() && !token.is("...")) {
        throw reporter.abandon(
            CError.INVALID_MACRO_DEFINITION,
            token.position(),
            "expected a parameter's name, but found " + token.describe());
      }
      if (parameters.put(token.isName() ? token.text() : "__VA_ARGS__", parameters.size())
          != null) {
        throw reporter.abandon(
            CError.INVALID_MACRO_DEFINITION,
            token.position(),
            "the parameter " + token.describe() + " appears twice");
      }
      if (token.isName() && line.get(i + 1).is("...") && i + 2 < line.size()) {
        i++;
      }
      if (line.get(i + 1).is(")")) {
        return i + 2;
      }
      if (!line.get(i + 1).is(",") || line.get(i).is("...")) {
        break;
      }
    }
    throw reporter.abandon(
        CError.INVALID_MACRO_DEFINITION,
        line.get(1).position(),
        "the macro's parameters must be names between commas, closed by ')'");
  }

  private void checkOperators(Reporter reporter) {
    for (int i = 0; i < body.size(); i++) {
      Token token = body.get(i);
      boolean last = i == body.size() - 1;
      if (token.is("##") && (i == 0 || last)) {
        throw reporter.abandon(
            CError.INVALID_MACRO_DEFINITION, token.position(), "'##' needs a token on each side");
      }
      if (takesArguments && token.is("#") && (last || indexOf(body.get(i + 1)) < 0)) {
        throw reporter.abandon(
            CError.INVALID_MACRO_DEFINITION,
            token.position(),
            "'#' must be followed by a parameter of the macro");
      }
    }
  }

  /** Returns the value of a body such as {@code 5}, {@code 0x7C00U} or {@code (-1)}, or null. */
  @Nullable Integer numericValue() {
    boolean enclosed = body.size() > 2 && body.get(0).is("(") && body.get(body.size() - 1).is(")");
    List<Token> inner = enclosed ? body.subList(1, body.size() - 1) : body;
    boolean negated = inner.size() == 2 && inner.get(0).is("-");
    if (takesArguments || inner.size() != (negated ? 2 : 1)) {
      return null;
    }
    Token token = inner.get(inner.size() - 1);
    if (token.kind() != Token.Kind.NUMBER) {
      return null;
    }
    try {
      long value = Literals.number(token, new Reporter(WarningOptions.NONE)).value();
      return value < 0 || value > (negated ? Short.MAX_VALUE : 0xFFFF)
          ? null
          : (int) (negated ? -value : value);
    } catch (ParseException e) {
      // A macro that is never used may hold any token.
      return null;
    }
  }

  /** Returns which parameter a token names, or -1. */
  int indexOf(Token token) {
    return token.isName() ? parameters.getOrDefault(token.text(), -1) : -1;
  }

  boolean isSameAs(Macro other) {
    if (takesArguments != other.takesArguments
        || !parameters.equals(other.parameters)
        || body.size() != other.body.size()) {
      return false;
    }
    for (int i = 0; i < body.size(); i++) {
      if (!body.get(i).is(other.body.get(i).text())) {
        return false;
      }
    }
    return true;
  }
}
