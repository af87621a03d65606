package dev.plover.rooms.read;

import dev.plover.api.Diagnostic;
import dev.plover.api.Source;
import dev.plover.api.rooms.RoomChecker;
import dev.plover.api.rooms.RoomReport;
import dev.plover.rooms.graph.GraphRules;
import java.util.List;

/** Collects the rules to check against. */
public final class CheckerBuilder implements RoomChecker.Builder {
  private GraphRules rules = GraphRules.CLASSIC;
  private boolean linksGiven;

  @Override
  public CheckerBuilder rooms(int count) {
    rules = rules.withRooms(count);
    return this;
  }

  @Override
  public CheckerBuilder links(int min, int max) {
    rules = rules.withLinks(min, max);
    linksGiven = true;
    return this;
  }

  @Override
  public RoomChecker build() {
    return new StrictChecker(rules, linksGiven ? rules : rules.withGridLinks());
  }

  private record StrictChecker(GraphRules offGrid, GraphRules onGrid) implements RoomChecker {
    @Override
    public List<Diagnostic> check(String name, List<Source> files) {
      return report(name, files).diagnostics();
    }

    @Override
    public RoomReport report(String name, List<Source> files) {
      return GraphCheck.check(offGrid, onGrid, new Reporter(name, files, /* strict= */ true));
    }
  }
}
