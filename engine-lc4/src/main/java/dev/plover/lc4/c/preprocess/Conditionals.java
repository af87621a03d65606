package dev.plover.lc4.c.preprocess;

import dev.plover.lc4.c.report.Reporter;
import java.util.ArrayDeque;
import java.util.Deque;

/** The {@code #if} groups that are open in one file. */
final class Conditionals {
  private static final class Group {
    final Token opener;
    boolean active;
    boolean settled;
    boolean sawElse;

    Group(Token opener) {
      this.opener = opener;
    }
  }

  private final Deque<Group> groups = new ArrayDeque<>();
  private final Reporter reporter;

  Conditionals(Reporter reporter) {
    this.reporter = reporter;
  }

  boolean isSkipping() {
    return !groups.isEmpty() && !groups.element().active;
  }

  /** Opens a group, and returns whether its condition needs evaluating. */
  boolean open(Token directive) {
    Group group = new Group(directive);
    group.settled = isSkipping();
    groups.push(group);
    reporter.checkNesting(groups.size(), directive.position(), "#if groups");
    return !group.settled;
  }

  /** Moves to an {@code #elif} or {@code #else}, and returns whether it can still be chosen. */
  boolean nextBranch(Token directive) {
    Group group = innermost(directive);
    if (group.sawElse) {
      reporter.error(directive.position(), "#" + directive.text() + " comes after #else");
    }
    group.sawElse = directive.is("else");
    group.active = false;
    return !group.settled;
  }

  void chooseBranch() {
    groups.element().active = true;
    groups.element().settled = true;
  }

  void close(Token directive) {
    groups.remove(innermost(directive));
  }

  void endOfFile() {
    while (!groups.isEmpty()) {
      Token opener = groups.pop().opener;
      reporter.error(opener.position(), "#" + opener.text() + " has no #endif");
    }
  }

  private Group innermost(Token directive) {
    if (groups.isEmpty()) {
      throw reporter.abandon(directive.position(), "#" + directive.text() + " has no #if");
    }
    return groups.element();
  }
}
