package dev.plover.samples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.samples.cli.Host;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/** What every command has in common. */
class CommandLineTest {
  @TempDir Path directory;

  static Stream<String> commands() {
    return namesFrom(new CommandLine(Plover.class));
  }

  private static Stream<String> namesFrom(CommandLine command) {
    return Stream.concat(
        Stream.of(command.getCommandSpec().qualifiedName()),
        command.getSubcommands().values().stream().flatMap(CommandLineTest::namesFrom));
  }

  @ParameterizedTest
  @MethodSource("commands")
  void helpShowsAnExample(String command) {
    String[] args = (command + " --help").substring("plover ".length()).split(" ", -1);

    Run run = Run.of(directory, args);

    assertThat(run.status()).isZero();
    assertThat(run.out()).startsWith("Usage: " + command).containsPattern("Examples?:\n");
  }

  @Test
  void helpIsAlsoACommand() {
    assertThat(Run.of(directory, "help", "lc4", "run"))
        .isEqualTo(Run.of(directory, "lc4", "run", "-h"));
  }

  @Test
  void nameThatNoFileCanHaveIsRefusedInPlainWords() {
    Run run = Run.of(directory, "lc4", "run", "a\0.asm");

    assertThat(run.status()).isEqualTo(3);
    assertThat(run.err()).contains(".asm: error: not a file name").doesNotContain("java.");
  }

  @Test
  void misspeltCommandGetsASuggestion() {
    Run run = Run.of(directory, "mase");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("Did you mean: plover maze");
  }

  @Test
  void completionKnowsNestedCommandsAndOptions() {
    assertThat(Run.of(directory, "completion").out()).contains("_picocli_plover_lc4_run", "--mips");
  }

  @Test
  void completionOffersTheDocumentedSpellings() {
    assertThat(Run.of(directory, "completion").out())
        .contains("hunt-and-kill", "gaps")
        .doesNotContain("HUNT_AND_KILL", "GAPS");
  }

  @Test
  void missingFileIsNamedWithoutAStackTrace() {
    assertThat(Run.of(directory, "lc4", "run", "no such.asm"))
        .isEqualTo(
            new Run(3, "", "no such.asm: error: cannot read it: no such file or directory\n"));
  }

  @Test
  void diagnosticShowsTheLineAndACaret() throws IOException {
    Files.writeString(directory.resolve("a.asm"), "\tADD R0, R0, #99\n");

    Run run = Run.of(directory, "lc4", "run", "a.asm");

    assertThat(run.err())
        .startsWith("a.asm:1:14: error: ")
        .endsWith("\n  \tADD R0, R0, #99\n  \t            ^\n");
  }

  @Test
  void closedPipeEndsTheCommandQuietly() {
    assertThat(runInto("Broken pipe", "-h")).isEqualTo(new Run(0, "", ""));
  }

  @Test
  void closedPipeDoesNotTurnNoIntoSuccess() throws IOException {
    Files.writeString(directory.resolve("sealed.txt"), "S#E");

    assertThat(runInto("Broken pipe", "maze", "solve", "sealed.txt").status()).isEqualTo(1);
  }

  @Test
  void closedPipeDoesNotHideAFailedCheck() throws IOException {
    Files.writeString(directory.resolve("checks"), "check R0 1");

    assertThat(runInto("Broken pipe", "lc4", "sim", "-t", "--strict", "-s", "checks").status())
        .isEqualTo(1);
  }

  @Test
  void fullDiskBehindStandardOutputIsAnError() {
    assertThat(runInto("No space left", "-h"))
        .isEqualTo(
            new Run(3, "", "plover: error: cannot write to standard output: No space left\n"));
  }

  private Run runInto(String failure, String... args) {
    OutputStream failing =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException(failure);
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Plover.run(Host.piped(InputStream.nullInputStream(), failing, err, directory), args);
    return new Run(status, "", err.toString(UTF_8));
  }
}
