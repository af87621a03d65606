package dev.plover.benchmarks.lc4;

import com.google.common.collect.ImmutableMap;
import dev.plover.benchmarks.Scratch;
import dev.plover.benchmarks.TimedProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/**
 * Grades classes of different Wordle submissions: 200 in one command and in a process each, which
 * must give the same marks, and 2,000 in one command with a 512 MB heap.
 */
public final class ClassGrading {
  private static final int SMALL_CLASS = 200;
  private static final int LARGE_CLASS = 2_000;
  private static final int ROUNDS = 3;

  /** Right text, and what about one student in five has in its place. */
  private static final Map<String, String> MISTAKES =
      ImmutableMap.of(
          "c <= 'z'", "c < 'z'",
          "return *left == *right", "return *left == 0",
          "if (guess[i] == secret[j])", "if (j >= i && guess[i] == secret[j])",
          "statuses[i] != MATCH) return", "statuses[i] == WRONG_CHAR) return",
          "CONST R2, #127", "CONST R2, #255",
          "ADD R0, R0, #1\n  BRnzp OS_PUTS", "BRnzp OS_PUTS");

  private ClassGrading() {}

  public static void main(String[] args) throws IOException {
    Path launcher = TimedProcess.builtLauncher();
    try (Scratch scratch = new Scratch()) {
      Path folder = scratch.folder();
      TimedProcess.run(folder, launcher, "wordle", "export", "--homework", "hw")
          .expect("tests.yaml");
      List<String> students = writeClass(folder);
      List<String> few = students.subList(0, SMALL_CLASS);

      double large = medianSeconds(folder, launcher, students);
      double small = medianSeconds(folder, launcher, few);
      List<String> together = Files.readAllLines(folder.resolve("marks.csv"));
      double separate = 0;
      for (int i = 0; i < SMALL_CLASS; i++) {
        separate += grade(folder, launcher, few.subList(i, i + 1));
        if (!Files.readAllLines(folder.resolve("marks.csv")).get(1).equals(together.get(i + 1))) {
          throw new IllegalStateException(few.get(i) + " gets other marks when graded alone");
        }
      }

      System.out.printf(Locale.ROOT, "200, a process each  %6.1f s%n", separate);
      System.out.printf(
          Locale.ROOT,
          "200 in one command   %6.1f s, %.1f times as fast%n",
          small,
          separate / small);
      System.out.printf(
          Locale.ROOT, "2,000 in one command %6.1f s, %.1f times as long%n", large, large / small);
    }
  }

  private static double medianSeconds(Path folder, Path launcher, List<String> students)
      throws IOException {
    List<Double> seconds = new ArrayList<>();
    for (int round = 0; round < ROUNDS; round++) {
      seconds.add(grade(folder, launcher, students));
    }
    return TimedProcess.median(seconds);
  }

  private static double grade(Path folder, Path launcher, List<String> students)
      throws IOException {
    List<Object> words =
        new ArrayList<>(
            List.of(
                "env",
                "PLOVER_JAVA_OPTS=-Xmx512m",
                launcher,
                "lc4",
                "grade",
                "hw/tests.yaml",
                "--csv",
                "marks.csv"));
    words.addAll(students);
    TimedProcess process =
        TimedProcess.run(folder, words.toArray()).expect(students.get(students.size() - 1));
    if (process.output().contains("not graded")) {
      throw new IllegalStateException(process.output());
    }
    return process.seconds();
  }

  /** No two students' files have the same text or the same code, so nothing can be shared. */
  private static List<String> writeClass(Path folder) throws IOException {
    Random random = new Random(1);
    List<String> students = new ArrayList<>();
    for (int number = 0; number < LARGE_CLASS; number++) {
      String student = "student" + number;
      Files.createDirectory(folder.resolve(student));
      Map<String, String> additions =
          Map.of(
              "Wordle.c", "int " + student + "(void) { return " + number + "; }\n",
              "os.asm", "CONST R0, #" + number % 200 + "\nCONST R1, #" + number / 200 + "\n");
      for (String file : List.of("Wordle.c", "os.asm")) {
        String text = Files.readString(folder.resolve("hw/solution").resolve(file));
        for (Map.Entry<String, String> mistake : MISTAKES.entrySet()) {
          text = random.nextInt(5) == 0 ? text.replace(mistake.getKey(), mistake.getValue()) : text;
        }
        Files.writeString(folder.resolve(student).resolve(file), text + additions.get(file));
      }
      students.add(student);
    }
    return students;
  }
}
