package dev.plover.lc4.c.preprocess;

import dev.plover.api.Source;
import dev.plover.api.lc4.IncludeResolver;
import dev.plover.api.support.CommonCode;
import dev.plover.api.support.Limits;
import dev.plover.lc4.c.report.CError;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** The files being read, innermost first. */
final class IncludeStack {
  /** Files that include each other twice over would otherwise take exponential time. */
  private static final long MAX_CHARACTERS = 4L * Limits.SOURCE_LENGTH;

  private static final int LEAST_COST_OF_A_FILE = 1024;

  /** One open file. */
  static final class OpenFile {
    final Source source;
    final Lexer lexer;
    final ConditionalStack conditionals;
    String presumedName;
    int lineAdjustment;

    private OpenFile(Source source, Reporter reporter) {
      this.source = source;
      this.lexer = new Lexer(source, reporter);
      this.conditionals = new ConditionalStack(reporter);
      this.presumedName = source.name();
    }
  }

  private final Deque<OpenFile> open = new ArrayDeque<>();
  private final Set<String> includedOnce = new HashSet<>();
  private final IncludeResolver resolver;
  private final Reporter reporter;
  private long characters;

  IncludeStack(Source main, IncludeResolver resolver, Reporter reporter) {
    this.resolver = resolver;
    this.reporter = reporter;
    push(main);
  }

  OpenFile current() {
    return open.element();
  }

  void include(String name, boolean angled, Position at) {
    Optional<Source> found = resolver.resolve(name, angled, current().source);
    if (found.isEmpty()) {
      // What the file would have declared is missing, so later errors would only mislead.
      throw reporter.fatal(
          CError.INCLUDE_NOT_FOUND, at, "cannot find the included file " + Reporter.quote(name));
    }
    Source source = found.get();
    boolean skipped = includedOnce.contains(source.name());
    characters += LEAST_COST_OF_A_FILE + (skipped ? 0 : source.text().length());
    if (characters > MAX_CHARACTERS) {
      throw reporter.fatal(
          CommonCode.TOO_LARGE, at, "the included files are over the limit of 64 MiB in all");
    }
    if (!skipped) {
      reporter.checkNesting(open.size(), at, "includes");
      push(source);
    }
  }

  private void push(Source source) {
    Limits.checkLength(source);
    open.push(new OpenFile(source, reporter));
  }

  void neverIncludeAgain() {
    includedOnce.add(current().source.name());
  }

  /** Leaves the current file, or returns false if it is the outermost. */
  boolean leave() {
    current().conditionals.endOfFile();
    if (open.size() == 1) {
      return false;
    }
    open.pop();
    return true;
  }

  /** Returns the value of {@code __LINE__} or {@code __FILE__}, and any other name unchanged. */
  Token expandBuiltIn(Token name) {
    if (name.is("__LINE__")) {
      return name.replacedBy(
          Token.Kind.NUMBER, Integer.toString(name.position().line() + current().lineAdjustment));
    }
    if (name.is("__FILE__")) {
      return name.replacedBy(
          Token.Kind.STRING, '"' + Literals.escaped(current().presumedName) + '"');
    }
    return name;
  }
}
