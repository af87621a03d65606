package dev.plover.rooms.read;

import static dev.plover.rooms.read.Findings.quote;

import dev.plover.api.Diagnostic;
import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.Source;
import dev.plover.api.rooms.RoomGraph;
import dev.plover.api.rooms.RoomType;
import dev.plover.rooms.graph.RoomTable;
import dev.plover.rooms.graph.Search;
import dev.plover.rooms.graph.TableGraph;
import dev.plover.rooms.graph.TableGraph.Remarks;
import java.util.ArrayList;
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
    List<Diagnostic> found = findings.diagnostics().toList();
    Optional<String> obstacle = obstacle(table);
    if (obstacle.isEmpty()) {
      return new TableGraph(table, new Remarks(name, found, List.of()));
    }
    String message = "the game cannot be won: " + obstacle.get();
    return new TableGraph(
        table,
        new Remarks(
            name,
            followedBy(found, Diagnostic.of(Severity.WARNING, name, message)),
            followedBy(found, Diagnostic.of(Severity.ERROR, name, message))));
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

  /** The verdict comes after the capped list, so that no number of warnings can hide it. */
  private static List<Diagnostic> followedBy(List<Diagnostic> found, Diagnostic verdict) {
    List<Diagnostic> all = new ArrayList<>(found);
    all.add(verdict);
    return List.copyOf(all);
  }
}
