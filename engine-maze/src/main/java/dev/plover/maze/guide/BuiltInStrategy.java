package dev.plover.maze.guide;

import dev.plover.api.maze.GuideStrategy;
import java.util.function.Supplier;

/**
 * A strategy that comes with Plover. A saved guide is its answers, so neither search may ever
 * change what it says: a better one needs a new name.
 */
public final class BuiltInStrategy implements GuideStrategy {
  public static final GuideStrategy TEXTBOOK = new BuiltInStrategy("textbook", TextbookSearch::new);
  public static final GuideStrategy MAPPING = new BuiltInStrategy("mapping", MappingSearch::new);

  private final String name;
  private final Supplier<Search> searches;

  private BuiltInStrategy(String name, Supplier<Search> searches) {
    this.name = name;
    this.searches = searches;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Search begin() {
    return searches.get();
  }

  @Override
  public String toString() {
    return name;
  }
}
