package dev.plover.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.support.CommonCode;
import java.util.List;
import org.junit.jupiter.api.Test;

class DiagnosticTest {
  private static final Diagnostic ERROR = Diagnostic.of(Severity.ERROR, "a.c", "no");

  @Test
  void aCodeSurvivesPlacingAndDoesNotAffectEquality() {
    Diagnostic coded = CommonCode.TOO_LARGE.diagnostic(Severity.ERROR, "a.c", "no");

    assertThat(coded.at(1, 1).withSourceLine("x").code()).isEqualTo("too-large");
    assertThat(ERROR.code()).isEqualTo("unspecified");
    assertThat(coded).isEqualTo(ERROR);
  }

  @Test
  void rendersACaretUnderTheColumnWhateverTheTabs() {
    assertThat(ERROR.render()).isEqualTo("a.c: error: no\n");
    assertThat(ERROR.at(3, 4).withSourceLine("\ta b").render())
        .isEqualTo("a.c:3:4: error: no\n  \ta b\n  \t  ^\n");
  }

  @Test
  void cutsALongLineAroundTheCaret() {
    List<String> lines =
        ERROR
            .at(1, 501)
            .withSourceLine("-".repeat(500) + "!" + "-".repeat(500))
            .render()
            .lines()
            .toList();

    assertThat(lines.get(1)).hasSize(122);
    assertThat(lines.get(1).indexOf('!')).isEqualTo(lines.get(2).indexOf('^'));
  }

  @Test
  void rendersNothingThatWouldActOnATerminal() {
    Diagnostic hostile =
        Diagnostic.of(Severity.NOTE, "\033[2J", "\u202Eoops").at(1, 1).withSourceLine("\007");

    assertThat(hostile.render()).doesNotContain("\033", "\u202E", "\007");
  }
}
