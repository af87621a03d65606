package dev.plover.lc4.c.report;

/** Unwinds to the next statement, declaration or directive after an error has been reported. */
public final class ParseException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public ParseException() {
    super(null, null, false, false);
  }
}
