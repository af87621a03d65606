package dev.plover.samples.lc4.display;

import java.io.IOException;
import org.jline.utils.NonBlockingReader;

/** Turns what a raw terminal sends into the keys that PennSim's console gives. */
public final class TerminalKeys {
  private static final int CTRL_C = 0x03;
  private static final int CTRL_D = 0x04;
  private static final int ESCAPE = 0x1B;
  private static final int DELETE = 0x7F;

  /** The rest of an arrow or function key follows its escape at once; a person is slower. */
  private static final long SEQUENCE_MILLIS = 30;

  /** A read without a time limit holds a lock, and closing the terminal would wait for a key. */
  private static final long READ_MILLIS = 1_000;

  private TerminalKeys() {}

  /** Reads until the terminal closes, or until Ctrl-C, in which case it returns true. */
  static boolean read(NonBlockingReader in, KeyQueue keys) throws IOException {
    for (int key = in.read(READ_MILLIS); key != NonBlockingReader.EOF; key = in.read(READ_MILLIS)) {
      switch (key) {
        case NonBlockingReader.READ_EXPIRED -> {}
        case CTRL_C -> {
          return true;
        }
        case CTRL_D -> keys.end();
        default -> keys.add(translate(key, in));
      }
    }
    return false;
  }

  /** Returns the keys typed so far, after waiting a millisecond at most. */
  public static String readWaiting(NonBlockingReader in) throws IOException {
    StringBuilder keys = new StringBuilder();
    for (int key = in.read(1); key >= 0; key = in.read(1)) {
      keys.append(translate(key, in));
    }
    return keys.toString();
  }

  private static String translate(int key, NonBlockingReader in) throws IOException {
    return switch (key) {
      case '\r' -> "\n";
      case DELETE -> "\b";
      case ESCAPE -> afterEscape(in);
      default -> String.valueOf((char) key);
    };
  }

  private static String afterEscape(NonBlockingReader in) throws IOException {
    int introducer = in.peek(SEQUENCE_MILLIS);
    if (introducer != '[' && introducer != 'O') {
      return String.valueOf((char) ESCAPE);
    }
    in.read();
    StringBuilder parameters = new StringBuilder();
    int next = in.read(SEQUENCE_MILLIS);
    for (; next >= ' ' && next < '@'; next = in.read(SEQUENCE_MILLIS)) {
      parameters.append((char) next);
    }
    boolean isDeleteKey = next == '~' && parameters.toString().equals("3");
    return isDeleteKey ? String.valueOf((char) DELETE) : "";
  }
}
