package dev.plover.samples.lc4.session;

import dev.plover.api.InvalidInputException;
import dev.plover.api.lc4.Breakpoint;
import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.SourceLine;
import dev.plover.api.lc4.Variable;
import dev.plover.samples.lc4.display.KeyQueue;
import dev.plover.samples.lc4.prompt.CommandCompleter;
import dev.plover.samples.lc4.prompt.Prompt;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/**
 * What the window can ask of its session. Any thread may call these methods: each posts a request
 * and returns, and the outcome reaches the {@link DebugView}.
 */
public final class DebugController {
  private final Workbench bench;
  private final Presenter presenter;
  private final DebugView view;
  private final Executor simulatorThread;
  private final Runnable quit;
  private final boolean beganChecked;

  DebugController(Workbench bench, DebugView view, Executor simulatorThread, Runnable quit) {
    this.bench = bench;
    this.presenter = bench.presenter();
    this.view = view;
    this.simulatorThread = simulatorThread;
    this.quit = quit;
    beganChecked = bench.isChecked();
  }

  /** Carries out a line as the prompt would. */
  public void submit(String line) {
    post(
        () -> {
          boolean waits = bench.isBusy() && !Prompt.isStop(line);
          bench.submit(line);
          if (waits) {
            view.log(DebugView.LogKind.NOTE, "This waits until the run ends, and Stop drops it.");
          }
        });
  }

  /** Runs the machine unless it is running. Without line records, it goes by instruction. */
  public void move(Move move, boolean byLine) {
    post(() -> bench.whenLoaded(() -> begin(move, byLine)));
  }

  private void begin(Move move, boolean byLine) {
    if (!bench.isBusy() && (presenter.mayRun() || !move.isForward())) {
      presenter.preferOwnFrame(byLine);
      bench.submit(move.command(byLine && presenter.hasLines()));
    }
  }

  public void stop() {
    post(() -> bench.simulator().interrupt());
  }

  public void restart() {
    post(
        () -> {
          bench.simulator().interrupt();
          bench.clearDevices();
          bench.submit("restart");
        });
  }

  public void open(BuildTarget target) {
    post(() -> bench.open(target));
  }

  public void rebuild() {
    post(bench::rebuild);
  }

  /** Returns whether the sitting began with {@code --check}. */
  public boolean beganChecked() {
    return beganChecked;
  }

  /** Turns {@code --check} on or off, which takes a rebuild. */
  public void setChecked(boolean checked) {
    post(() -> bench.setChecked(checked));
  }

  public void quit() {
    post(quit);
  }

  /** Gives keys to the program. */
  public KeyQueue keys() {
    return bench.keys();
  }

  /** Sets a breakpoint at a place, or removes those that are there. This works during a run too. */
  public void toggleBreakpoint(String place) {
    changeBreakpoints(
        debugger -> {
          List<Integer> addresses = debugger.addressesOf(place);
          List<Breakpoint> there =
              debugger.breakpoints().stream()
                  .filter(
                      set ->
                          !set.isWatchpoint() && !Collections.disjoint(set.addresses(), addresses))
                  .toList();
          if (there.isEmpty()) {
            debugger.breakAt(place);
          }
          there.forEach(debugger::remove);
        });
  }

  public void remove(Breakpoint breakpoint) {
    changeBreakpoints(debugger -> debugger.remove(breakpoint));
  }

  /** Makes runs stop when the variable of a row is stored to. */
  public void watch(VariableRow row) {
    changeVariable(row, variable -> debugger().watch(variable, /* loadsToo= */ false));
  }

  public void setVariable(VariableRow row, String expression) {
    changeVariable(row, variable -> variable.set(expression));
  }

  /** Opens or closes a row of the tree of variables. */
  public void toggle(VariableRow row) {
    whileStopped(() -> presenter.variables().toggle(row.path()));
  }

  public void selectFrame(int index) {
    whileStopped(
        () -> {
          if (index < debugger().frames().size()) {
            bench.simulator().selectFrame(index);
          }
        });
  }

  public void setRegister(Register register, String expression) {
    whileStopped(
        () -> register.write(debugger().machine(), presenter.valueOf(debugger(), expression)));
  }

  public void setMemory(int address, String expression) {
    whileStopped(
        () -> debugger().machine().setMemory(address, presenter.valueOf(debugger(), expression)));
  }

  /** Shows the memory at the address that an expression gives, and follows it as that changes. */
  public void follow(String expression) {
    post(() -> presenter.follow(debugger(), expression));
  }

  public void showAddress(int address) {
    post(() -> presenter.goTo(address));
  }

  /** Opens a file and turns to a line of it. */
  public void showLine(SourceLine line) {
    post(() -> presenter.showLine(bench.simulator(), line));
  }

  /** Returns the commands, labels or files that could finish the last word of a line. */
  public CompletableFuture<List<String>> completions(String line) {
    return CompletableFuture.supplyAsync(
        () ->
            new CommandCompleter(bench.simulator()::completions, bench.workspace())
                .candidates(line),
        simulatorThread);
  }

  private void changeBreakpoints(Consumer<Lc4Debugger> change) {
    post(
        () -> {
          change.accept(debugger());
          view.showBreakpoints(debugger().breakpoints());
        });
  }

  private void changeVariable(VariableRow row, Consumer<Variable> change) {
    whileStopped(() -> presenter.variables().variableAt(row.path()).ifPresent(change));
  }

  private void whileStopped(Runnable change) {
    post(
        () -> {
          if (bench.isBusy()) {
            view.showRefusal("Stop the program first");
          } else {
            change.run();
            bench.showStop();
          }
        });
  }

  private void post(Runnable request) {
    simulatorThread.execute(
        () -> {
          try {
            if (bench.hasUnshownStop() && !bench.isBusy()) {
              bench.showStop();
            }
            request.run();
          } catch (InvalidInputException e) {
            view.showRefusal(e.diagnostics().get(0).message());
          }
        });
  }

  private Lc4Debugger debugger() {
    return bench.simulator().debugger();
  }
}
