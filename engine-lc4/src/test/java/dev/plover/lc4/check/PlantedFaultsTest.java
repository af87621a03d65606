package dev.plover.lc4.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Source;
import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Finding.Kind;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.SourceLine;
import dev.plover.lc4.Lc4;
import dev.plover.lc4.c.generated.GeneratedProgram;
import dev.plover.lc4.machine.Machine;
import dev.plover.lc4.program.cinfo.CDebugTable;
import dev.plover.lc4.program.cinfo.CFunction;
import dev.plover.lc4.program.cinfo.CType;
import dev.plover.lc4.program.cinfo.CVariable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Plants one fault at a time before a statement that a random program is known to reach, and
 * expects it to be found there. For a longer run, set the system property {@code plover.plantings}.
 */
class PlantedFaultsTest {
  private static final String FILE = "generated.c";
  private static final String HEAP =
      "void *malloc(unsigned); void free(void *); int *planted_kept; ";
  private static final String HELPERS =
      "int planted_none(int n) { if (n < 0) return n; }"
          + "void planted_keep(void) { int local = 1; planted_kept = &local; }"
          + "int planted_deep(int n) { return planted_deep(n + 1) + 1; }";

  /** A line that is a whole expression statement, and so has no label and is no part of another. */
  private static final Pattern STATEMENT =
      Pattern.compile("\\s+(?!return|else|case|default|goto)\\w+\\(.*\\);");

  private record Fault(Kind kind, String code, String subject) {}

  static LongStream seeds() {
    return LongStream.range(0, Long.getLong("plover.plantings", 3));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void plantedFaultIsFoundAtItsLine(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    List<String> lines = GeneratedProgram.of(seed).source().lines().toList();
    Lc4Machine machine = Lc4.machine().build();
    machine.load(CheckedRun.build(List.of(Source.of(FILE, String.join("\n", lines)))));
    CDebugTable table = Machine.from(machine).debugInfo().c();
    List<Integer> sites = statementsReached(machine, lines, table);
    assertThat(sites).isNotEmpty();

    for (int number = 0; number < 10; number++) {
      int pc = sites.get(random.nextInt(sites.size()));
      int line = machine.sourceLine(pc).orElseThrow().line();
      Fault fault = fault(number, random, arraysAt(pc, line, table));
      List<String> planted = new ArrayList<>(lines);
      planted.set(line - 1, "{ " + fault.code() + " }" + lines.get(line - 1));
      Source source = Source.of(FILE, HEAP + HELPERS + "\n" + String.join("\n", planted));

      Finding finding = CheckedRun.of(CheckedRun.build(List.of(source))).finding();

      String context = "seed " + seed + ", " + fault + "\n" + finding.report();
      assertThat(finding.kind()).as(context).isEqualTo(fault.kind());
      assertThat(finding.subject().orElse("")).as(context).contains(fault.subject());
      assertThat(
              fault.kind() == Kind.STACK_OVERFLOW ? finding.calls() : List.of(finding.location()))
          .as(context)
          .anyMatch(call -> call.sourceLine().equals(Optional.of(new SourceLine(FILE, line + 1))));
    }
  }

  private static Fault fault(int number, SplittableRandom random, List<CVariable> arrays) {
    int size = random.nextInt(1, 30);
    int beyond = random.nextInt(random.nextBoolean() ? 1 : 200);
    String block = "int *p = malloc(" + size + "); ";
    return switch (number) {
      case 0, 1 -> {
        CVariable own = arrays.isEmpty() ? null : arrays.get(random.nextInt(arrays.size()));
        String name = own == null ? "planted" : own.name();
        int index = number == 0 ? (own == null ? size : own.type().size()) + beyond : -1 - beyond;
        String declaration = own == null ? "int planted[" + size + "]; " : "";
        yield new Fault(
            Kind.OUT_OF_BOUNDS, declaration + "((int *)" + name + ")[" + index + "] = 0;", name);
      }
      case 2 -> new Fault(Kind.OUT_OF_BOUNDS, block + "p[" + (size + beyond) + "] = 0;", "block");
      case 3 -> new Fault(Kind.USE_AFTER_FREE, block + "free(p); malloc(1); *p = 0;", "block");
      case 4 -> new Fault(Kind.BAD_FREE, block + "free(p); free(p);", "block");
      case 5 -> new Fault(Kind.UNSET_VALUE, "int u, v = u * 3 + 1; if (v) planted_kept = 0;", "u");
      case 6 ->
          new Fault(Kind.UNSET_VALUE, "if (planted_none(1)) planted_kept = 0;", "planted_none");
      case 7 -> new Fault(Kind.USE_AFTER_RETURN, "planted_keep(); *planted_kept = 0;", "local");
      case 8 -> new Fault(Kind.STACK_OVERFLOW, "planted_deep(0);", "");
      default -> new Fault(Kind.DIVISION_BY_ZERO, "int z = 0; z = " + size + " % z;", "");
    };
  }

  /** Runs the program, and returns the instructions run of statements built for checking. */
  private static List<Integer> statementsReached(
      Lc4Machine machine, List<String> lines, CDebugTable table) {
    BitSet reached = new BitSet();
    machine.addObserver(step -> reached.set(step.pc()));
    machine.run(200_000);
    return reached.stream()
        .filter(pc -> table.functionAt(pc).filter(PlantedFaultsTest::isChecked).isPresent())
        .filter(pc -> isStatement(machine.sourceLine(pc).orElseThrow(), lines))
        .boxed()
        .toList();
  }

  private static boolean isChecked(CFunction function) {
    return function.build() == CFunction.Build.CHECKED;
  }

  private static boolean isStatement(SourceLine line, List<String> lines) {
    return STATEMENT.matcher(lines.get(line.line() - 1)).matches()
        && lines.get(line.line() - 2).matches(".*[;{}]");
  }

  private static List<CVariable> arraysAt(int pc, int line, CDebugTable table) {
    CFunction function = table.functionAt(pc).orElseThrow();
    return Stream.concat(function.variablesAt(pc).stream(), function.file().variables().stream())
        .filter(variable -> variable.type().kind() == CType.Kind.ARRAY)
        .filter(variable -> variable.declaration().line() < line)
        .toList();
  }
}
