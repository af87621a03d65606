package dev.plover.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Times whole {@code ./plover} processes beside a bare JVM. Each game is given no input, so it ends
 * at its first prompt. Run it from the project's root. Its one optional argument is the launcher of
 * another checkout, to time by turns.
 */
public final class StartUp {
  private static final int ROUNDS = 15;
  private static final int INPUT_ENDED = 6;

  private record Case(String command, int status, String output) {}

  private static final List<Case> CASES =
      List.of(
          new Case("lc4 run halt.asm", 0, ""),
          new Case("lc4 run hello.c", 0, "hello"),
          new Case("rooms play", INPUT_ENDED, "WHERE TO?"),
          new Case("maze guide", INPUT_ENDED, "?"),
          new Case("script play game.txt", INPUT_ENDED, "1"),
          new Case("wordle", INPUT_ENDED, "Y"));

  private StartUp() {}

  /** The least that a Java program can do. */
  static final class Hello {
    private Hello() {}

    public static void main(String[] args) {
      System.out.println("hello");
    }
  }

  public static void main(String[] args) throws IOException {
    Path launcher = TimedProcess.builtLauncher();
    Map<String, List<Double>> seconds = new LinkedHashMap<>();
    try (Scratch scratch = new Scratch()) {
      Path folder = scratch.folder();
      prepare(launcher, folder);
      for (int round = 0; round < ROUNDS; round++) {
        String hello = Hello.class.getName();
        note(
            seconds,
            "a bare JVM's hello",
            TimedProcess.run(folder, TimedProcess.JAVA, hello).expect("hello"));
        for (Case test : CASES) {
          TimedProcess process = plover(launcher, folder, test.command());
          note(seconds, "plover " + test.command(), process.expect(test.status(), test.output()));
          if (args.length > 0) {
            TimedProcess other = plover(Path.of(args[0]).toAbsolutePath(), folder, test.command());
            note(seconds, "  other " + test.command(), other.expect(test.status(), test.output()));
          }
        }
      }
    }
    seconds.forEach(
        (name, values) ->
            System.out.printf(
                Locale.ROOT, "%-30s %5.0f ms%n", name, TimedProcess.median(values) * 1e3));
  }

  private static void prepare(Path launcher, Path folder) throws IOException {
    // A class file by itself, since opening this large jar would slow the bare JVM down.
    String hello = Hello.class.getName().replace('.', '/') + ".class";
    Files.createDirectories(folder.resolve(hello).getParent());
    try (var in = StartUp.class.getResourceAsStream("/" + hello)) {
      Files.copy(in, folder.resolve(hello));
    }
    Files.writeString(folder.resolve("halt.asm"), "TRAP x25\n");
    Files.writeString(
        folder.resolve("hello.c"), "#include <stdio.h>\nint main(void) { puts(\"hello\"); }\n");
    plover(launcher, folder, "rooms build --seed 1").expect("");
    plover(launcher, folder, "script generate --rooms 12 --locks 2 --seed 1 -o game.txt")
        .expect("");
  }

  private static TimedProcess plover(Path launcher, Path folder, String command)
      throws IOException {
    List<Object> words = new ArrayList<>(List.of(command.split(" ", -1)));
    words.add(0, launcher);
    return TimedProcess.run(folder, words.toArray());
  }

  private static void note(Map<String, List<Double>> seconds, String name, TimedProcess process) {
    seconds.computeIfAbsent(name, unused -> new ArrayList<>()).add(process.seconds());
  }
}
