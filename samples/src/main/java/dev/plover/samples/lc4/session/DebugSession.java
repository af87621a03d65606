package dev.plover.samples.lc4.session;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Lc4Simulator;
import dev.plover.samples.cli.Host;
import dev.plover.samples.lc4.driver.KeySource;
import dev.plover.samples.lc4.driver.PacedLoop;
import dev.plover.samples.lc4.driver.PacedLoop.State;
import dev.plover.samples.lc4.driver.SimulatorOptions;
import dev.plover.samples.lc4.driver.TypedKeys;
import dev.plover.samples.lc4.prompt.CommandTask;
import dev.plover.samples.lc4.prompt.Prompt;
import dev.plover.samples.lc4.prompt.SimSession;
import dev.plover.samples.lc4.prompt.Transcript;
import dev.plover.samples.lc4.toolchain.CompilerOptions;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * A sitting with a window. Its thread runs the simulator a slice at a time, and between slices
 * carries out the requests that the window and the prompt have posted.
 */
public final class DebugSession implements SimSession {
  private static final long FILE_CHECK_NANOS = 400_000_000;
  private static final long PIPED_STOP_NANOS = 150_000_000;

  /**
   * A step that ends within this time is never shown as running, so the window does not flicker.
   */
  private static final long PROGRESS_NANOS = 150_000_000;

  /** Later pictures of a run come less often, because each costs a copy of memory and a repaint. */
  private static final long LATER_PROGRESS_NANOS = 400_000_000;

  private static final long COMPLETION_MILLIS = 1000;

  private final BlockingQueue<Runnable> requests = new LinkedBlockingQueue<>();
  private final DebugView view;
  private final BackgroundPrompt prompt;
  private final SessionOutput output;
  private final KeySource keys;
  private final Workbench bench;
  private final DebugController controller;
  private final boolean onTerminal;
  private final double mips;
  private long stopShownAt = System.nanoTime() - PIPED_STOP_NANOS;
  private boolean hadCommands;
  private boolean endsWhenIdle;
  private boolean quit;

  /**
   * Builds the target and queues its commands.
   *
   * @throws InvalidInputException if a file cannot be read; an error on a line is shown instead
   */
  public DebugSession(
      Host host,
      SimulatorOptions options,
      CompilerOptions compiler,
      BuildTarget target,
      DebugView view) {
    this.view = view;
    onTerminal = host.isTerminal();
    mips = options.machine().speedLimit();
    hadCommands = target.hasCommands();
    Transcript transcript = new Transcript(host);
    output = new SessionOutput(view, transcript, this::isEditingLine);
    keys = new TypedKeys(output, output.console());
    bench =
        new Workbench(
            host.files(), options, compiler, target, output, keys, this::keysMayCome, view);
    controller = new DebugController(bench, view, requests::add, () -> quit = true);
    prompt =
        new BackgroundPrompt(
            Prompt.open(host, transcript, new PromptOwner()), onTerminal, requests::add);
  }

  /** Returns what the window acts through. */
  public DebugController controller() {
    return controller;
  }

  @Override
  public void run() {
    while (!quit) {
      if (bench.isBusy()) {
        runCommands();
      } else if (bench.hasUnshownStop() && !pipeIsFlowing()) {
        bench.showStop();
        stopShownAt = System.nanoTime();
      } else if (endsWhenIdle) {
        return;
      } else {
        prompt.requestLine(this::takeLine);
        awaitRequest();
      }
    }
  }

  /** A pipe can give thousands of commands a second, and the window need not show each. */
  private boolean pipeIsFlowing() {
    return hadCommands && !onTerminal && System.nanoTime() - stopShownAt < PIPED_STOP_NANOS;
  }

  private void awaitRequest() {
    try {
      long patience = bench.hasUnshownStop() ? PIPED_STOP_NANOS : FILE_CHECK_NANOS;
      Runnable request = requests.poll(patience, TimeUnit.NANOSECONDS);
      if (request == null) {
        bench.checkFiles();
      } else {
        request.run();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      quit = true;
    }
  }

  private void takeLine(Optional<String> line) {
    if (!onTerminal && bench.lacksProgram()) {
      // Piped commands were written for the program, and must not run without it.
      quit = true;
    } else if (line.isPresent()) {
      hadCommands = true;
      bench.submit(line.get());
    } else {
      quit = onTerminal;
      // With no command from anywhere, as from a desktop's launcher, the window is all there is.
      endsWhenIdle = hadCommands;
    }
  }

  private void runCommands() {
    Lc4Simulator simulator = bench.simulator();
    Lc4Machine machine = simulator.debugger().machine();
    QueuedCommands task = new QueuedCommands(simulator);
    new PacedLoop(machine, output, output.console(), keys, mips, /* watched= */ true).run(task);
    if (task.finished) {
      bench.commandsEnded();
    }
  }

  /** The queued commands, which end early if a request begins another build or ends the sitting. */
  private final class QueuedCommands implements PacedLoop.Task {
    private final Lc4Machine machine;
    private final CommandTask commands;
    private final int build = bench.builds();
    private long progressDue = System.nanoTime() + PROGRESS_NANOS;
    private long pollsShown = keys.emptyPolls();
    private boolean finished;

    QueuedCommands(Lc4Simulator simulator) {
      machine = simulator.debugger().machine();
      commands = new CommandTask(simulator, prompt::poll, keys);
    }

    @Override
    public State runSlice(long budget) {
      State state = commands.runSlice(bench.limit(budget));
      quit |= commands.hasQuit();
      if (state == State.DONE) {
        finished = !quit;
        return state;
      }
      bench.sliceEnded();
      if (System.nanoTime() - progressDue >= 0) {
        showProgress(state);
      }
      for (Runnable request = requests.poll(); request != null; request = requests.poll()) {
        request.run();
        if (quit || bench.builds() != build) {
          return State.DONE;
        }
      }
      return state;
    }

    private void showProgress(State state) {
      boolean wantsKey = state == State.WAITING && keys.emptyPolls() > pollsShown;
      view.showProgress(
          new MachineState(machine),
          wantsKey ? "Waiting for a key: type in the console" : "Running");
      bench.checkFiles();
      pollsShown = keys.emptyPolls();
      progressDue = System.nanoTime() + LATER_PROGRESS_NANOS;
    }
  }

  /** Answers the prompt, which asks from its own thread. */
  private final class PromptOwner implements Prompt.Owner {
    @Override
    public List<String> completions(String line) {
      return controller
          .completions(line)
          .completeOnTimeout(List.of(), COMPLETION_MILLIS, TimeUnit.MILLISECONDS)
          .join();
    }

    @Override
    public boolean hasWindow() {
      return true;
    }

    @Override
    public void lineAbandoned() {
      controller.stop();
    }
  }

  @SuppressWarnings("ConstantValue") // The first build reports before the prompt is open.
  private boolean isEditingLine() {
    return prompt != null && prompt.isEditingLine();
  }

  private boolean keysMayCome() {
    return prompt.keysMayCome();
  }

  @Override
  public boolean lacksProgram() {
    return bench.lacksProgram();
  }

  @Override
  public Lc4Simulator simulator() {
    return bench.simulator();
  }

  @Override
  public boolean endedByInterrupt() {
    return prompt.endedByInterrupt();
  }

  @Override
  public void close() {
    try (output;
        prompt) {
      bench.simulator().close();
    }
  }
}
