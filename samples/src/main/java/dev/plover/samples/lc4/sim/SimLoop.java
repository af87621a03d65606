package dev.plover.samples.lc4.sim;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Lc4Simulator;
import dev.plover.api.lc4.Lc4Simulator.Status;
import dev.plover.samples.lc4.display.Display;
import dev.plover.samples.lc4.driver.ConsoleBuffer;
import dev.plover.samples.lc4.driver.KeySource;
import dev.plover.samples.lc4.driver.Pacer;
import dev.plover.samples.lc4.driver.PollingBrake;
import java.util.Optional;

/** Runs a simulator in slices, between which it serves the prompt and the display. */
final class SimLoop {
  private static final long FRAME_NANOS = 16_000_000;

  /** A look at the terminal can take a millisecond, which a busy program should seldom lose. */
  private static final long ATTENTION_NANOS = 100_000_000;

  private final Lc4Simulator simulator;
  private final Lc4Machine machine;
  private final Prompt prompt;
  private final Display display;
  private final ConsoleBuffer console;
  private final KeySource keys;
  private final Pacer pacer;
  private final PollingBrake brake;
  private boolean displayWasOpen = true;

  SimLoop(
      Lc4Simulator simulator,
      Prompt prompt,
      Display display,
      ConsoleBuffer console,
      KeySource keys,
      Pacer pacer) {
    this.simulator = simulator;
    this.machine = simulator.debugger().machine();
    this.prompt = prompt;
    this.display = display;
    this.console = console;
    this.keys = keys;
    this.pacer = pacer;
    this.brake = new PollingBrake(keys);
  }

  /** Carries out what was submitted, and then each line, until {@code quit} or the end of input. */
  void run() {
    while (finishCommands() != Status.ENDED) {
      Optional<String> line = prompt.readLine(simulator);
      if (line.isEmpty()) {
        return;
      }
      simulator.submit(line.get());
    }
  }

  private Status finishCommands() {
    long pollsAtStart = keys.fruitlessPolls();
    long shownAt = System.nanoTime();
    long attendedAt = shownAt;
    displayWasOpen = display.isOpen();
    Status status = runSlice();
    for (; status == Status.RUNNING || status == Status.WAITING; status = runSlice()) {
      long now = System.nanoTime();
      if (now - shownAt >= FRAME_NANOS) {
        shownAt = now;
        showFrame();
      }
      boolean keysWanted = keys.fruitlessPolls() > pollsAtStart;
      if (now - attendedAt >= (keysWanted ? FRAME_NANOS : ATTENTION_NANOS)) {
        attendedAt = now;
        prompt.attend(simulator, keysWanted);
      }
      brake.rest(status == Status.WAITING);
    }
    showFrame();
    return status;
  }

  private Status runSlice() {
    long before = machine.instructions();
    Status status = simulator.run(brake.limit(pacer.budget()));
    // A reset or a move backwards lowers the count.
    long instructions = Math.max(0, machine.instructions() - before);
    console.flush();
    brake.ran(instructions);
    pacer.ran(instructions);
    return status;
  }

  private void showFrame() {
    if (display.isOpen()) {
      display.show(machine.frame());
    } else if (displayWasOpen) {
      displayWasOpen = false;
      simulator.interrupt();
    }
  }
}
