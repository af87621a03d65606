package dev.plover.api.lc4.grading;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plover.api.lc4.Argument;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Draws one argument of a random call. Every bound is inclusive.
 *
 * @since 0.2.0
 */
@FunctionalInterface
public interface RandomArgument {
  /**
   * Returns an argument.
   *
   * @param below gives the next seeded number from 0 up to, but not including, its operand
   */
  Argument draw(IntUnaryOperator below);

  /** Returns words from a range. */
  static RandomArgument word(int min, int max) {
    checkArgument(
        Short.MIN_VALUE <= min && min <= max && max <= Character.MAX_VALUE,
        "a range of words goes upwards, within -32768 to 65535, but got %s to %s",
        min,
        max);
    return below -> Argument.word(min + below.applyAsInt(max - min + 1));
  }

  /** Returns one of the given arguments. With just one, the argument is fixed. */
  static RandomArgument oneOf(Argument... choices) {
    List<Argument> all = List.of(choices);
    checkArgument(!all.isEmpty(), "there must be at least one argument to choose from");
    return below -> all.get(below.applyAsInt(all.size()));
  }

  /** Returns strings of up to 4,096 characters from an alphabet. */
  static RandomArgument string(String alphabet, int minLength, int maxLength) {
    RandomArgument letter =
        oneOf(alphabet.chars().mapToObj(Argument::word).toArray(Argument[]::new));
    RandomArgument letters = array(letter, minLength, maxLength);
    return below -> {
      StringBuilder text = new StringBuilder();
      letters.draw(below).words().forEach(word -> text.append((char) word.intValue()));
      return Argument.string(text.toString());
    };
  }

  /** Returns arrays of up to 4,096 elements, each drawn from something that gives words. */
  static RandomArgument array(RandomArgument element, int minLength, int maxLength) {
    checkArgument(
        0 <= minLength && minLength <= maxLength && maxLength <= 4096,
        "a range of lengths goes upwards, within 0 to 4096, but got %s to %s",
        minLength,
        maxLength);
    return below -> {
      int[] words = new int[minLength + below.applyAsInt(maxLength - minLength + 1)];
      for (int i = 0; i < words.length; i++) {
        Argument drawn = element.draw(below);
        checkArgument(!drawn.isByAddress(), "an array's elements are words, not strings or arrays");
        words[i] = drawn.words().get(0);
      }
      return Argument.array(words);
    };
  }
}
