package dev.plover.samples.lc4.sim;

import dev.plover.api.Source;
import dev.plover.api.lc4.Lc4Simulator;
import dev.plover.api.lc4.Program;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import dev.plover.samples.cli.StandardOutput;
import dev.plover.samples.cli.UsageException;
import dev.plover.samples.lc4.display.WindowSystem;
import dev.plover.samples.lc4.driver.MachineOptions;
import dev.plover.samples.lc4.driver.SimulatorOptions;
import dev.plover.samples.lc4.prompt.SimSession;
import dev.plover.samples.lc4.session.BuildTarget;
import dev.plover.samples.lc4.toolchain.CompilerOptions;
import dev.plover.samples.lc4.toolchain.ProgramFiles;
import dev.plover.samples.lc4.window.DebuggerWindow;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "sim",
    description = "Debug in a window, and take PennSim's commands from a script and a prompt.",
    sortOptions = false,
    footer = {
      "%nExamples:",
      "  plover lc4 sim -s WordleScript.txt",
      "  plover lc4 sim -t --strict --max-steps 10000000 -s checks.txt < /dev/null",
      "  plover lc4 sim -t -g hello.c -e 'break main' -e continue",
      "  plover lc4 sim hello.c"
    })
public final class SimCommand extends PloverCommand {
  @Parameters(
      paramLabel = "FILE",
      description =
          "C, assembly and object files to load first, as 'lc4 run' would. Without any, the"
              + " machine is empty, as PennSim's is.")
  List<Path> files = new ArrayList<>();

  @Option(
      names = {"-s", "--script"},
      paramLabel = "SCRIPT",
      description = "Carry out this file's commands first.")
  @Nullable Path script;

  @Option(
      names = {"-e", "--execute"},
      paramLabel = "COMMAND",
      description = "Carry out this command after the script, as if typed. May be repeated.")
  List<String> commands = new ArrayList<>();

  @Option(
      names = {"-t", "--text"},
      description = "Open no window.")
  boolean textOnly;

  @Option(names = "--dark", description = "Give the window dark colors.")
  boolean dark;

  @Option(
      names = "--zoom",
      paramLabel = "PERCENT",
      description = "Scale the window's text, from 50 to 400 (default: 100).")
  int zoom = 100;

  @Option(
      names = "--strict",
      description = "Exit with status 1 after any failed check, failed command or fault.")
  boolean strict;

  @Option(
      names = "--max-steps",
      paramLabel = "N",
      description =
          "Run at most N instructions in all, and exit with status 5 if that cut a command short."
              + " The timer then counts instructions, so that the run repeats exactly.")
  @Nullable Long maxSteps;

  @Mixin MachineOptions options = new MachineOptions();

  @Mixin CompilerOptions compiler = new CompilerOptions();

  @Option(
      names = {"-pipeline", "-lc3"},
      description = "Accepted and ignored, as by PennSim.")
  boolean ignored;

  @Option(names = "-p37x", hidden = true)
  boolean otherInstructionSet;

  @Override
  protected ExitStatus run(Host host) {
    validate();
    SimSession session = open(host);
    try (session) {
      session.run();
    } catch (StandardOutput.Failure e) {
      // A check that failed before the pipe closed must still set the exit status.
      if (!e.isClosedPipe()) {
        throw e;
      }
    }
    if (session.lacksProgram()) {
      return ExitStatus.BAD_FILE;
    }
    return session.endedByInterrupt() ? ExitStatus.INTERRUPTED : statusOf(session.simulator());
  }

  private SimSession open(Host host) {
    SimulatorOptions setup = new SimulatorOptions(options, maxSteps);
    BuildTarget target = new BuildTarget(Path.of(""), files, script, commands);
    if (!textOnly && WindowSystem.isAvailable()) {
      Optional<SimSession> windowed =
          DebuggerWindow.open(host, setup, compiler, target, dark, zoom);
      if (windowed.isPresent()) {
        return windowed.get();
      }
    }
    Source text = script == null ? null : host.files().readSource(script);
    List<Program> programs =
        files.isEmpty() ? List.of() : ProgramFiles.load(host, files, compiler, target.needsMain());
    SimSession session = new TextSession(host, setup, programs);
    if (text != null) {
      session.simulator().submit(text);
    }
    commands.forEach(session.simulator()::submit);
    return session;
  }

  private void validate() {
    options.validate();
    compiler.checked(options.isChecked()).guardWords(!options.allowsOverruns());
    if (maxSteps != null) {
      MachineOptions.checkMaxSteps(maxSteps);
    }
    if (zoom < 50 || zoom > 400) {
      throw new UsageException("--zoom must be from 50 to 400, but is " + zoom);
    }
    if (otherInstructionSet) {
      throw new UsageException("can't specify more than one ISA; only LC4 is simulated");
    }
  }

  private ExitStatus statusOf(Lc4Simulator simulator) {
    if (simulator.foundMistake()) {
      return ExitStatus.FAULT;
    }
    if (simulator.ranOutOfSteps()) {
      return ExitStatus.BUDGET_SPENT;
    }
    return strict && simulator.failures() > 0 ? ExitStatus.NO : ExitStatus.SUCCESS;
  }
}
