package dev.plover.samples.lc4.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedBreakpointsTest {
  /** Each letter stands for a line of text. */
  @ParameterizedTest
  @CsvSource({
    "abc, abc, 2, 2",
    "abc, xxabc, 2, 4",
    "abc, abcxx, 2, 2",
    "abcd, acd, 3, 2",
    "abc, xabcx, 2, 3",
    "abc, axc, 2, 2",
    "a}b}c, xxa}b}cx, 4, 6",
    "abc, '', 2, 2",
    "abc, xabc, 9, 9"
  })
  void followsALineThroughAnEdit(String before, String after, int line, int moved) {
    assertThat(SavedBreakpoints.movedLine(lines(before), lines(after), line)).isEqualTo(moved);
  }

  private static List<String> lines(String letters) {
    return letters.chars().mapToObj(Character::toString).toList();
  }
}
