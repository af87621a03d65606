package dev.plover.rooms.read;

import dev.plover.api.rooms.RoomChecker;
import dev.plover.rooms.graph.Rules;

/** Collects the rules to mark against. */
public final class CheckerBuilder implements RoomChecker.Builder {
  private Rules rules = Rules.CLASSIC;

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
    Rules chosen = rules;
    return (name, files) -> GraphCheck.check(chosen, new Findings(name, files, /* strict= */ true));
  }
}
