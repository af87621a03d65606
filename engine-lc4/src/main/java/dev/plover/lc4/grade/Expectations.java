package dev.plover.lc4.grade;

import static dev.plover.lc4.isa.MemoryMap.hex;

import com.google.common.base.CharMatcher;
import com.google.common.primitives.Ints;
import dev.plover.api.lc4.Frame;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The things that can be required of a run, but for its trace. Words are from 0 to xFFFF. */
final class Expectations {
  /** What a boxed word costs in a list. */
  static final int BYTES_PER_WORD = 20;

  private Expectations() {}

  static Expectation result(int expected) {
    return seen -> compare("the result", expected, seen.result());
  }

  static Expectation truth(boolean expected) {
    return seen -> {
      if ((seen.result() != 0) != expected) {
        throw mismatch(
            "the result", expected ? "true (not 0)" : "false (0)", Notation.word(seen.result()));
      }
    };
  }

  static Expectation register(int number, int expected) {
    return seen -> compare("R" + number, expected, seen.register(number));
  }

  static Expectation kept(int number) {
    return seen -> {
      int before = seen.registersBefore().get(number);
      int after = seen.machine().register(number);
      if (after != before) {
        throw mismatch("R" + number, "kept, at " + Notation.word(before), Notation.word(after));
      }
    };
  }

  static Expectation instructionsAtMost(long limit) {
    return seen -> {
      if (seen.instructions() > limit) {
        throw new RunFailedException(
            "Expected at most "
                + limit
                + " instructions, but it took "
                + seen.instructions()
                + ".");
      }
    };
  }

  static Expectation output(String expected) {
    return sized(
        2L * expected.length(),
        seen -> {
          if (!seen.output().equals(expected)) {
            throw outputMismatch(expected, seen.output());
          }
        });
  }

  private static RunFailedException outputMismatch(String expected, String actual) {
    int index = Arrays.mismatch(expected.toCharArray(), actual.toCharArray());
    String same = expected.substring(0, index);
    int line = 1 + CharMatcher.is('\n').countIn(same);
    int column = index - same.lastIndexOf('\n');
    String cause =
        index == actual.length()
            ? "ends too soon"
            : index == expected.length() ? "goes on too long" : "first differs";
    return new RunFailedException(
        "The output "
            + cause
            + " at line "
            + line
            + ", column "
            + column
            + "."
            + sideBySide(Notation.excerpt(expected, index), Notation.excerpt(actual, index)));
  }

  static Expectation outputContaining(String expected) {
    return seen -> {
      if (!seen.output().contains(expected)) {
        throw new RunFailedException(
            "Expected the output to contain "
                + Notation.excerpt(expected, 0)
                + ", but it was "
                + Notation.excerpt(seen.output(), seen.output().length())
                + ".");
      }
    };
  }

  static Expectation array(int argument, List<Integer> expected) {
    return words(
        "Argument " + (argument + 1), expected, seen -> seen.array(argument, expected.size()));
  }

  static Expectation memory(Place place, List<Integer> expected) {
    return words("Memory at " + place, expected, seen -> seen.memory(place, expected.size()));
  }

  private static Expectation words(
      String what, List<Integer> expected, Function<Observation, List<Integer>> reader) {
    return sized(
        (long) BYTES_PER_WORD * expected.size(),
        seen -> {
          List<Integer> actual = reader.apply(seen);
          int index = Arrays.mismatch(Ints.toArray(expected), Ints.toArray(actual));
          if (index >= 0) {
            throw new RunFailedException(
                what
                    + " first differs at index "
                    + index
                    + ": expected "
                    + Notation.word(expected.get(index))
                    + ", but it was "
                    + Notation.word(actual.get(index))
                    + "."
                    + sideBySide(Notation.words(expected, index), Notation.words(actual, index)));
          }
        });
  }

  static Expectation pixel(int x, int y, int expected) {
    return seen -> {
      Frame screen = seen.machine().frame();
      if (screen.pixel(x, y) != expected) {
        throw new RunFailedException(
            pixelMismatch(x, y, expected, screen), Optional.empty(), Optional.of(screen));
      }
    };
  }

  static Expectation screen(Frame expected) {
    return sized(
        2L * Frame.WIDTH * Frame.HEIGHT, seen -> compareScreens(expected, seen.machine().frame()));
  }

  private static void compareScreens(Frame expected, Frame actual) {
    if (actual.equals(expected)) {
      return;
    }
    int[] wrong =
        IntStream.range(0, Frame.WIDTH * Frame.HEIGHT)
            .filter(
                i ->
                    expected.pixel(i % Frame.WIDTH, i / Frame.WIDTH)
                        != actual.pixel(i % Frame.WIDTH, i / Frame.WIDTH))
            .toArray();
    // A host's own frame is never equal to the machine's, even with the same pixels.
    if (wrong.length > 0) {
      int x = wrong[0] % Frame.WIDTH;
      int y = wrong[0] / Frame.WIDTH;
      String count =
          wrong.length == 1 ? " It is the only one" : " It is the first of " + wrong.length;
      throw new RunFailedException(
          pixelMismatch(x, y, expected.pixel(x, y), actual)
              + count
              + " that "
              + (wrong.length == 1 ? "differs." : "differ."),
          Optional.of(expected),
          Optional.of(actual));
    }
  }

  private static String pixelMismatch(int x, int y, int expected, Frame actual) {
    return sentence(
        "the pixel in column " + x + " of row " + y, hex(expected), hex(actual.pixel(x, y)));
  }

  private static void compare(String what, int expected, int actual) {
    if (actual != expected) {
      throw mismatch(what, Notation.word(expected), Notation.word(actual));
    }
  }

  private static RunFailedException mismatch(String what, String expected, String actual) {
    return new RunFailedException(sentence(what, expected, actual));
  }

  private static String sentence(String what, String expected, String actual) {
    return "Expected " + what + " to be " + expected + ", but it was " + actual + ".";
  }

  static String sideBySide(String expected, String actual) {
    return "\n  expected: " + expected + "\n  actual:   " + actual;
  }

  private static Expectation sized(long bytes, Expectation expectation) {
    return new Expectation() {
      @Override
      public void check(Observation seen) {
        expectation.check(seen);
      }

      @Override
      public long bytes() {
        return bytes;
      }
    };
  }
}
