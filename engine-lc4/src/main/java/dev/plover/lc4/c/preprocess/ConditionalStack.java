package dev.plover.lc4.c.preprocess;

import dev.plover.lc4.c.report.CError;
import dev.plover.lc4.c.report.Reporter;
import java.util.ArrayDeque;
import java.util.Deque;

/** The {@code #if} groups that are open in one file. */
final class ConditionalStack {
  private static final class Group {
    final Token opener;
    final boolean skippedWhole;
    boolean active;
    boolean branchTaken;
    boolean sawElse;

    Group(Token opener, boolean skippedWhole) {
      this.opener = opener;
      this.skippedWhole = skippedWhole;
      this.branchTaken = skippedWhole;
    }
  }

  private final Deque<Group> groups = new ArrayDeque<>();
  private final Reporter reporter;

  ConditionalStack(Reporter reporter) {
    this.reporter = reporter;
  }

  boolean isSkipping() {
    return !groups.isEmpty() && !groups.element().active;
  }

  /** Returns whether the innermost group, with its directives, lies in text that is skipped. */
  boolean isInSkippedGroup() {
    return !groups.isEmpty() && groups.element().skippedWhole;
  }

  /** Opens a group, and returns whether its condition needs evaluating. */
  boolean open(Token directive) {
    Group group = new Group(directive, isSkipping());
    groups.push(group);
    reporter.checkNesting(groups.size(), directive.position(), "#if groups");
    return !group.branchTaken;
  }

  /** Moves to an {@code #elif} or {@code #else}, and returns whether it can still be chosen. */
  boolean nextBranch(Token directive) {
    Group group = innermost(directive);
    if (group.sawElse) {
      reporter.error(
          CError.UNBALANCED_CONDITIONAL,
          directive.position(),
          "#" + directive.text() + " comes after #else");
    }
    group.sawElse = directive.is("else");
    group.active = false;
    return !group.branchTaken;
  }

  void chooseBranch() {
    groups.element().active = true;
    groups.element().branchTaken = true;
  }

  void close(Token directive) {
    groups.remove(innermost(directive));
  }

  void endOfFile() {
    while (!groups.isEmpty()) {
      Token opener = groups.pop().opener;
      reporter.error(
          CError.UNBALANCED_CONDITIONAL, opener.position(), "#" + opener.text() + " has no #endif");
    }
  }

  private Group innermost(Token directive) {
    if (groups.isEmpty()) {
      throw reporter.abandon(
          CError.UNBALANCED_CONDITIONAL,
          directive.position(),
          "#" + directive.text() + " has no #if");
    }
    return groups.element();
  }
}
