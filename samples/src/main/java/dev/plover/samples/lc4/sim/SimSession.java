package dev.plover.samples.lc4.sim;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Lc4Simulator;
import dev.plover.lc4.Lc4;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.UsageException;
import dev.plover.samples.lc4.display.Display;
import dev.plover.samples.lc4.display.SplitDisplay;
import dev.plover.samples.lc4.display.WindowDisplay;
import dev.plover.samples.lc4.driver.ConsoleBuffer;
import dev.plover.samples.lc4.driver.KeySource;
import dev.plover.samples.lc4.driver.PacedLoop;
import dev.plover.samples.lc4.driver.TypedKeys;
import java.util.Optional;

/** Connects a simulator to the prompt, the window and the files. */
final class SimSession implements AutoCloseable {
  private final Host host;
  private final Transcript transcript;
  private final Display display;
  private final ConsoleBuffer console;
  private final KeySource keys;
  private final Prompt prompt;

  SimSession(Host host, boolean textOnly) {
    this.host = host;
    transcript = new Transcript(host);
    display = textOnly || !WindowDisplay.isAvailable() ? transcript : withWindow(host, transcript);
    console = new ConsoleBuffer(display);
    keys = new TypedKeys(display, console);
    prompt =
        host.isTerminal()
            ? new TerminalPrompt(host, transcript, this::hasWindow)
            : new PipedPrompt(host, this::hasWindow);
  }

  /** Returns whether a person may be watching and typing. */
  boolean isAttended() {
    return host.isTerminal() || hasWindow();
  }

  boolean endedByInterrupt() {
    return prompt.endedByInterrupt();
  }

  Lc4Machine connect(Lc4Machine.Builder machine) {
    machine.console(console);
    return (isAttended() ? machine.keyboard(keys) : machine).build();
  }

  /** Returns a simulator that prints pending console text before each of its own lines. */
  Lc4Simulator.Builder simulator() {
    return Lc4.simulator(new SimFiles(host.files()))
        .output(line -> afterConsole().reply(line))
        .notes(line -> afterConsole().note(line))
        .diagnostics(found -> afterConsole().report(found))
        .keysMayCome(prompt::keysMayCome);
  }

  /** Carries out what was submitted, and then each line, until {@code quit} or the end of input. */
  void run(Lc4Simulator simulator, double mips) {
    if (host.isTerminal()) {
      transcript.reply("Plover LC4 simulator. 'help' lists the commands, and Ctrl-C stops a run.");
    }
    Lc4Machine machine = simulator.debugger().machine();
    PacedLoop loop = new PacedLoop(machine, display, console, keys, mips, /* watched= */ true);
    while (new CommandTask(simulator, prompt, display, keys).runIn(loop)) {
      Optional<String> line = prompt.readLine(simulator);
      if (line.isEmpty()) {
        return;
      }
      simulator.submit(line.get());
    }
  }

  @Override
  public void close() {
    try (display) {
      prompt.close();
    }
  }

  private Transcript afterConsole() {
    console.flush();
    return transcript;
  }

  private boolean hasWindow() {
    return display instanceof SplitDisplay && display.isOpen();
  }

  private static Display withWindow(Host host, Transcript transcript) {
    try {
      return SplitDisplay.now(transcript, "LC4 simulator - Plover", transcript.keys());
    } catch (UsageException noScreen) {
      host.warning(String.valueOf(noScreen.getMessage()));
      return transcript;
    }
  }
}
