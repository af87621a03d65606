package dev.plover.lc4.sim;

import static java.util.stream.Collectors.joining;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.Location;
import dev.plover.api.lc4.SourceLine;
import dev.plover.lc4.debug.Debugger;
import dev.plover.lc4.debug.StopReports;
import dev.plover.lc4.debug.expression.NumberParser;
import dev.plover.lc4.runtime.BundledLibrary;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Shows where the machine is, with the line of source if its file can be read. */
final class SourceView {
  private static final int MAX_WIDTH = 200;
  private static final int LINES_BEFORE = 4;
  private static final int LINES_AFTER = 5;

  private final Debugger debugger;
  private final HostFiles files;

  SourceView(Debugger debugger, HostFiles files) {
    this.debugger = debugger;
    this.files = files;
  }

  /** Returns the next instruction's location and text, and under it the line of source. */
  String here() {
    int pc = debugger.machine().pc();
    return StopReports.instruction(pc, debugger) + "\n" + sourceAt(pc);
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

  /** Returns the lines around {@code file:line}, or those from there to the line given next. */
  String list(List<String> arguments) {
    String place = arguments.get(0);
    int colon = place.lastIndexOf(':');
    int line = NumberParser.parse(place.substring(colon + 1)).orElse(0);
    boolean around = arguments.size() == 1;
    long last = around ? (long) line + LINES_AFTER : NumberParser.parse(arguments.get(1)).orElse(0);
    if (line < 1 || last < line) {
      throw new CommandException(
          "Error: lines count from 1, as in 'list main.c:12' or 'list main.c:12 30'");
    }
    String file = recordedName(place.substring(0, colon));
    List<String> lines =
        source(file)
            .orElseThrow(() -> new CommandException("Error opening or reading file: " + file))
            .text()
            .lines()
            .toList();
    if (line > lines.size()) {
      throw new CommandException("Error: " + file + " has only " + lines.size() + " lines");
    }
    return IntStream.rangeClosed(
            around ? Math.max(1, line - LINES_BEFORE) : line, (int) Math.min(last, lines.size()))
        .mapToObj(number -> number + "\t" + shorten(lines.get(number - 1)))
        .collect(joining("\n"));
  }

  /** Returns the text of a file that line records name, if it can be read. */
  Optional<Source> source(String file) {
    try {
      return BundledLibrary.isBundled(file)
          ? BundledLibrary.recordedAs(file)
          : files.readSource(file);
    } catch (CommandException | InvalidInputException unreadable) {
      // The location names the file and line, which is all that can be said without the file.
      return Optional.empty();
    }
  }

  /** A header, or a file that is yet to be assembled, has no line records but can be listed. */
  private String recordedName(String typed) {
    return source(typed).isPresent() ? typed : debugger.sourceFile(typed);
  }

  private Optional<String> textOf(SourceLine line) {
    return source(line.file())
        .flatMap(source -> source.text().lines().skip(Math.max(0, line.line() - 1)).findFirst())
        .map(SourceView::shorten);
  }

  private static String shorten(String text) {
    return text.substring(0, Math.min(text.length(), MAX_WIDTH)).stripTrailing();
  }
}
