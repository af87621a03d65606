package dev.plover.rooms.read;

import static dev.plover.api.support.Excerpt.quote;

import dev.plover.api.Diagnostic;
import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.Source;
import dev.plover.api.rooms.RoomGraph;
import dev.plover.api.rooms.RoomType;
import dev.plover.rooms.graph.BreadthFirstSearch;
import dev.plover.rooms.graph.RoomTable;
import dev.plover.rooms.graph.TableGraph;
import dev.plover.rooms.graph.TableGraph.Origin;
import java.util.List;
import java.util.Optional;

/** Makes a graph of any set of files whose meaning is clear. */
public final class TolerantReader {
  private TolerantReader() {}

  public static RoomGraph read(String name, List<Source> files) {
    Reporter reporter = new Reporter(name, files, /* strict= */ false);
    ParsedRooms parsed = RoomSetParser.parse(reporter);
    reporter.diagnostics().throwIfErrors();
    RoomTable table = new AdjacencyTable(parsed, parsed.roomsOfType(RoomType.START_ROOM)[0]);
    int ends = table.ends().length;
    if (ends > 1) {
      String message = ends + " rooms are an END_ROOM (any of them wins)";
      reporter
          .diagnostics()
          .add(RoomCode.SEVERAL_END_ROOMS.diagnostic(Severity.WARNING, name, message));
    }
    Optional<String> obstacle = obstacle(table);
    if (obstacle.isEmpty()) {
      return new TableGraph(table, new Origin(name, reporter.diagnostics().toList(), List.of()));
    }
    // This is added as an error so that the limit on diagnostics never drops it. It is an error
    // only for start(); among the warnings it is a warning.
    String verdict = "the game cannot be won: " + obstacle.get();
    RoomCode code = ends == 0 ? RoomCode.NO_END_ROOM : RoomCode.NO_ROUTE_TO_END;
    reporter.errorInSet(code, verdict);
    List<Diagnostic> refusal = reporter.diagnostics().toList();
    Diagnostic warning = code.diagnostic(Severity.WARNING, name, verdict);
    List<Diagnostic> warnings =
        refusal.stream().map(each -> each.severity() == Severity.ERROR ? warning : each).toList();
    return new TableGraph(table, new Origin(name, warnings, refusal));
  }

  private static Optional<String> obstacle(RoomTable table) {
    if (BreadthFirstSearch.pathToEnd(table, table.start()).isPresent()) {
      return Optional.empty();
    }
    String start = "the start, " + quote(table.name(table.start()));
    boolean shutIn = table.linkCount(table.start()) == 0;
    if (table.ends().length == 0) {
      return Optional.of(
          "no room is the END_ROOM" + (shutIn ? ", and no link leads out of " + start : ""));
    }
    String end = quote(table.name(table.ends()[0]));
    return Optional.of("no links lead from " + start + ", to the end, " + end);
  }
}
