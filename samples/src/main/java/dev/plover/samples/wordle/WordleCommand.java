package dev.plover.samples.wordle;

import dev.plover.api.lc4.CCompiler;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Program;
import dev.plover.api.support.SeededRandom;
import dev.plover.lc4.Lc4;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import dev.plover.samples.lc4.run.ProgramRunner;
import dev.plover.samples.lc4.run.RunOptions;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code plover wordle}. */
@Command(
    name = "wordle",
    description = "Compile Wordle.c and play it on the LC4 machine.",
    sortOptions = false,
    footer = {
      "%nExamples:",
      "  plover wordle",
      "  printf 'Ycrane\\nquit\\n' | plover wordle --seed 7 --screenshot board.png"
    },
    subcommands = WordleExportCommand.class)
public final class WordleCommand extends PloverCommand {
  @Option(
      names = "--count-repeats",
      description = "Mark a letter no more often than the secret has it, as the newspaper does.")
  boolean countRepeats;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Choose the same random words in every run.")
  @Nullable Long seed;

  @Mixin RunOptions options = new RunOptions();

  @Override
  protected ExitStatus run(Host host) {
    ProgramRunner runner = new ProgramRunner(host, options);
    CCompiler.Builder compiler =
        Lc4.compiler().includes(WordleFiles.headers()).checked(options.isChecked());
    if (countRepeats) {
      compiler.define("COUNT_REPEATS", "1");
    }
    Program game = Lc4.linker().compiler(compiler.build()).build().link(WordleFiles.game());
    host.report(game.warnings());
    return runner.prepare(this::plantSeed).run("Wordle", List.of(game));
  }

  /** Left to itself the OS would time the first key, which in a piped run always comes at once. */
  private void plantSeed(Lc4Machine machine) {
    SeededRandom random =
        new SeededRandom(seed == null ? ThreadLocalRandom.current().nextLong() : seed);
    int nonZeroWord = 1 + random.nextInt(0xFFFF);
    machine.setMemory(machine.addressOf("OS_SEED").orElseThrow(), nonZeroWord);
    machine.setMemory(machine.addressOf("OS_SEEDED").orElseThrow(), 1);
  }
}
