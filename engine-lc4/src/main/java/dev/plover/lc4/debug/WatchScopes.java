package dev.plover.lc4.debug;

import static java.util.stream.Collectors.toSet;

import dev.plover.api.lc4.Breakpoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The watchpoints on local variables, each with the least depth of calls at which it exists. */
final class WatchScopes {
  private record WatchScope(Watchpoint watchpoint, int depth) {}

  private final List<WatchScope> scopes = new ArrayList<>();
  private int minDepth;

  /** Finds the frame of each watchpoint among the calls in progress, given innermost first. */
  WatchScopes(List<Watchpoint> watchpoints, List<CallSite> calls) {
    // A call that the debugger made hides the frames that it interrupted.
    boolean complete = calls.isEmpty() || !calls.get(calls.size() - 1).isInjected();
    for (Watchpoint watchpoint : watchpoints) {
      CallSite owner = watchpoint.owner();
      if (owner != null) {
        int depth = 1;
        while (depth <= calls.size() && !calls.get(calls.size() - depth).matches(owner)) {
          depth++;
        }
        if (depth <= calls.size() || complete) {
          scopes.add(new WatchScope(watchpoint, depth));
          minDepth = Math.max(minDepth, depth);
        }
      }
    }
  }

  /** Returns the least depth at which all of the variables exist. */
  int minDepth() {
    return minDepth;
  }

  /** Removes the watchpoints whose variables do not exist at a depth, and returns them. */
  List<Breakpoint> endAt(int depth, BreakpointTable table) {
    Set<Integer> ids =
        scopes.stream()
            .filter(scope -> scope.depth > depth)
            .map(scope -> scope.watchpoint.id())
            .collect(toSet());
    scopes.removeIf(scope -> scope.depth > depth);
    minDepth = scopes.stream().mapToInt(WatchScope::depth).max().orElse(0);
    List<Breakpoint> ended = table.all().stream().filter(set -> ids.contains(set.id())).toList();
    ids.forEach(table::remove);
    return ended;
  }
}
