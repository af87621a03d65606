package dev.plover.api.support;

/** The kinds of diagnostic that all engines share. */
public enum CommonCode implements DiagnosticCode {
  /** An input, or what would be made of it, is past a documented limit. */
  TOO_LARGE,
  /** A search ran out of its budget, and left a question open. */
  BUDGET_SPENT,
  /** Counts the diagnostics that were left out of a long list. */
  MORE_NOT_SHOWN,
  /** A snapshot is cut short, or its content is impossible. */
  DAMAGED_SNAPSHOT,
  /** A snapshot belongs to another engine, game or program. */
  WRONG_SNAPSHOT,
  /** A snapshot has a format version from a later release. */
  NEWER_SNAPSHOT
}
