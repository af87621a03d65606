package dev.plover.lc4.sim;

import dev.plover.api.Diagnostic;
import java.util.List;
import java.util.function.Consumer;

/** All that commands tell the host, and the count of what went wrong. */
final class Replies {
  private final Consumer<String> output;
  private final Consumer<String> notes;
  private final Consumer<List<Diagnostic>> diagnostics;
  private long failures;

  Replies(Consumer<String> output, Consumer<String> notes, Consumer<List<Diagnostic>> diagnostics) {
    this.output = output;
    this.notes = notes;
    this.diagnostics = diagnostics;
  }

  void print(String text) {
    text.lines().forEach(output);
  }

  void note(String text) {
    text.lines().forEach(notes);
  }

  void report(List<Diagnostic> found) {
    if (!found.isEmpty()) {
      diagnostics.accept(found);
    }
  }

  /** Prints a reply that tells of a failed check, a failed command or a fault. */
  void fail(String text) {
    failures++;
    print(text);
  }

  void fail(CommandException failure) {
    fail(failure.reply());
    note(failure.advice());
  }

  long failures() {
    return failures;
  }
}
