package dev.plover.rooms.read;

import dev.plover.api.support.DiagnosticCode;

/** The kinds of diagnostic about room files. Each is one rule that a set can break. */
enum RoomCode implements DiagnosticCode {
  // One file.
  STRAY_FILE,
  UNKNOWN_LINE,
  BLANK_LINE,
  TRAILING_WHITESPACE,
  /** A line is understood, but is not spelled, spaced or numbered as the format has it. */
  LINE_FORMAT,
  LINE_ORDER,
  SEVERAL_ROOMS_IN_FILE,

  // One room.
  MISSING_ROOM_NAME,
  ROOM_NAME_TOO_LONG,
  ROOM_NAME_CHARACTERS,
  DUPLICATE_ROOM_NAME,
  /** The same room, with the same type and links, is given again. */
  DUPLICATE_ROOM,
  MISSING_ROOM_TYPE,
  UNKNOWN_ROOM_TYPE,
  REPEATED_ROOM_TYPE,
  CONFLICTING_ROOM_TYPE,

  // Links.
  LINK_COUNT,
  EMPTY_LINK,
  LINK_TO_MISSING_ROOM,
  SELF_LINK,
  REPEATED_LINK,
  ONE_WAY_LINK,

  // The set.
  NO_ROOMS,
  ROOM_COUNT,
  NO_START_ROOM,
  SEVERAL_START_ROOMS,
  NO_END_ROOM,
  SEVERAL_END_ROOMS,
  UNREACHABLE_ROOM,
  NO_ROUTE_TO_END,

  // Places.
  BAD_PLACE,
  /** A room has no place or shares one, or a link joins places that do not adjoin. */
  NOT_A_GRID,
  NEWER_PLACES
}
