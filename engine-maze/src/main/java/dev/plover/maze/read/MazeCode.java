package dev.plover.maze.read;

import dev.plover.api.support.DiagnosticCode;

/** The kinds of diagnostic about a maze file. */
enum MazeCode implements DiagnosticCode {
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
  INCONSISTENT_WALL
}
