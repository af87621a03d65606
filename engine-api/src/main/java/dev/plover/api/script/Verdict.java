package dev.plover.api.script;

/** Whether a game can be won. */
public enum Verdict {
  /** A walkthrough was played to a win. */
  WINNABLE,
  /** No sequence of choices wins. */
  UNWINNABLE,
  /** The search ran out of budget before it could tell. */
  UNKNOWN
}
