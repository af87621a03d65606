package dev.plover.lc4.c;

import dev.plover.api.Diagnostic;
import dev.plover.api.Diagnostic.Severity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Makes a build for debugging or checking fit in memory, by giving up as little of that as it can.
 * First some functions are optimized, then all, and last the program is built as if no checks had
 * been asked for. So whatever fits without frames and checks also builds with them.
 */
public final class Fallback {
  /** About how much of an unoptimized function's code the optimizer saves. */
  private static final double SAVING = 0.35;

  /** Each attempt is a whole build, so after this many every function is optimized. */
  private static final int MAX_GUESSES = 5;

  private static final int MAX_NAMED = 8;

  private final CompileOptions asked;
  private final SortedSet<String> optimized = new TreeSet<>();
  private CompileOptions options;
  private int guesses;
  private boolean anyFramed;

  public Fallback(CompileOptions asked) {
    this.asked = asked;
    this.options = asked;
  }

  /** Returns the options for the next attempt. */
  public CompileOptions options() {
    return options;
  }

  /**
   * Takes the outcome of an attempt, and returns whether to make another.
   *
   * @param codeExcess how many words of code found no room; likewise for data
   */
  public boolean shouldRetry(List<CompiledUnit> units, long codeExcess, long dataExcess) {
    if (dataExcess > 0 && options.guarded()) {
      options = options.withGuards(false);
      return true;
    }
    if (codeExcess <= 0 || !options.prefersFrames()) {
      return false;
    }
    List<Piece> framed = new ArrayList<>();
    for (CompiledUnit unit : units) {
      for (Piece piece : unit.pieces()) {
        if (piece.code() && !optimized.contains(piece.name())) {
          framed.add(piece);
        }
      }
    }
    if (options.optimization() && !framed.isEmpty()) {
      optimizeSome(framed, ++guesses > MAX_GUESSES ? Long.MAX_VALUE : codeExcess);
      return true;
    }
    boolean hadChecks = options.checked();
    options = options.withChecks(false);
    return hadChecks;
  }

  /** Takes the smallest function that would save enough, or else the largest, and so on. */
  private void optimizeSome(List<Piece> framed, long excess) {
    framed.sort(Comparator.comparingInt(Piece::words));
    double wanted = excess;
    while (wanted > 0 && !framed.isEmpty()) {
      int index = 0;
      while (index < framed.size() - 1 && framed.get(index).words() * SAVING < wanted) {
        index++;
      }
      Piece chosen = framed.remove(index);
      optimized.add(chosen.name());
      wanted -= chosen.words() * SAVING;
    }
    anyFramed = !framed.isEmpty();
    options = options.withOptimized(optimized);
  }

  /** Returns a note that says what was given up, if anything was. */
  public Optional<Diagnostic> note(String fileName) {
    List<String> losses = new ArrayList<>();
    if (asked.checked() && !options.checked()) {
      losses.add(
          "built for checking, the code does not fit in memory, so it is built as usual and the bounds of its variables are not checked");
    } else if (!optimized.isEmpty()) {
      losses.add(
          (asked.checked() ? "built for checking" : "with lcc's frames")
              + ", the code does not fit in memory, so "
              + describeOptimized()
              + (asked.checked()
                  ? "; there, the bounds of variables are not checked, and a local that was never set may go unnoticed"
                  : "; there, R5 is no frame pointer, and some variables cannot be shown"));
    }
    if (options.checked() && asked.guarded() && !options.guarded()) {
      losses.add(
          "the data does not fit in memory with guard words, so there are none between global variables");
    }
    return losses.isEmpty()
        ? Optional.empty()
        : Optional.of(
            CodegenCode.BUILT_TO_FIT.diagnostic(
                Severity.NOTE, fileName, String.join("; ", losses)));
  }

  private String describeOptimized() {
    if (!anyFramed) {
      return "every function is optimized";
    }
    int unnamed = optimized.size() - MAX_NAMED;
    return String.join(
            ", ", optimized.stream().limit(MAX_NAMED).map(name -> "'" + name + "'").toList())
        + (unnamed > 0 ? " and " + unnamed + " more" : "")
        + (optimized.size() == 1 ? " is optimized" : " are optimized");
  }
}
