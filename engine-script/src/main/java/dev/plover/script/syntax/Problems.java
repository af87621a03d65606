package dev.plover.script.syntax;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.support.Diagnostics;
import dev.plover.api.support.Limits;
import dev.plover.api.support.Spelling;
import dev.plover.script.model.Game;
import dev.plover.script.model.Place;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** What the reader of one source has found wrong. */
final class Problems {
  /** Past this many, the file is not a script, and parsing on would only be slow. */
  private static final int MAX_SYNTAX_ERRORS = 1_000;

  private final Source source;
  private final Diagnostics diagnostics = new Diagnostics();
  private final List<Game.Remark> remarks = new ArrayList<>();
  private int errors;
  private int syntaxErrors;
  private boolean stopped;

  Problems(Source source) {
    this.source = source;
  }

  static Place placeOf(Token token) {
    return new Place(token.getLine(), token.getCharPositionInLine() + 1);
  }

  void error(Token token, String message) {
    error(placeOf(token), message);
  }

  void error(Place place, String message) {
    errors++;
    diagnostics.error(source, place.line(), place.column(), message);
  }

  void syntaxError(Place place, String message) {
    if (++syntaxErrors > MAX_SYNTAX_ERRORS) {
      throw stop(place, message);
    }
    error(place, message);
  }

  void warning(Token token, String message) {
    remarks.add(new Game.Remark(placeOf(token), message));
  }

  /** Returns the end of a message that suggests a name, unless the message will only be counted. */
  String didYouMean(String name, Iterable<String> candidates) {
    return errors < Limits.DIAGNOSTICS ? Spelling.didYouMean(name, candidates) : "";
  }

  /** Returns the exception for an error that leaves the rest of the source unread. */
  InvalidInputException stop(Place place, String message) {
    stopped = true;
    error(place, message);
    return diagnostics.toException();
  }

  boolean isStopped() {
    return stopped;
  }

  /** Refuses the source if it has errors, and otherwise returns its warnings. */
  List<Game.Remark> finish() {
    diagnostics.throwIfErrors();
    return List.copyOf(remarks);
  }
}
