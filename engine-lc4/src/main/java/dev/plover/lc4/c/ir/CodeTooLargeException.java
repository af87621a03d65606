package dev.plover.lc4.c.ir;

/** Abandons code that is many times what memory can hold, before it can fill the heap. */
public final class CodeTooLargeException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public CodeTooLargeException() {
    super(null, null, false, false);
  }
}
