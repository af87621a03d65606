package dev.plover.rooms.generate;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plover.api.rooms.RoomGraphGenerator;
import dev.plover.rooms.graph.GraphRules;
import java.util.List;

/** Refuses a bad value where it is passed, and a bad combination in {@link #build}. */
public final class GeneratorBuilder implements RoomGraphGenerator.Builder {
  private GraphRules rules = GraphRules.CLASSIC;
  private NameList names = NameList.CLASSIC;
  private int minDistance = 1;
  private boolean linksGiven;
  private boolean onGrid;

  @Override
  public GeneratorBuilder rooms(int count) {
    rules = rules.withRooms(count);
    return this;
  }

  @Override
  public GeneratorBuilder links(int min, int max) {
    rules = rules.withLinks(min, max);
    linksGiven = true;
    return this;
  }

  @Override
  public GeneratorBuilder names(List<String> names) {
    this.names = new NameList(names);
    return this;
  }

  @Override
  public GeneratorBuilder minDistance(int steps) {
    checkArgument(steps >= 1, "the minimum distance is at least 1, but got %s", steps);
    minDistance = steps;
    return this;
  }

  @Override
  public GeneratorBuilder grid(boolean onGrid) {
    this.onGrid = onGrid;
    return this;
  }

  @Override
  public RoomGraphGenerator build() {
    if (onGrid) {
      GraphRules chosen = linksGiven ? rules : rules.withGridLinks();
      Feasibility.requireOnGrid(chosen, minDistance);
      return new GridGenerator(chosen, minDistance, names);
    }
    Feasibility.require(rules, minDistance);
    return new SeededGenerator(rules, minDistance, names);
  }
}
