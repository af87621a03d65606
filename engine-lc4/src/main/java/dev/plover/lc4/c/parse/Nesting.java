package dev.plover.lc4.c.parse;

import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;

/** Holds one kind of construct to the nesting limit, so that no pass can overflow its stack. */
final class Nesting {
  private final String what;
  private final Reporter reporter;
  private int depth;
  private int peak;

  Nesting(String what, Reporter reporter) {
    this.what = what;
    this.reporter = reporter;
  }

  void enter(Position at) {
    reporter.checkNesting(++depth, at, what);
    peak = Math.max(peak, depth);
  }

  void leave() {
    depth--;
  }

  /**
   * Starts a chain such as {@code a->b->c}, which the parser reads with a loop though each link
   * buries all before it one deeper. Hand the result to {@link #endChain}.
   */
  int beginChain() {
    int outerPeak = peak;
    peak = depth;
    return outerPeak;
  }

  void addLink(Position at) {
    reporter.checkNesting(++peak, at, what);
  }

  void endChain(int outerPeak) {
    peak = Math.max(peak, outerPeak);
  }
}
