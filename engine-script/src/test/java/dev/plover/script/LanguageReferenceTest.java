package dev.plover.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Source;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.ScriptWorld;
import dev.plover.api.script.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs the examples of the language reference. Each is a {@code plover} block followed by a {@code
 * text} block, in which a line that starts with "> " is a choice and the others are its events.
 */
class LanguageReferenceTest {
  private static final Pattern EXAMPLE =
      Pattern.compile("```plover\n([^`]*)```\n[^`]*```text\n([^`]*)```");

  private static String page() throws IOException {
    return Files.readString(Path.of("../docs/script-language.md"));
  }

  @TestFactory
  List<DynamicTest> examplesPlayAsShown() throws IOException {
    List<DynamicTest> tests =
        EXAMPLE
            .matcher(page())
            .results()
            .map(
                found ->
                    DynamicTest.dynamicTest(
                        found.group(1).lines().findFirst().orElseThrow(),
                        () -> verify(found.group(1), found.group(2))))
            .toList();
    assertThat(tests)
        .isNotEmpty()
        .hasSize((int) page().lines().filter("```plover"::equals).count());
    return tests;
  }

  private static void verify(String source, String transcript) {
    GameScript script = Scripts.compile(Source.of("example", source));
    assertThat(script.warnings()).isEmpty();
    assertThat(script.solve().verdict()).isEqualTo(Verdict.WINNABLE);

    ScriptWorld world = script.start();
    StringBuilder played = new StringBuilder();
    for (String line : transcript.lines().filter(each -> each.startsWith("> ")).toList()) {
      played.append(line).append('\n');
      Games.play(world, line.substring(2))
          .forEach(event -> played.append(event.text()).append('\n'));
    }
    assertThat(played.toString()).isEqualTo(transcript);
  }
}
