package dev.plover.samples;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.plover.samples.cli.Host;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Runs each common command once. The launcher records the classes that this loads, and has the JVM
 * archive them so that later commands start quickly.
 */
final class CdsTrainingRun {
  /** With N at 31 it runs well past the count of instructions at which the JIT starts. */
  private static final String PROGRAM =
      """
      #include <stdio.h>
      int twice(int n) { return n < 2 ? n : twice(n - 1) + twice(n - 2); }
      int main(void) { printf("%d\\n", twice(N)); return 0; }
      """;

  private static final List<String> COMMANDS =
      List.of(
          "--help",
          "lc4 run program.c -DN=31 --stats",
          "lc4 run program.c -DN=20 --check",
          "lc4 as -o halt.obj halt.asm",
          "lc4 run halt.obj",
          "lc4 sim -t",
          "wordle --seed 1",
          "rooms build --seed 1",
          "rooms solve",
          "rooms play",
          "maze generate --size 4x4 --seed 1 -o maze.txt",
          "maze solve maze.txt",
          "maze walk maze.txt",
          "maze guide",
          "script generate --rooms 6 --locks 1 --seed 1 -o game.txt",
          "script check game.txt",
          "script play game.txt");

  private CdsTrainingRun() {}

  public static void main(String[] args) throws IOException {
    Plover.skipCostlyDefaults();
    Host.system();
    Path directory = Files.createTempDirectory("plover");
    try {
      perform(directory).forEach((command, status) -> System.out.println(status + " " + command));
    } finally {
      MoreFiles.deleteRecursively(directory, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }

  /** Returns the exit status of each command. */
  static Map<String, Integer> perform(Path directory) throws IOException {
    Files.writeString(directory.resolve("program.c"), PROGRAM);
    Files.writeString(directory.resolve("halt.asm"), "TRAP x25\n");
    Map<String, Integer> statuses = new LinkedHashMap<>();
    for (String command : COMMANDS) {
      OutputStream nowhere = OutputStream.nullOutputStream();
      Host host =
          Host.piped(new ByteArrayInputStream("\n".getBytes(UTF_8)), nowhere, nowhere, directory);
      statuses.put(command, Plover.run(host, command.split(" ", -1)));
    }
    return statuses;
  }
}
