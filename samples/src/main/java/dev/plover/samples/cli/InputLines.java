package dev.plover.samples.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.support.Limits;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Standard input a line at a time, decoded as a file is, for it often is one. */
final class InputLines {
  private static final String NAME = "standard input";

  private final InputStream in;
  private @Nullable Reader reader;
  private boolean utf16;
  private boolean afterCarriageReturn;
  private boolean ended;

  InputLines(InputStream in) {
    this.in = in;
  }

  /** Waits for a line. Empty means that input has ended. */
  Optional<String> next() {
    StringBuilder line = new StringBuilder();
    for (int c = read(); c != '\n' && c != '\r'; c = read()) {
      if (c < 0) {
        return line.isEmpty() ? Optional.empty() : Optional.of(decode(line.toString()));
      } else if (line.length() == Limits.SOURCE_LENGTH) {
        throw InvalidInputException.of(NAME, "a line is over the limit of 16 MiB");
      }
      line.append((char) c);
    }
    return Optional.of(decode(line.toString()));
  }

  private String decode(String line) {
    return utf16 ? line : Source.decode(NAME, line.getBytes(ISO_8859_1)).text();
  }

  /** Returns the next byte or UTF-16 unit, leaving out the LF of a CRLF. */
  private int read() {
    try {
      if (reader == null) {
        reader = open();
      }
      int c = ended ? -1 : reader.read();
      if (c == '\n' && afterCarriageReturn) {
        c = reader.read();
      }
      afterCarriageReturn = c == '\r';
      ended = c < 0;
      return c;
    } catch (IOException e) {
      throw FileErrors.cannot("read", NAME, e);
    }
  }

  private Reader open() throws IOException {
    PushbackInputStream bytes = new PushbackInputStream(in);
    int first = bytes.read();
    ended = first < 0;
    if (!ended) {
      bytes.unread(first);
    }
    // Windows PowerShell saves UTF-16. Neither byte of its mark, FE and FF, occurs in UTF-8.
    utf16 = first >= 0xFE;
    return new BufferedReader(new InputStreamReader(bytes, utf16 ? UTF_16 : ISO_8859_1));
  }
}
