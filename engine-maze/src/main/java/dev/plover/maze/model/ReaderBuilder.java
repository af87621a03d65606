package dev.plover.maze.model;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import dev.plover.api.maze.MazeFormat;
import dev.plover.api.maze.MazeReader;
import dev.plover.maze.read.ReadOptions;
import org.jspecify.annotations.Nullable;

/** Checks each of a reader's settings as it is given. */
public final class ReaderBuilder implements MazeReader.Builder {
  private @Nullable Character wall;
  private @Nullable Character start;
  private @Nullable Character goal;
  private boolean endsAtGaps;
  private @Nullable MazeFormat format;

  @Override
  public MazeReader.Builder wall(char character) {
    wall = visible("wall", character);
    return this;
  }

  @Override
  public MazeReader.Builder start(char character) {
    start = visible("start", character);
    return this;
  }

  @Override
  public MazeReader.Builder goal(char character) {
    goal = visible("goal", character);
    return this;
  }

  @Override
  public MazeReader.Builder endsAtGaps(boolean atGaps) {
    endsAtGaps = atGaps;
    return this;
  }

  @Override
  public MazeReader.Builder format(MazeFormat format) {
    this.format = requireNonNull(format, "format");
    return this;
  }

  @Override
  public MazeReader build() {
    ReadOptions options = new ReadOptions(wall, start, goal, endsAtGaps, format);
    return parts -> GridMaze.read(parts, options);
  }

  private static char visible(String role, char character) {
    checkArgument(
        !CharMatcher.whitespace().matches(character), "the %s cannot be white space", role);
    return character;
  }
}
