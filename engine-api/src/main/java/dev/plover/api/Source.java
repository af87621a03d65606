package dev.plover.api;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * A named piece of text for an engine to read. Immutable.
 *
 * <p>The text is normalised so that it does not matter how it was saved: a byte-order mark is
 * dropped, and CRLF and CR become LF.
 */
public final class Source {
  private final String name;
  private final String text;

  private Source(String name, String text) {
    this.name = requireNonNull(name, "name");
    String unmarked = text.startsWith("\uFEFF") ? text.substring(1) : text;
    this.text = unmarked.replace("\r\n", "\n").replace('\r', '\n');
  }

  /** Returns a source of the given text. The name, usually a file's, appears in diagnostics. */
  public static Source of(String name, String text) {
    return new Source(name, text);
  }

  /**
   * Returns a source of a file's bytes. They are read as UTF-16 after its byte-order mark, and as
   * UTF-8 otherwise; any byte that is not UTF-8 is read as Windows-1252. Never fails.
   */
  public static Source decode(String name, byte[] bytes) {
    return new Source(name, TextDecoder.decode(bytes));
  }

  /** Returns the name that diagnostics use for this source. */
  public String name() {
    return name;
  }

  /** Returns the text, in which every line end is LF. */
  public String text() {
    return text;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Source that && name.equals(that.name) && text.equals(that.text);
  }

  @Override
  public int hashCode() {
    return 31 * name.hashCode() + text.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}
