package dev.plover.api.maze;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plover.api.Resumable;
import dev.plover.api.support.Interrupts;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/**
 * Leads a walker to the tapestry and back, knowing only what the walker answers.
 *
 * <p>Either call {@link #lead}, or own the loop: show {@link #prompt}, then call {@link #answer}
 * for a question or {@link #proceed} for an instruction. The guide can be left, saved or forked
 * between any two prompts. Undoing, forking and restoring take time in step with the walk so far.
 *
 * <p>A walk may be of any length, but {@link #restore} refuses one of over 100,000,000 answers, or
 * one whose {@code mapping} strategy has drawn over 128 MiB of map.
 */
public interface MazeGuide extends Resumable<MazeGuide> {
  /** Returns what the guide is saying now, or empty if the walk is over. */
  Optional<Prompt> prompt();

  /**
   * Answers the present question.
   *
   * @throws IllegalStateException if the prompt is not a question
   */
  void answer(boolean yes);

  /**
   * Says that the present instruction has been carried out.
   *
   * @throws IllegalStateException if the prompt is not an instruction
   */
  void proceed();

  /**
   * Puts the present prompt to the oracle and moves on. Returns false if the walk was already over.
   * If the oracle throws, the guide stays at that prompt.
   */
  default boolean step(MazeOracle oracle) {
    Prompt prompt = prompt().orElse(null);
    if (prompt instanceof Question question) {
      answer(oracle.answer(question));
    } else if (prompt instanceof Instruction instruction) {
      oracle.follow(instruction);
      proceed();
    }
    return prompt != null;
  }

  /**
   * Takes every {@link #step} that is left, and returns the final report. A strategy that goes
   * round in circles needs {@link #lead(MazeOracle, long)}.
   *
   * @throws CancellationException if the thread is interrupted; the walk can go on from there
   */
  default WalkReport lead(MazeOracle oracle) {
    return lead(oracle, Long.MAX_VALUE);
  }

  /**
   * Takes at most so many more steps, each of which is one prompt, and returns the report. If the
   * budget ran out, that is not {@linkplain WalkReport#finished finished}, and the walk can go on.
   *
   * @throws IllegalArgumentException if the budget is negative
   * @throws CancellationException if the thread is interrupted; the walk can go on from there
   * @since 0.2.0
   */
  default WalkReport lead(MazeOracle oracle, long prompts) {
    checkArgument(prompts >= 0, "a budget cannot be negative, but got %s", prompts);
    for (long left = prompts; left > 0; left--) {
      Interrupts.check();
      if (!step(oracle)) {
        break;
      }
    }
    return report();
  }

  /**
   * Takes back the last answer and all that followed it, so that its question is the prompt again.
   * Returns false, and changes nothing, if nothing has been answered.
   *
   * <p>The walker may have moved since: have it follow {@link #wayBack} first.
   */
  boolean undo();

  /**
   * Returns the instructions that reverse what the walker has done since the last answer. It is
   * empty if nothing has been answered.
   */
  List<Instruction> wayBack();

  /** Returns the counts so far. What was undone is not counted. */
  WalkReport report();
}
