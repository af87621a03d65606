package dev.plover.lc4.sim;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.Location;
import dev.plover.api.lc4.SourceLine;
import dev.plover.lc4.debug.Debugger;
import dev.plover.lc4.debug.StopReports;
import dev.plover.lc4.runtime.BundledLibrary;
import java.util.List;
import java.util.Optional;

/** Shows where the machine is, with the line of source if its file can be read. */
final class SourceView {
  private static final int MAX_WIDTH = 200;

  private final Debugger debugger;
  private final HostFiles files;

  SourceView(Debugger debugger, HostFiles files) {
    this.debugger = debugger;
    this.files = files;
  }

  /** Returns the next instruction's location and text, and under it the line of source. */
  String here() {
    int pc = debugger.machine().pc();
    return StopReports.instruction(debugger.locate(pc), debugger.machine()) + "\n" + sourceAt(pc);
  }

  /** Returns the numbered line of source for an address, or "" if it is not to be had. */
  String sourceAt(int address) {
    return debugger
        .locate(address)
        .sourceLine()
        .flatMap(line -> textOf(line).map(text -> line.line() + "\t" + text))
        .orElse("");
  }

  String backtrace() {
    List<Location> frames = debugger.backtrace();
    List<String> calls = StopReports.calls(frames.subList(1, frames.size()));
    return frames.get(0) + "\n" + String.join("\n", calls);
  }

  private Optional<String> textOf(SourceLine line) {
    try {
      Optional<Source> source =
          BundledLibrary.isBundled(line.file())
              ? BundledLibrary.recordedAs(line.file())
              : files.readSource(line.file());
      return source
          .map(Source::text)
          .flatMap(text -> text.lines().skip(Math.max(0, line.line() - 1)).findFirst())
          .map(text -> text.substring(0, Math.min(text.length(), MAX_WIDTH)).stripTrailing());
    } catch (CommandException | InvalidInputException unreadable) {
      // The location names the file and line, which is all that can be said without the file.
      return Optional.empty();
    }
  }
}
