package dev.plover.script.model;

import dev.plover.api.support.DiagnosticCode;

/** The kinds of diagnostic about a game script. */
public enum ScriptCode implements DiagnosticCode {
  // Errors.
  SYNTAX_ERROR,
  UNEXPECTED_CHARACTER,
  UNCLOSED_TEXT,
  UNCLOSED_COMMENT,
  UNKNOWN_DIRECTION,
  UNDECLARED_NAME,
  DUPLICATE_NAME,
  DUPLICATE_FIELD,
  LISTED_TWICE,
  UNLISTED_ACTION,
  MISSING_DESCRIPTION,
  MISSING_START_ROOM,
  MISSING_PRIZE,

  // Warnings.
  ACTION_LISTED_TWICE,
  ITEM_IN_TWO_ROOMS,
  UNREACHABLE_ROOM,
  UNOBTAINABLE_ITEM,
  UNUSED_ACTION,
  UNUSED_FLAG,
  FLAG_NEVER_SET,
  CONFLICTING_GEOMETRY,
  GOAL_OUT_OF_REACH,
  DEAD_END,

  // Why a game cannot be won: the error, and the notes that follow its causes back.
  UNWINNABLE,
  BLOCKER
}
