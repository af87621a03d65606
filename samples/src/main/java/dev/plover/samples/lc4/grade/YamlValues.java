package dev.plover.samples.lc4.grade;

import com.google.common.primitives.Ints;
import dev.plover.api.lc4.Argument;
import dev.plover.api.lc4.grading.RandomArgument;
import dev.plover.samples.lc4.grade.YamlNode.Shape;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the words and arguments of a tests file. */
final class YamlValues {
  private static final Pattern REGISTER = Pattern.compile("[Rr][0-9]");

  private YamlValues() {}

  /** {@code word = number | '{char: ' character '}'} */
  static int word(YamlNode node) {
    if (node.shape() == Shape.MAP) {
      YamlNode character = node.map(List.of("char")).require("char");
      if (character.text().length() != 1) {
        throw character.error("expected one character here");
      }
      return character.text().charAt(0);
    }
    if (node.scalar().length() == 1 && !node.isNumber()) {
      throw node.error(
          "expected a number here; a character is written {char: \"" + node.scalar() + "\"}");
    }
    int word = node.intValue();
    return node.blame(() -> Argument.word(word)).words().get(0);
  }

  /** {@code words = word | '[' word* ']' | text}, where a text has a zero after it. */
  static int[] words(YamlNode node) {
    return Ints.toArray(argument(node).words());
  }

  /** {@code argument = word | '[' word* ']' | text} */
  static Argument argument(YamlNode node) {
    if (node.shape() == Shape.LIST) {
      return Argument.array(node.list().stream().mapToInt(YamlValues::word).toArray());
    }
    if (node.shape() == Shape.MAP || node.isNumber()) {
      return Argument.word(word(node));
    }
    String text = node.text();
    if (node.shape() == Shape.SINGLE_QUOTED && text.length() == 1) {
      throw node.error(
          "this is a character in C and a string in YAML; write {char: \""
              + text
              + "\"} for the one, or \""
              + text
              + "\" for the other");
    }
    if (node.shape() == Shape.PLAIN && text.matches("[-+.]*[0-9].*|(?i:true|false)")) {
      throw node.error(
          "this is not a whole number such as 42 or x2EE1; if it is a string, put it in double quotes");
    }
    return Argument.string(text);
  }

  /**
   * {@code random = argument | '{between: [' word ',' word ']}' | '{one-of: [' argument* ']}' |
   * '{string:' text ', length:' range '}' | '{array:' random ', length:' range '}'}
   */
  static RandomArgument random(YamlNode node) {
    if (node.shape() != Shape.MAP) {
      return RandomArgument.oneOf(argument(node));
    }
    YamlMap map = node.map(List.of("between", "one-of", "string", "array", "length", "char"));
    Set<String> keys = map.values().keySet();
    return node.blame(
        () -> {
          if (keys.equals(Set.of("between"))) {
            List<YamlNode> ends = map.require("between").tuple("least", "greatest");
            return RandomArgument.word(end(ends.get(0)), end(ends.get(1)));
          } else if (keys.equals(Set.of("one-of"))) {
            return RandomArgument.oneOf(
                map.require("one-of").list().stream()
                    .map(YamlValues::argument)
                    .toArray(Argument[]::new));
          } else if (keys.equals(Set.of("string", "length"))) {
            return RandomArgument.string(
                map.require("string").text(), length(map, 0), length(map, 1));
          } else if (keys.equals(Set.of("array", "length"))) {
            return RandomArgument.array(
                random(map.require("array")), length(map, 0), length(map, 1));
          } else if (keys.equals(Set.of("char"))) {
            return RandomArgument.oneOf(argument(node));
          }
          throw node.error(
              "a random argument has 'between', or 'one-of', or 'string' and 'length', or 'array' and 'length'");
        });
  }

  /** The end of a range keeps its sign. */
  private static int end(YamlNode node) {
    return node.isNumber() ? node.intValue() : word(node);
  }

  /** {@code range = number | '[' number ',' number ']'} */
  private static int length(YamlMap map, int end) {
    YamlNode length = map.require("length");
    return (length.shape() == Shape.LIST ? length.tuple("shortest", "longest").get(end) : length)
        .intValue();
  }

  static boolean isRegister(YamlNode node) {
    return REGISTER.matcher(node.scalar()).matches();
  }

  static int register(YamlNode node) {
    if (!isRegister(node)) {
      throw node.error("expected a register here, such as R0");
    }
    return node.scalar().charAt(1) - '0';
  }
}
