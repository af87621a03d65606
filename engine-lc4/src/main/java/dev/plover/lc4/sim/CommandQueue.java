package dev.plover.lc4.sim;

import dev.plover.api.Source;
import dev.plover.api.support.Limits;
import java.util.ArrayDeque;
import java.util.Deque;

/** The lines still to be carried out: those of the open scripts, then what the host submitted. */
final class CommandQueue {
  /** Keeps a large script that includes itself from filling the heap before it is too deep. */
  private static final long MAX_OPEN_TEXT = 4L * Limits.SOURCE_LENGTH;

  /**
   * One line to carry out.
   *
   * @param place {@code file:line}, or "" for a line typed at the prompt
   */
  record QueuedLine(String text, String place) {
    boolean isTyped() {
      return place.isEmpty();
    }
  }

  private static final class ScriptCursor {
    final Source source;
    final boolean typed;
    int position;
    int line;

    ScriptCursor(Source source, boolean typed) {
      this.source = source;
      this.typed = typed;
    }

    boolean isFinished() {
      return position >= source.text().length();
    }
  }

  private final Deque<ScriptCursor> waiting = new ArrayDeque<>();
  private final Deque<ScriptCursor> open = new ArrayDeque<>();

  void addTyped(String line) {
    waiting.add(new ScriptCursor(Source.of("prompt", line), /* typed= */ true));
  }

  void addScript(Source script) {
    waiting.add(new ScriptCursor(script, /* typed= */ false));
  }

  /** Puts a script before all else. If that nests too deeply, every open script is dropped. */
  void include(Source script) {
    long length = script.text().length();
    for (ScriptCursor text : open) {
      length += text.source.text().length();
    }
    if (open.size() >= Limits.NESTING || length > MAX_OPEN_TEXT) {
      open.clear();
      throw new CommandException(
          "Error: scripts are nested over the limit of "
              + Limits.NESTING
              + " deep or 64 MiB; does "
              + script.name()
              + " run itself?");
    }
    open.push(new ScriptCursor(script, /* typed= */ false));
  }

  boolean hasNext() {
    while (open.isEmpty() || open.element().isFinished()) {
      if (!open.isEmpty()) {
        open.pop();
      } else if (waiting.isEmpty()) {
        return false;
      } else {
        open.push(waiting.remove());
      }
    }
    return true;
  }

  /** Returns the next line, after {@link #hasNext} has said that there is one. */
  QueuedLine next() {
    ScriptCursor from = open.element();
    String text = from.source.text();
    int newline = text.indexOf('\n', from.position);
    int end = newline < 0 ? text.length() : newline;
    String line = text.substring(from.position, end);
    from.position = end + 1;
    from.line++;
    return new QueuedLine(line, from.typed ? "" : from.source.name() + ":" + from.line);
  }

  void clear() {
    waiting.clear();
    open.clear();
  }
}
