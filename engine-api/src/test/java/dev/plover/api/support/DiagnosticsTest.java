package dev.plover.api.support;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Diagnostic;
import dev.plover.api.Source;
import java.util.List;
import org.junit.jupiter.api.Test;

class DiagnosticsTest {
  private final Source source = Source.of("a.txt", "one\ntwo\n");
  private final Diagnostics diagnostics = new Diagnostics();

  @Test
  void listsInSourceOrderAndQuotesTheLine() {
    diagnostics.error(CommonCode.TOO_LARGE, source, 2, 3, "late");
    diagnostics.warning(CommonCode.TOO_LARGE, source, 1, 1, "early");

    assertThat(diagnostics.toException())
        .hasMessage("a.txt:1:1: warning: early\na.txt:2:3: error: late");
    assertThat(diagnostics.toList().get(1).sourceLine()).contains("two");
  }

  @Test
  void keepsAHundredWithTheErrorsAmongThemAndCountsTheRest() {
    for (int i = 0; i < 150; i++) {
      diagnostics.warning(CommonCode.TOO_LARGE, source, 1, 1, "doubtful");
    }
    diagnostics.error(CommonCode.TOO_LARGE, source, 2, 1, "wrong");

    List<Diagnostic> list = diagnostics.toList();

    assertThat(list).hasSize(101);
    assertThat(list.subList(99, 101))
        .extracting(Diagnostic::message)
        .containsExactly("wrong", "51 more not shown");
  }
}
