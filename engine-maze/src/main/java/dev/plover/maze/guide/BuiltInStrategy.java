package dev.plover.maze.guide;

import com.google.common.collect.ImmutableList;
import dev.plover.api.maze.Briefing;
import dev.plover.api.maze.GuideStrategy;
import java.util.Optional;
import java.util.function.Function;

/**
 * The strategies that come with Plover. A saved guide is its answers, so no search may ever change
 * what it says: a better one needs a new name.
 */
public final class BuiltInStrategy implements GuideStrategy {
  public static final GuideStrategy TEXTBOOK =
      new BuiltInStrategy("textbook", unused -> new TextbookSearch());
  public static final GuideStrategy MAPPING =
      new BuiltInStrategy("mapping", unused -> new MappingSearch());
  public static final GuideStrategy WALL_FOLLOWER =
      new BuiltInStrategy("wall-follower", unused -> new WallFollowerSearch());
  public static final GuideStrategy FLOOD_FILL =
      new BuiltInStrategy(
          "flood-fill",
          briefing ->
              new FloodFillSearch(
                  briefing.orElseThrow(
                      () ->
                          new IllegalArgumentException(
                              "flood-fill must be told the maze's size, start and goals"))));

  static final ImmutableList<GuideStrategy> ALL =
      ImmutableList.of(TEXTBOOK, MAPPING, WALL_FOLLOWER, FLOOD_FILL);

  private final String name;
  private final Function<Optional<Briefing>, Search> searches;

  private BuiltInStrategy(String name, Function<Optional<Briefing>, Search> searches) {
    this.name = name;
    this.searches = searches;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Search begin() {
    return searches.apply(Optional.empty());
  }

  @Override
  public Search begin(Briefing briefing) {
    return searches.apply(Optional.of(briefing));
  }

  @Override
  public String toString() {
    return name;
  }
}
