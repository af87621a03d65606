package dev.plover.benchmarks.lc4;

import static java.util.Objects.requireNonNull;

import dev.plover.api.Source;
import dev.plover.benchmarks.Scratch;
import dev.plover.lc4.Lc4;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints the JIT's time over the interpreter's on control flow that a translator finds hard. */
public final class Cliffs {
  private static final int ROUNDS = 3;
  private static final List<Long> COUNTS = List.of(10_000_000L, 30_000_000L, 100_000_000L);
  private static final String OBJECT_FILE = "cliff.obj";

  private static final List<String> FILES =
      List.of(
          "deep.c",
          "mutual.c",
          "skipret.asm",
          "noreturn.asm",
          "coroutines.asm",
          "restart.asm",
          "polling.asm",
          "clear.asm");

  private Cliffs() {}

  public static void main(String[] args) throws IOException {
    System.out.println(
        "The interpreter's milliseconds; then the JIT's time over that, alone and with an"
            + " executor.\n");
    List<String> columns = new ArrayList<>();
    COUNTS.forEach(count -> columns.add(count / 1_000_000 + " million"));
    columns.add("More classes");
    Table.printHeader("Program", columns);
    try (Scratch scratch = new Scratch()) {
      for (Source program : programs()) {
        byte[] object = Lc4.linker().build().link(program).toBytes();
        Files.write(scratch.folder().resolve(OBJECT_FILE), object);
        printRow(program.name(), FreshRun.compare(scratch.folder(), ROUNDS, COUNTS, OBJECT_FILE));
      }
    }
  }

  private static void printRow(String name, Map<Engine, FreshRun> runs) {
    List<String> cells = new ArrayList<>();
    for (int i = 0; i < COUNTS.size(); i++) {
      cells.add(ShortRuns.cell(runs, i));
    }
    int withJit = requireNonNull(runs.get(Engine.JIT)).classes();
    cells.add(Integer.toString(withJit - requireNonNull(runs.get(Engine.INTERPRETER)).classes()));
    Table.printRow(name, cells);
  }

  private static List<Source> programs() {
    List<Source> programs = new ArrayList<>();
    FILES.forEach(file -> programs.add(Source.of(file, cliff(file))));
    programs.add(Source.of("entries.asm", cliff("entries.asm") + "RET\n".repeat(7_000)));
    programs.add(
        Source.of(
            "threaded.asm",
            "LEA R1, TOP\nTOP\n"
                + "ADD R0, R0, #1\nADD R1, R1, #3\nJMPR R1\n".repeat(2_000)
                + "LEA R1, TOP\nJMPR R1\n"));
    String function = ".FALIGN\nF%1$d CONST R1, #3\nL%1$d ADD R1, R1, #-1\nBRp L%1$d\nRET\n";
    programs.add(
        Source.of(
            "functions.asm",
            "TOP\n" + numbered("JSR F%d\n", 450) + "JMP TOP\n" + numbered(function, 450)));
    return programs;
  }

  private static String cliff(String file) {
    return Workload.source("cliffs/" + file).text();
  }

  private static String numbered(String format, int copies) {
    return IntStream.range(0, copies).mapToObj(format::formatted).collect(Collectors.joining());
  }
}
