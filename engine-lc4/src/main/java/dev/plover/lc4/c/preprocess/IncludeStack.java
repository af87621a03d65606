package dev.plover.lc4.c.preprocess;

import dev.plover.api.Source;
import dev.plover.api.lc4.IncludeResolver;
import dev.plover.api.support.CommonCode;
import dev.plover.api.support.Limits;
import dev.plover.lc4.c.report.CError;
import dev.plover.lc4.c.report.LibraryAdvice;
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

  /**
   * Each course has its own header of this name, which declares other things than the bundled one.
   */
  private static final String COURSE_HEADER = "lc4libc.h";

  /** One open file. */
  static final class OpenFile {
    final Source source;
    final Lexer lexer;
    final ConditionalStack conditionals;

    private OpenFile(Source source, Reporter reporter) {
      this.source = source;
      this.lexer = new Lexer(source, reporter);
      this.conditionals = new ConditionalStack(reporter);
    }
  }

  private final Deque<OpenFile> open = new ArrayDeque<>();
  private final Set<String> includedOnce = new HashSet<>();
  private final IncludeResolver host;
  private final IncludeResolver library;
  private final Reporter reporter;
  private long characters;
  private String adviceOnStandIn = "";

  IncludeStack(Source main, IncludeResolver host, IncludeResolver library, Reporter reporter) {
    this.host = host;
    this.library = library;
    this.reporter = reporter;
    push(main);
  }

  OpenFile current() {
    return open.element();
  }

  void include(String name, boolean angled, Position at) {
    Optional<Source> own = host.resolve(name, angled, current().source);
    Source source = own.isPresent() ? own.get() : bundled(name, angled, at);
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

  private Source bundled(String name, boolean angled, Position at) {
    Optional<Source> found = library.resolve(name, angled, current().source);
    if (found.isEmpty()) {
      // What the file would have declared is missing, so later errors would only mislead.
      throw reporter.fatal(
          CError.INCLUDE_NOT_FOUND,
          at,
          "cannot find the included file " + Reporter.quote(name) + LibraryAdvice.onHeader(name));
    }
    reporter.markBundled(found.get());
    if (!angled && name.equals(COURSE_HEADER)) {
      adviceOnStandIn =
          "; the bundled " + name + " was taken, as none lies beside " + current().source.name();
    }
    return found.get();
  }

  String adviceOnStandIn() {
    return adviceOnStandIn;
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
      return name.replacedBy(Token.Kind.NUMBER, Integer.toString(name.position().presumedLine()));
    }
    if (name.is("__FILE__")) {
      return name.replacedBy(
          Token.Kind.STRING, '"' + Literals.escaped(name.position().presumedName()) + '"');
    }
    return name;
  }
}
