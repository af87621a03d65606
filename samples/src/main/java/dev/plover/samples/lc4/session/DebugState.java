package dev.plover.samples.lc4.session;

import dev.plover.api.lc4.Location;
import java.util.List;

/**
 * All that the window shows of a machine that has stopped.
 *
 * @param before the machine before its last move, for marking what that changed
 * @param calls the call stack, innermost first, and never empty
 * @param selectedCall the index of the call whose variables these are
 * @param variables the visible rows of the tree of variables
 */
public record DebugState(
    MachineState machine,
    MachineState before,
    Listing listing,
    List<Call> calls,
    int selectedCall,
    List<VariableRow> variables,
    Status status) {
  /**
   * One frame of the call stack.
   *
   * @param bundled whether it is in the bundled library or operating system
   */
  public record Call(String name, Location location, boolean bundled) {}

  /**
   * Why the machine stands where it does.
   *
   * @param mayRun whether running forwards makes sense
   */
  public record Status(String text, boolean mayRun) {}

  public Call selected() {
    return calls.get(selectedCall);
  }
}
