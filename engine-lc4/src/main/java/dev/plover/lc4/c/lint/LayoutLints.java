package dev.plover.lc4.c.lint;

import static dev.plover.lc4.c.report.Reporter.quote;

import com.google.common.base.CharMatcher;
import dev.plover.api.support.Interrupts;
import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.report.CWarning;
import dev.plover.lc4.c.report.LineIndex;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.tree.SyntaxIndex;
import dev.plover.lc4.c.tree.SyntaxIndex.Guard;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** Finds statements whose layout shows another structure than the one that C gives them. */
final class LayoutLints {
  /** Files mix tabs and spaces, so a layout must mislead with either usual width of a tab. */
  private static final int[] TAB_WIDTHS = {4, 8};

  /** How far apart two statements can be, and still seem to belong together. */
  private static final int MAX_LINES_APART = 20;

  private final SyntaxIndex index;
  private final LineIndex lines;
  private final Reporter reporter;

  LayoutLints(SyntaxIndex index, LineIndex lines, Reporter reporter) {
    this.index = index;
    this.lines = lines;
    this.reporter = reporter;
  }

  void check() {
    // A guard is recorded when it ends, so an inner one is known by the time of the outer one.
    IdentityHashMap<Token, Guard> byKeyword = new IdentityHashMap<>();
    for (Guard guard : index.guards()) {
      Interrupts.check();
      byKeyword.put(guard.keyword(), guard);
      if (guard.first().is("{") || guard.keyword().position().isInMacro()) {
        continue;
      }
      if (guard.first().is(";")) {
        checkEmpty(guard);
      } else if (guard.last().is(";") && guard.last().position().isInMacro()) {
        checkMacro(guard);
      } else if (isFollowedByStatement(guard) && seemsGuarded(guard)) {
        reporter.warning(
            CWarning.MISLEADING_INDENTATION,
            guard.next().position(),
            "this is laid out as if "
                + describe(guard)
                + " governed it, but it does not; put braces around the statements that it should");
      }
      checkDanglingElse(guard, byKeyword.get(guard.first()));
    }
  }

  private void checkEmpty(Guard guard) {
    Position semicolon = guard.first().position();
    if (semicolon.isInMacro() || guard.next().is("else")) {
      return;
    }
    boolean isLoop = guard.keyword().is("for") || guard.keyword().is("while");
    if (!isLoop
        || (!startsLine(semicolon) && isFollowedByStatement(guard) && seemsToBeBody(guard))) {
      reporter.warning(
          isLoop ? CWarning.MISLEADING_INDENTATION : CWarning.EMPTY_BODY,
          semicolon,
          "this ';' is the whole body of the "
              + guard.keyword().describe()
              + ", so what follows does not depend on it; remove it, or write {} if that is meant");
    }
  }

  private boolean seemsToBeBody(Guard guard) {
    Position keyword = guard.keyword().position();
    Position next = guard.next().position();
    if (guard.next().is("{")) {
      return true;
    }
    return next.line() == guard.first().position().line()
        ? startsLine(keyword)
        : startsLine(next) && isIndentedFrom(keyword, next);
  }

  /** The body ended inside a macro, and more of the macro, or an argument of it, comes next. */
  private void checkMacro(Guard guard) {
    Position use = guard.last().position();
    Position next = guard.next().position();
    if (isFollowedByStatement(guard) && next.line() == use.line()) {
      reporter.warning(
          CWarning.MULTISTATEMENT_MACROS,
          use.plus(0),
          "the macro "
              + quote(use.macro())
              + " is several statements, and "
              + describe(guard)
              + " governs only the first; put braces around it");
    }
  }

  private boolean isFollowedByStatement(Guard guard) {
    Token next = guard.next();
    Position from = guard.last().position();
    Position to = next.position();
    if (next.is("}")
        || next.is(";")
        || next.is("else")
        || next.is("case")
        || next.is("default")
        || !to.source().name().equals(from.source().name())
        || to.line() - from.line() > MAX_LINES_APART) {
      return false;
    }
    // Text that #if leaves out may be what the layout is for.
    int first = Math.max(guard.keyword().position().line(), from.line() - MAX_LINES_APART);
    for (int line = first + 1; line < to.line(); line++) {
      if (lines.at(new Position(to.source(), line, 1)).stripLeading().startsWith("#")) {
        return false;
      }
    }
    return true;
  }

  private boolean seemsGuarded(Guard guard) {
    Position keyword = guard.keyword().position();
    Position body = guard.first().position();
    Position next = guard.next().position();
    if (guard.last().is("}")) {
      return false;
    }
    if (next.line() == body.line()) {
      return keyword.line() < body.line() || startsLine(keyword);
    }
    return startsLine(next) && areAligned(body, next) && isIndentedFrom(keyword, next);
  }

  /** Finds an {@code else} that belongs to an inner {@code if}, and does not stand under it. */
  private void checkDanglingElse(Guard outer, @Nullable Guard inner) {
    if (inner == null
        || !outer.keyword().is("if")
        || outer.next().is("else")
        || !inner.keyword().is("if")
        || !inner.next().is("else")) {
      return;
    }
    Position otherwise = inner.next().position();
    Position owner = inner.keyword().position();
    if (!otherwise.isInMacro() && !isIndentedFrom(outer.keyword().position(), otherwise)) {
      reporter.warning(
          CWarning.DANGLING_ELSE,
          otherwise,
          "this 'else' belongs to the inner 'if', on line "
              + owner.presumedLine()
              + "; add braces to say which is meant");
    }
  }

  private static String describe(Guard guard) {
    return "the "
        + guard.keyword().describe()
        + " on line "
        + guard.keyword().position().presumedLine();
  }

  private boolean startsLine(Position at) {
    return indentOf(at) == at.column() - 1;
  }

  private boolean areAligned(Position a, Position b) {
    for (int tab : TAB_WIDTHS) {
      if (width(a, a.column() - 1, tab) != width(b, b.column() - 1, tab)) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether the second position's line is indented further than the first's. */
  private boolean isIndentedFrom(Position outer, Position inner) {
    for (int tab : TAB_WIDTHS) {
      if (width(inner, indentOf(inner), tab) <= width(outer, indentOf(outer), tab)) {
        return false;
      }
    }
    return true;
  }

  private int indentOf(Position at) {
    return CharMatcher.whitespace().negate().indexIn(lines.at(at));
  }

  /** Returns how wide the first characters of a position's line look. */
  private int width(Position at, int characters, int tab) {
    String text = lines.at(at);
    int width = 0;
    for (int i = 0; i < Math.min(characters, text.length()); i++) {
      width += text.charAt(i) == '\t' ? tab - width % tab : 1;
    }
    return width;
  }
}
