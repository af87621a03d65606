package dev.plover.samples.lc4.session;

import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Lc4Simulator;
import dev.plover.api.lc4.StackFrame;
import dev.plover.samples.lc4.session.DebugState.Call;
import dev.plover.samples.lc4.session.DebugState.Status;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a stopped simulator into a {@link DebugState}, and remembers what its last move changed.
 */
final class Inspector {
  private final VariableTree variables = new VariableTree();
  private @Nullable DebugState last;

  VariableTree variables() {
    return variables;
  }

  /** Drops what is known of the program, because another has been loaded. */
  void forget() {
    last = null;
  }

  boolean hasLines() {
    return last != null && last.listing().hasLines();
  }

  StackFrame selectedFrame(Lc4Debugger debugger) {
    List<StackFrame> frames = debugger.frames();
    return frames.get(last == null ? 0 : Math.min(last.selectedCall(), frames.size() - 1));
  }

  DebugState inspect(Lc4Simulator simulator, Status status) {
    Lc4Debugger debugger = simulator.debugger();
    MachineState now = new MachineState(debugger.machine());
    MachineState before = baselineFor(now);
    Listing listing =
        last != null && now.hasSameCode(last.machine()) ? last.listing() : new Listing(debugger);

    List<StackFrame> frames = debugger.frames();
    int selected = simulator.selectedFrame();
    List<VariableRow> rows =
        variables.rows(
            frames.get(selected),
            frames.size() - 1 - selected,
            simulator.displays(),
            debugger.globals());
    last = new DebugState(now, before, listing, calls(debugger, frames), selected, rows, status);
    return last;
  }

  /** Returns the index of the innermost frame that is in the user's own source, or else 0. */
  static int innermostOwnFrame(Lc4Debugger debugger) {
    List<Call> calls = calls(debugger, debugger.frames());
    return IntStream.range(0, calls.size())
        .filter(i -> !calls.get(i).bundled() && calls.get(i).location().sourceLine().isPresent())
        .findFirst()
        .orElse(0);
  }

  private MachineState baselineFor(MachineState now) {
    if (last != null && last.machine().instructions() == now.instructions()) {
      return last.before();
    }
    // A machine that has been loaded or restarted has not come there by a step.
    MachineState before = last == null || now.instructions() == 0 ? now : last.machine();
    variables.machineMoved(/* compare= */ before.instructions() != now.instructions());
    return before;
  }

  private static List<Call> calls(Lc4Debugger debugger, List<StackFrame> frames) {
    Set<String> own = Set.copyOf(debugger.sourceFiles());
    return frames.stream()
        .map(
            frame ->
                new Call(
                    frame.name(),
                    frame.location(),
                    frame
                        .location()
                        .sourceLine()
                        .filter(line -> !own.contains(line.file()))
                        .isPresent()))
        .toList();
  }
}
