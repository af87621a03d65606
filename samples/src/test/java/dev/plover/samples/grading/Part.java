package dev.plover.samples.grading;

import static dev.plover.api.lc4.Argument.array;
import static dev.plover.api.lc4.Argument.string;
import static dev.plover.api.lc4.Argument.word;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.plover.api.lc4.CallResult;
import dev.plover.api.lc4.Caller;
import dev.plover.api.lc4.Frame;
import java.util.List;

/** The parts of the Wordle homework, each with its points and the checks that earn them. */
enum Part {
  TRAP_PUTS(25) {
    @Override
    void check(Submission submission) {
      Caller os = submission.traps();
      for (String text : List.of("Hello, LC4!\n", "x", "", "two\nlines ".repeat(40))) {
        assertThat(returned(os.trap(0x08, string(text))).output()).isEqualTo(text);
      }
    }
  },

  TRAP_DRAW_SQUARE(75) {
    @Override
    void check(Submission submission) {
      checkSquares(submission, new int[][] {{14, 2, 18}, {0, 0, 1}, {4, 0, 124}, {50, 60, 0}});
    }
  },

  TOUPPER(10) {
    @Override
    void check(Submission submission) {
      Caller game = submission.functions();
      for (int c = 0; c < 128; c++) {
        assertThat(returned(game.function("toupper", word(c))).value())
            .as("toupper(%d)", c)
            .isEqualTo(Character.toUpperCase(c));
      }
    }
  },

  STR_EQUALS(20) {
    @Override
    void check(Submission submission) {
      Caller game = submission.functions();
      List<String> words = List.of("", "QUIT", "QUITE", "QUIZ", "SUIT", "quit");
      for (String left : words) {
        for (String right : words) {
          CallResult call = returned(game.function("str_equals", string(left), string(right)));
          assertThat(call.value() != 0)
              .as("str_equals(\"%s\", \"%s\")", left, right)
              .isEqualTo(left.equals(right));
        }
      }
    }
  },

  UPDATE_STATUS(35) {
    @Override
    void check(Submission submission) {
      Caller game = submission.functions();
      List<String> words = List.of("CRANE", "EERIE", "NACRE", "MOIST", "LLAMA", "ALLOW");
      for (String guess : words) {
        for (String secret : words) {
          CallResult call =
              game.function("update_status", string(guess), string(secret), array(new int[5]));
          assertThat(returned(call).array(2))
              .as("the status of %s against %s", guess, secret)
              .isEqualTo(score(guess, secret));
          assertThat(call.string(1)).as("the secret afterwards").isEqualTo(secret);
        }
      }
    }
  },

  CHECK_WIN(10) {
    @Override
    void check(Submission submission) {
      Caller game = submission.functions();
      int[] won = {RIGHT_PLACE, RIGHT_PLACE, RIGHT_PLACE, RIGHT_PLACE, RIGHT_PLACE};
      assertThat(returned(game.function("check_win", array(won))).value())
          .as("check_win with every letter right")
          .isNotZero();
      for (int column = 0; column < won.length; column++) {
        for (int miss : new int[] {ABSENT, WRONG_PLACE}) {
          int[] status = won.clone();
          status[column] = miss;
          assertThat(returned(game.function("check_win", array(status))).value())
              .as("check_win with letter %d not right", column + 1)
              .isZero();
        }
      }
    }
  },

  EXTRA_CREDIT_CLIPPING(20) {
    @Override
    void check(Submission submission) {
      checkSquares(
          submission,
          new int[][] {{-5, 40, 10}, {123, 40, 10}, {40, -5, 10}, {40, 120, 10}, {-9, -9, 150}});
    }
  };

  // The values that Wordle.c gives these names.
  private static final int ABSENT = 1;
  private static final int WRONG_PLACE = 2;
  private static final int RIGHT_PLACE = 3;

  private static final int COLOUR = 0x2EE1;

  final int points;

  Part(int points) {
    this.points = points;
  }

  /** Throws an {@link AssertionError} that tells the student what is wrong, if anything is. */
  abstract void check(Submission submission);

  private static CallResult returned(CallResult call) {
    return call.returned() ? call : fail(call.toString());
  }

  private static List<Integer> score(String guess, String secret) {
    Integer[] status = new Integer[guess.length()];
    for (int i = 0; i < status.length; i++) {
      int place = secret.indexOf(guess.charAt(i)) < 0 ? ABSENT : WRONG_PLACE;
      status[i] = guess.charAt(i) == secret.charAt(i) ? RIGHT_PLACE : place;
    }
    return List.of(status);
  }

  private static void checkSquares(Submission submission, int[][] squares) {
    Caller os = submission.traps();
    for (int[] square : squares) {
      int left = square[0];
      int top = square[1];
      int width = square[2];
      CallResult call = os.trap(0x0A, word(left), word(top), word(width), word(COLOUR));
      Frame screen = returned(call).machine().frame();
      for (int y = 0; y < Frame.HEIGHT; y++) {
        for (int x = 0; x < Frame.WIDTH; x++) {
          boolean inside = x >= left && x < left + width && y >= top && y < top + width;
          if (screen.pixel(x, y) != (inside ? COLOUR : 0)) {
            fail("the square of %d at (%d, %d) is wrong at (%d, %d)", width, left, top, x, y);
          }
        }
      }
    }
  }
}
