package dev.plover.samples.embedding;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.function.Consumer;

/** Captures what a sample prints. */
final class Printed {
  private Printed() {}

  static String by(Consumer<String[]> main) {
    PrintStream original = System.out;
    var printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, /* autoFlush= */ true, UTF_8));
    try {
      main.accept(new String[0]);
    } finally {
      System.setOut(original);
    }
    return printed.toString(UTF_8);
  }
}
