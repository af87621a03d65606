package dev.plover.samples.lc4.grade;

import com.google.common.base.Ascii;
import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.support.DiagnosticCode;
import dev.plover.api.support.Diagnostics;
import dev.plover.api.support.Excerpt;
import dev.plover.api.support.Spelling;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A value of a YAML file with its place, which Jackson's own tree forgets. Each accessor refuses a
 * value of another kind, with an error at that place.
 *
 * @param scalar the text, if this is not a list or a map
 * @param children the items of a list, or the keys and values of a map by turns
 */
record YamlNode(
    Source source,
    int line,
    int column,
    YamlNode.Shape shape,
    String scalar,
    List<YamlNode> children) {
  enum Shape {
    NOTHING,
    PLAIN,
    SINGLE_QUOTED,
    /** In double quotes, or a block. */
    QUOTED,
    LIST,
    MAP
  }

  private static final Pattern NUMBER = Pattern.compile("(-?[0-9]{1,18})|0?[xX](\\p{XDigit}{1,8})");

  InvalidInputException error(String message) {
    return error(TestsFileCode.BAD_VALUE, message);
  }

  InvalidInputException error(DiagnosticCode code, String message) {
    return InvalidInputException.of(
        List.of(Diagnostics.quoting(Severity.ERROR, code, source, line, column, message)));
  }

  /** Makes a use of this value, and reports a refusal of it at its place. */
  <T> T blame(Supplier<T> use) {
    try {
      return use.get();
    } catch (IllegalArgumentException e) {
      throw error(String.valueOf(e.getMessage()));
    }
  }

  String text() {
    return switch (shape) {
      case PLAIN, SINGLE_QUOTED, QUOTED -> scalar;
      case NOTHING -> throw error("a value is missing here; for an empty text, write \"\"");
      case LIST, MAP ->
          throw error("expected a text here; if this is one, put it in double quotes");
    };
  }

  boolean isNumber() {
    return shape == Shape.PLAIN && NUMBER.matcher(scalar).matches();
  }

  /** Returns a whole number, in decimal or after {@code x} or {@code 0x} in hexadecimal. */
  long longValue() {
    Matcher number = NUMBER.matcher(scalar);
    if (shape != Shape.PLAIN || !number.matches()) {
      throw error("expected a whole number here, such as 42 or x2EE1");
    }
    return number.group(1) != null ? Long.parseLong(scalar) : Long.parseLong(number.group(2), 16);
  }

  int intValue() {
    long value = longValue();
    if (value != (int) value) {
      throw error("this number is too large");
    }
    return (int) value;
  }

  double decimal() {
    if (shape != Shape.PLAIN || !scalar.matches("[0-9]{1,15}([.][0-9]+)?")) {
      throw error("expected a number here, such as 10 or 2.5");
    }
    return Double.parseDouble(scalar);
  }

  boolean flag() {
    return switch (Ascii.toLowerCase(scalar)) {
      case "true", "yes" -> true;
      case "false", "no" -> false;
      default -> throw error("expected true or false here");
    };
  }

  List<YamlNode> list() {
    if (shape != Shape.LIST) {
      throw error("expected a list here: [a, b], or lines that start with '- '");
    }
    return children;
  }

  /** Returns a list's items, or any other value as the only one. */
  List<YamlNode> oneOrMore() {
    return shape == Shape.LIST ? children : List.of(this);
  }

  /** Returns the items of a list that must have just so many. */
  List<YamlNode> tuple(String... meanings) {
    if (shape != Shape.LIST || children.size() != meanings.length) {
      throw error("expected [" + String.join(", ", meanings) + "] here");
    }
    return children;
  }

  /** Visits the keys and values of a map. */
  void forEachEntry(BiConsumer<YamlNode, YamlNode> visitor) {
    if (shape != Shape.MAP) {
      throw error(
          "expected keys and values here, written 'key: value' with a space after the colon");
    }
    Set<String> seen = new HashSet<>();
    for (int i = 0; i < children.size(); i += 2) {
      YamlNode key = children.get(i);
      if (!seen.add(key.scalar)) {
        throw key.error(Excerpt.quote(key.scalar) + " is given twice; keep one");
      }
      visitor.accept(key, children.get(i + 1));
    }
  }

  /** Returns a map that may have only the given keys. */
  YamlMap map(List<String> keys) {
    Map<String, YamlNode> values = new HashMap<>();
    forEachEntry(
        (key, value) -> {
          if (!keys.contains(key.scalar)) {
            String guess = Spelling.didYouMean(key.scalar, keys);
            throw key.error(
                TestsFileCode.UNKNOWN_KEY,
                Excerpt.quote(key.scalar)
                    + " means nothing here"
                    + (guess.isEmpty() ? "; the keys are " + String.join(", ", keys) : guess));
          }
          values.put(key.scalar, value);
        });
    return new YamlMap(this, values);
  }
}
