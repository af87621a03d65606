package dev.plover.samples.lc4.window;

import dev.plover.api.lc4.Breakpoint;
import dev.plover.api.lc4.Location;
import dev.plover.api.lc4.SourceLine;
import dev.plover.samples.lc4.session.DebugState;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the margins show: breakpoints, and where the selected call stands. */
record Markers(@Nullable DebugState state, List<Breakpoint> breakpoints, boolean running) {
  static final Markers NONE = new Markers(/* state= */ null, List.of(), /* running= */ false);

  /** Returns the selected call's place, unless the machine is running. */
  Optional<Location> current() {
    return state == null || running ? Optional.empty() : Optional.of(state.selected().location());
  }

  Palette currentFill() {
    return isInCaller() ? Palette.CALLER_FILL : Palette.CURRENT_FILL;
  }

  Glyph at(int address) {
    return glyph(candidate -> candidate == address);
  }

  Glyph at(SourceLine line) {
    return glyph(
        address -> state != null && state.listing().line(address).equals(Optional.of(line)));
  }

  private Glyph glyph(Predicate<Integer> isHere) {
    List<Breakpoint> here =
        breakpoints.stream()
            .filter(set -> !set.isWatchpoint() && set.addresses().stream().anyMatch(isHere))
            .toList();
    if (current().map(Location::address).filter(isHere).isPresent()) {
      if (!here.isEmpty()) {
        return Glyph.CURRENT_BREAKPOINT;
      }
      return isInCaller() ? Glyph.CALLER : Glyph.CURRENT;
    }
    if (here.isEmpty()) {
      return Glyph.NONE;
    }
    return here.stream().allMatch(set -> set.condition().isPresent())
        ? Glyph.CONDITIONAL
        : Glyph.BREAKPOINT;
  }

  private boolean isInCaller() {
    return state != null && state.selectedCall() > 0;
  }
}
