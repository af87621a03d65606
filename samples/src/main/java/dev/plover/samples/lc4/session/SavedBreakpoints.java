package dev.plover.samples.lc4.session;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.Breakpoint;
import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Lc4Simulator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Carries breakpoints over a rebuild. One on a line follows its text, if that has moved. */
final class SavedBreakpoints {
  private static final Pattern FILE_AND_LINE = Pattern.compile("(.+):(\\d{1,9})");

  /**
   * A breakpoint and the debugger that had it.
   *
   * @param source the file that its place names, as it was then, or null if the place is no line
   */
  private record Saved(
      Breakpoint breakpoint, Lc4Debugger debugger, @Nullable Source source, int line) {}

  private final List<Saved> saved = new ArrayList<>();

  /** Adds a debugger's breakpoints to those that a failed build may have left waiting. */
  void save(Lc4Debugger debugger, OpenSources sources) {
    for (Breakpoint breakpoint : debugger.breakpoints()) {
      Matcher place = FILE_AND_LINE.matcher(breakpoint.place());
      Source source = place.matches() ? sources.get(place.group(1)).orElse(null) : null;
      saved.add(
          new Saved(
              breakpoint, debugger, source, source == null ? 0 : Integer.parseInt(place.group(2))));
    }
  }

  void clear() {
    saved.clear();
  }

  /** Sets them again, but for any that the script has set. Those that cannot be set get a note. */
  void restore(Lc4Simulator simulator, Consumer<String> notes) {
    Lc4Debugger debugger = simulator.debugger();
    for (Saved old : saved) {
      String place = placeNow(old, simulator);
      try {
        if (debugger.breakpoints().stream()
            .noneMatch(set -> isSame(set, old.breakpoint(), place))) {
          set(debugger, old, place);
        }
      } catch (InvalidInputException e) {
        notes.accept(
            "Dropped the breakpoint at " + place + ": " + e.diagnostics().get(0).message());
      }
    }
    saved.clear();
  }

  private static boolean isSame(Breakpoint set, Breakpoint old, String place) {
    return set.place().equals(place)
        && set.isWatchpoint() == old.isWatchpoint()
        && set.condition().equals(old.condition());
  }

  @SuppressWarnings("ReferenceEquality") // Only the very debugger can reinstate its breakpoint.
  private static void set(Lc4Debugger debugger, Saved old, String place) {
    Breakpoint breakpoint = old.breakpoint();
    if (old.debugger() == debugger && place.equals(breakpoint.place())) {
      debugger.reinstate(breakpoint);
    } else if (breakpoint.isWatchpoint()) {
      debugger.watch(debugger.frames().get(0).evaluate(place), /* loadsToo= */ false);
    } else {
      breakpoint
          .condition()
          .ifPresentOrElse(
              condition -> setWithCondition(debugger, place, condition),
              () -> debugger.breakAt(place));
    }
  }

  /** A condition is C if it followed {@code when}, and is about words if it followed {@code if}. */
  private static void setWithCondition(Lc4Debugger debugger, String place, String condition) {
    try {
      debugger.breakAt(place, condition);
    } catch (InvalidInputException notC) {
      try {
        debugger.addBreakpoint(place, condition);
      } catch (InvalidInputException notWords) {
        throw notC;
      }
    }
  }

  private static String placeNow(Saved old, Lc4Simulator simulator) {
    Source then = old.source();
    if (then == null) {
      return old.breakpoint().place();
    }
    String now = simulator.source(then.name()).orElse(then).text();
    return then.name()
        + ":"
        + movedLine(then.text().lines().toList(), now.lines().toList(), old.line());
  }

  /**
   * Returns where a line has gone in an edited file. Outside the edited stretch that is exact.
   * Inside, it is the line with the same text whose neighbors agree most, or else the same number.
   */
  static int movedLine(List<String> before, List<String> after, int line) {
    int index = line - 1;
    if (index >= before.size() || run(before, 0, after, 0, 1) > index) {
      return line;
    }
    if (run(before, before.size() - 1, after, after.size() - 1, -1) >= before.size() - index) {
      return line + after.size() - before.size();
    }
    Comparator<Integer> likeness =
        Comparator.<Integer>comparingInt(
                at -> run(before, index, after, at, 1) + run(before, index, after, at, -1))
            .thenComparingInt(at -> -Math.abs(at - index));
    return IntStream.range(0, after.size())
            .filter(at -> after.get(at).strip().equals(before.get(index).strip()))
            .boxed()
            .max(likeness)
            .orElse(index)
        + 1;
  }

  /** Counts the lines that agree, going in one direction from a line of each text. */
  private static int run(List<String> a, int i, List<String> b, int j, int direction) {
    int count = 0;
    for (int x = i, y = j;
        x >= 0 && y >= 0 && x < a.size() && y < b.size() && a.get(x).equals(b.get(y));
        x += direction, y += direction) {
      count++;
    }
    return count;
  }
}
