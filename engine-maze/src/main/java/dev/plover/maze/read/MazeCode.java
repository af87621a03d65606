package dev.plover.maze.read;

import dev.plover.api.support.DiagnosticCode;

/** The kinds of diagnostic about a maze file. */
public enum MazeCode implements DiagnosticCode {
  EMPTY_MAZE_FILE,
  UNKNOWN_MAZE_FORMAT,
  UNEXPECTED_MAZE_CHARACTER,
  AMBIGUOUS_TAB,
  BLANK_ROW_SKIPPED,
  SECOND_START,
  BAD_MAP_HEADER,
  WRONG_ROW_LENGTH,
  /** A row is missing, or there is one too many. */
  WRONG_ROW_COUNT,
  UNEVEN_POSTS,
  OUTER_GAP_CLOSED,
  /** A line of an mms num file is not six numbers in range. */
  BAD_CELL_LINE,
  DUPLICATE_CELL,
  MISSING_CELL,
  /** Two cells disagree about the wall between them. */
  INCONSISTENT_WALL,
  /** A title or a line of numbers above the maze is not part of it. */
  HEADER_SKIPPED,
  /** The size above the maze is not the maze's. */
  HEADER_SIZE_MISMATCH,
  ASSUMED_WALL,
  ASSUMED_FLOOR,
  ASSUMED_SEPARATOR,
  ASSUMED_FORMAT,
  ASSUMED_START,
  ASSUMED_GOAL,
  AMBIGUOUS_WALL,
  AMBIGUOUS_GOAL,
  /** The ends were to be the gaps in the border, but there are not two. */
  WRONG_GAP_COUNT
}
