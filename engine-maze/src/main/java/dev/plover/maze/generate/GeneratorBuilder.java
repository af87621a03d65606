package dev.plover.maze.generate;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.plover.api.maze.MazeAlgorithm;
import dev.plover.api.maze.MazeGenerator;
import dev.plover.maze.grid.Size;

/** Checks each setting as it is given. */
public final class GeneratorBuilder implements MazeGenerator.Builder {
  private final Size size;
  private MazeAlgorithm algorithm = MazeAlgorithm.BACKTRACKER;
  private double loops;
  private int minDistance;
  private boolean farthestEnds;

  public GeneratorBuilder(int width, int height) {
    size = new Size(width, height);
  }

  @Override
  public MazeGenerator.Builder algorithm(MazeAlgorithm algorithm) {
    this.algorithm = requireNonNull(algorithm, "algorithm");
    return this;
  }

  @Override
  public MazeGenerator.Builder loops(double share) {
    checkArgument(share >= 0 && share <= 1, "the share of loops is from 0 to 1, but got %s", share);
    loops = share;
    return this;
  }

  @Override
  public MazeGenerator.Builder minDistance(int steps) {
    checkArgument(steps >= 1, "the minimum distance is at least 1, but got %s", steps);
    checkArgument(
        steps < size.cells(),
        "a distance of %s is impossible: no route in a %s maze is longer than %s",
        steps,
        size,
        size.cells() - 1);
    checkEndsCanMove();
    minDistance = steps;
    return this;
  }

  @Override
  public MazeGenerator.Builder farthestEnds(boolean farthest) {
    if (farthest) {
      checkEndsCanMove();
    }
    farthestEnds = farthest;
    return this;
  }

  private void checkEndsCanMove() {
    checkArgument(
        size.cells() <= EndPlacement.MAX_CELLS,
        "a maze of %s is over the limit of 10 million cells for placing its ends by distance",
        size);
  }

  @Override
  public MazeGenerator build() {
    return new SeededGenerator(size, algorithm, loops, new EndPlacement(minDistance, farthestEnds));
  }
}
