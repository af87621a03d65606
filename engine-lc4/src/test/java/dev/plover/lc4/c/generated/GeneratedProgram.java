package dev.plover.lc4.c.generated;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** A C program, with what it must print. */
public final class GeneratedProgram {
  private final List<Supplier<String>> definitions;
  private final int lastingSize;
  private final Statement whole;
  private final List<AtomicBoolean> omissions;

  GeneratedProgram(
      List<Supplier<String>> definitions,
      int lastingSize,
      Statement whole,
      List<AtomicBoolean> omissions) {
    this.definitions = definitions;
    this.lastingSize = lastingSize;
    this.whole = whole;
    this.omissions = omissions;
  }

  public static GeneratedProgram of(long seed) {
    return ProgramGenerator.generate(seed);
  }

  public String expectedOutput() {
    return evaluate().orElseThrow();
  }

  public String source() {
    String flat =
        Prelude.TEXT + definitions.stream().map(Supplier::get).collect(Collectors.joining());
    StringBuilder text = new StringBuilder();
    int depth = 0;
    for (String line : flat.lines().toList()) {
      depth -= line.startsWith("}") ? 1 : 0;
      text.append("  ".repeat(depth)).append(line).append('\n');
      depth += line.endsWith("{") ? 1 : 0;
    }
    return text.toString();
  }

  /** Returns the output, if the program is usable, and turns on the guards that it needs. */
  Optional<String> evaluate() {
    Run run = new Run();
    try {
      run.allocate(lastingSize);
      whole.perform(run);
      return Optional.of(run.output.toString());
    } catch (Run.Unusable e) {
      return Optional.empty();
    }
  }

  /**
   * Leaves out, outermost first, each statement that the program still fails without, and describes
   * the last version that failed. The final state may pass, as any attempt can turn on a guard.
   */
  String shrink(Predicate<GeneratedProgram> fails) {
    String smallest = describe();
    for (int i = omissions.size() - 1; i >= 0; i--) {
      String before = source();
      AtomicBoolean omitted = omissions.get(i);
      omitted.set(true);
      boolean matters = !source().equals(before);
      if (matters && evaluate().isPresent() && fails.test(this)) {
        smallest = describe();
      } else {
        omitted.set(!matters);
      }
    }
    return smallest;
  }

  private String describe() {
    return source() + "which must print " + expectedOutput().lines().toList();
  }
}
