package dev.plover.api.maze;

/** The text formats that are read and written. */
public enum MazeFormat {
  /** Micromouse text: {@code o} for posts, {@code ---} and {@code |} for walls, S and G. */
  MICROMOUSE,
  /** The mms simulator's {@code .map}: micromouse text with {@code +} for posts. */
  MMS_MAP,
  /** The mms simulator's {@code .num}: x, y and four walls on each line. Marks no start or goal. */
  MMS_NUM,
  /** A character for each square: {@code #} if solid, S for the start and E for a goal. */
  GRID,
  /** A map of the Moving AI Lab's benchmarks. Marks no start or goal. */
  MOVING_AI
}
