package dev.plover.lc4.sim;

import dev.plover.api.lc4.Lc4Simulator.Status;
import dev.plover.api.lc4.Location;
import dev.plover.api.lc4.Profile;
import dev.plover.lc4.debug.Debugger;
import dev.plover.lc4.debug.Profiler;
import dev.plover.lc4.runtime.BundledLibrary;
import dev.plover.lc4.sim.OperandParser.AddressRange;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;

/** The {@code profile} command. */
final class ProfileCommand {
  private final Debugger debugger;
  private final Replies replies;
  private long from;

  ProfileCommand(Debugger debugger, Replies replies) {
    this.debugger = debugger;
    this.replies = replies;
  }

  void restart() {
    from = debugger.machine().instructions();
  }

  Job report() {
    Profiler profiler = debugger.profiler(from);
    return budget -> {
      Optional<Profile> profile = profiler.run(budget);
      profile.ifPresent(this::print);
      return new Job.Progress(profile.isPresent() ? Status.IDLE : Status.RUNNING, budget);
    };
  }

  private void print(Profile profile) {
    String since = profile.start() == 0 ? "" : ", from instruction " + profile.start() + " on";
    replies.print("Instructions run: " + profile.instructions() + since);
    profile
        .byFunction()
        .forEach(
            (name, count) -> {
              double share = 100.0 * count / profile.instructions();
              replies.print(
                  String.format(Locale.ROOT, "%12d %5.1f%%  %s", count, share, spelled(name)));
            });
    List<Location> idle = profile.neverRan().stream().filter(at -> !isBundled(at)).toList();
    int bundled = profile.neverRan().size() - idle.size();
    replies.print(
        "Instructions that never ran: "
            + idle.size()
            + (bundled == 0 ? "" : ", and " + bundled + " in the bundled library"));
    int first = 0;
    for (int next = 1; next <= idle.size(); next++) {
      if (next == idle.size() || !areAdjacent(idle.get(next - 1), idle.get(next))) {
        replies.print("  " + describe(idle.get(first), idle.get(next - 1)));
        first = next;
      }
    }
  }

  private static boolean isBundled(Location location) {
    return location.sourceLine().filter(line -> BundledLibrary.isBundled(line.file())).isPresent();
  }

  private static boolean areAdjacent(Location a, Location b) {
    return b.address() == a.address() + 1 && a.function().equals(b.function());
  }

  /** A profile knows a function by its label, which is not how C spells it. */
  private String spelled(String label) {
    OptionalInt address = debugger.machine().addressOf(label);
    return address.isPresent() ? debugger.locate(address.getAsInt()).label().orElse(label) : label;
  }

  private String describe(Location first, Location last) {
    String text = new AddressRange(first.address(), last.address()).toString();
    text += first.function().map(name -> " in " + spelled(name)).orElse("");
    text += first.sourceLine().map(line -> " at " + line).orElse("");
    if (first.sourceLine().isPresent() && last.sourceLine().isPresent()) {
      int lastLine = last.sourceLine().get().line();
      text += lastLine > first.sourceLine().get().line() ? "-" + lastLine : "";
    }
    return text;
  }
}
