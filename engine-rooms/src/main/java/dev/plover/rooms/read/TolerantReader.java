package dev.plover.rooms.read;

import static dev.plover.api.support.Excerpt.quote;

import dev.plover.api.Diagnostic;
import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.Source;
import dev.plover.api.rooms.RoomGraph;
import dev.plover.api.rooms.RoomType;
import dev.plover.rooms.graph.RoomTable;
import dev.plover.rooms.graph.Search;
import dev.plover.rooms.graph.TableGraph;
import dev.plover.rooms.graph.TableGraph.Remarks;
import java.util.List;
import java.util.Optional;

/** Makes a graph of any set of files whose meaning is clear. */
public final class TolerantReader {
  private TolerantReader() {}

  public static RoomGraph read(String name, List<Source> files) {
    Findings findings = new Findings(name, files, /* strict= */ false);
    Roster roster = Survey.take(findings);
    findings.diagnostics().throwIfErrors();
    RoomTable table = new ListedTable(roster, roster.roomsOfType(RoomType.START_ROOM)[0]);
    int ends = table.ends().length;
    if (ends > 1) {
      String message = ends + " rooms are an END_ROOM (any of them wins)";
      findings.diagnostics().add(Diagnostic.of(Severity.WARNING, name, message));
    }
    Optional<String> obstacle = obstacle(table);
    if (obstacle.isEmpty()) {
      return new TableGraph(table, new Remarks(name, findings.diagnostics().toList(), List.of()));
    }
    // As an error the verdict outlasts any number of warnings, though it stops only a game.
    String verdict = "the game cannot be won: " + obstacle.get();
    findings.errorInSet(verdict);
    List<Diagnostic> refusal = findings.diagnostics().toList();
    Diagnostic warning = Diagnostic.of(Severity.WARNING, name, verdict);
    List<Diagnostic> warnings =
        refusal.stream().map(each -> each.severity() == Severity.ERROR ? warning : each).toList();
    return new TableGraph(table, new Remarks(name, warnings, refusal));
  }

  private static Optional<String> obstacle(RoomTable table) {
    if (Search.pathToEnd(table, table.start()).isPresent()) {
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
