package dev.plover.samples.lc4.sim;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Lc4Simulator;
import dev.plover.api.lc4.Program;
import dev.plover.samples.cli.Host;
import dev.plover.samples.lc4.driver.ConsoleBuffer;
import dev.plover.samples.lc4.driver.KeySource;
import dev.plover.samples.lc4.driver.PacedLoop;
import dev.plover.samples.lc4.driver.SimFiles;
import dev.plover.samples.lc4.driver.SimulatorOptions;
import dev.plover.samples.lc4.driver.TypedKeys;
import dev.plover.samples.lc4.prompt.CommandTask;
import dev.plover.samples.lc4.prompt.Prompt;
import dev.plover.samples.lc4.prompt.SimSession;
import dev.plover.samples.lc4.prompt.Transcript;
import java.util.List;
import java.util.Optional;

/** A simulator with a prompt and no window. */
final class TextSession implements SimSession, Prompt.Owner {
  private final Transcript transcript;
  private final ConsoleBuffer console;
  private final KeySource keys;
  private final Prompt prompt;
  private final Lc4Simulator simulator;
  private final PacedLoop loop;

  TextSession(Host host, SimulatorOptions options, List<Program> programs) {
    transcript = new Transcript(host);
    console = new ConsoleBuffer(transcript);
    keys = new TypedKeys(transcript, console);
    prompt = Prompt.open(host, transcript, this);
    simulator =
        options
            .builder(
                new SimFiles(host.files()),
                !programs.isEmpty(),
                console,
                host.isTerminal() ? keys : null)
            .output(line -> afterConsole().reply(line))
            .notes(line -> afterConsole().note(line))
            .diagnostics(found -> afterConsole().report(found))
            .keysMayCome(prompt::keysMayCome)
            .build();
    Lc4Machine machine = simulator.debugger().machine();
    programs.forEach(machine::load);
    double mips = options.machine().speedLimit();
    loop = new PacedLoop(machine, transcript, console, keys, mips, /* watched= */ true);
  }

  @Override
  public void run() {
    while (true) {
      CommandTask commands = new CommandTask(simulator, prompt::poll, keys);
      loop.run(commands);
      Optional<String> line = commands.hasQuit() ? Optional.empty() : prompt.readLine();
      if (line.isEmpty()) {
        return;
      }
      simulator.submit(line.get());
    }
  }

  @Override
  public boolean lacksProgram() {
    return false;
  }

  @Override
  public Lc4Simulator simulator() {
    return simulator;
  }

  @Override
  public boolean endedByInterrupt() {
    return prompt.endedByInterrupt();
  }

  @Override
  public List<String> completions(String line) {
    return simulator.completions(line);
  }

  @Override
  public boolean hasWindow() {
    return false;
  }

  @Override
  public void close() {
    try (prompt) {
      simulator.close();
    }
  }

  /** Prints pending console text, so that a reply comes after what the program printed before. */
  private Transcript afterConsole() {
    console.flush();
    return transcript;
  }
}
