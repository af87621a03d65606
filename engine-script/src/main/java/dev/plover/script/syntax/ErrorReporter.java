package dev.plover.script.syntax;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.support.DiagnosticCode;
import dev.plover.api.support.Diagnostics;
import dev.plover.api.support.Limits;
import dev.plover.api.support.Spelling;
import dev.plover.script.model.Game;
import dev.plover.script.model.Position;
import dev.plover.script.model.ScriptCode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** What the reader of one source has found wrong. */
final class ErrorReporter {
  /** Past this many, the file is not a script, and parsing on would only be slow. */
  private static final int MAX_SYNTAX_ERRORS = 1_000;

  private final Source source;
  private final Diagnostics diagnostics = new Diagnostics();
  private final List<Game.PendingWarning> warnings = new ArrayList<>();
  private int errors;
  private int syntaxErrors;

  ErrorReporter(Source source) {
    this.source = source;
  }

  static Position positionOf(Token token) {
    return new Position(token.getLine(), token.getCharPositionInLine() + 1);
  }

  void error(DiagnosticCode code, Token token, String message) {
    error(code, positionOf(token), message);
  }

  void error(DiagnosticCode code, Position position, String message) {
    errors++;
    diagnostics.error(code, source, position.line(), position.column(), message);
  }

  void syntaxError(ScriptCode code, Position position, String message) {
    if (++syntaxErrors > MAX_SYNTAX_ERRORS) {
      throw stop(code, position, message);
    }
    error(code, position, message);
  }

  void warning(ScriptCode code, Position position, String message) {
    warnings.add(new Game.PendingWarning(code, position, message));
  }

  /** Returns the end of a message that suggests a name, unless the message will only be counted. */
  String didYouMean(String name, Iterable<String> candidates) {
    return errors < Limits.DIAGNOSTICS ? Spelling.didYouMean(name, candidates) : "";
  }

  /** Returns the exception for an error that leaves the rest of the source unread. */
  InvalidInputException stop(DiagnosticCode code, Position position, String message) {

    error(code, position, message);
    return diagnostics.toException();
  }

  void throwIfErrors() {
    diagnostics.throwIfErrors();
  }

  /** Returns a view of the warnings, which shows those that are added later too. */
  List<Game.PendingWarning> warnings() {
    return Collections.unmodifiableList(warnings);
  }
}
