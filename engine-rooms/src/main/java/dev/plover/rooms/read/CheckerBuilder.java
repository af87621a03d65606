package dev.plover.rooms.read;

import dev.plover.api.rooms.RoomChecker;
import dev.plover.rooms.graph.GraphRules;

/** Collects the rules to check against. */
public final class CheckerBuilder implements RoomChecker.Builder {
  private GraphRules rules = GraphRules.CLASSIC;

  @Override
  public CheckerBuilder rooms(int count) {
    rules = rules.withRooms(count);
    return this;
  }

  @Override
  public CheckerBuilder links(int min, int max) {
    rules = rules.withLinks(min, max);
    return this;
  }

  @Override
  public RoomChecker build() {
    GraphRules chosen = rules;
    return (name, files) -> GraphCheck.check(chosen, new Reporter(name, files, /* strict= */ true));
  }
}
