package dev.plover.maze.guide;

import dev.plover.api.maze.Briefing;
import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Direction;
import dev.plover.api.maze.GuideStrategy;
import dev.plover.api.maze.Instruction;
import dev.plover.api.maze.Prompt;
import dev.plover.api.maze.Question;
import dev.plover.api.maze.Route;
import dev.plover.api.maze.WalkReport;
import dev.plover.api.support.Interrupts;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One search run forwards, with the answers that it was given and the counts. */
final class SearchRun {
  private record Counts(
      boolean found,
      long questions,
      long steps,
      long turns,
      boolean finished,
      long stepsOut,
      Route trail)
      implements WalkReport {}

  private final GuideStrategy.Search search;
  private final Trail trail;
  private final BitSet answers = new BitSet();
  private Optional<Prompt> prompt;
  private int answered;
  private long followedSinceAnswer;
  private boolean found;
  private long steps;
  private long stepsOut;
  private long turns;

  SearchRun(GuideStrategy strategy, @Nullable Briefing briefing) {
    if (briefing == null) {
      search = strategy.begin();
      trail = new Trail(new Cell(0, 0), Direction.NORTH);
    } else {
      search = strategy.begin(briefing);
      trail = new Trail(briefing.start(), briefing.facing());
    }
    prompt = search.next();
  }

  Optional<Prompt> prompt() {
    return prompt;
  }

  void answer(boolean yes) {
    if (!(prompt.orElse(null) instanceof Question question)) {
      throw new IllegalStateException("there is no question to answer: " + describePrompt());
    }
    search.answer(yes);
    answers.set(answered++, yes);
    followedSinceAnswer = 0;
    found |= yes && question == Question.FOUND_TAPESTRY;
    prompt = search.next();
  }

  void proceed() {
    if (!(prompt.orElse(null) instanceof Instruction instruction)) {
      throw new IllegalStateException("there is no instruction to follow: " + describePrompt());
    }
    followedSinceAnswer++;
    steps += Math.abs(instruction.advance());
    stepsOut = found ? stepsOut : steps;
    turns += Math.abs(instruction.quarterTurns());
    trail.follow(instruction);
    prompt = search.next();
  }

  /** Proceeds past at most so many instructions, showing each to a listener. Returns how many. */
  long skipInstructions(long limit, Consumer<Instruction> listener) {
    long skipped = 0;
    while (skipped < limit && prompt.orElse(null) instanceof Instruction instruction) {
      Interrupts.check();
      listener.accept(instruction);
      proceed();
      skipped++;
    }
    return skipped;
  }

  /** Goes on to the next question and gives it its answer. Returns false if the walk ends first. */
  boolean replayAnswer(BitSet earlierAnswers) {
    Interrupts.check();
    skipInstructions(Long.MAX_VALUE, instruction -> {});
    if (prompt.isEmpty()) {
      return false;
    }
    answer(earlierAnswers.get(answered));
    return true;
  }

  /** Follows a replay's last instructions, and returns whether it ended as the original did. */
  boolean replayEnd(int answerCount, long instructions) {
    return answered == answerCount
        && skipInstructions(instructions, instruction -> {}) == instructions;
  }

  int answered() {
    return answered;
  }

  /** Returns the answers, a set bit for each yes. The caller must not change them. */
  BitSet answers() {
    return answers;
  }

  long followedSinceAnswer() {
    return followedSinceAnswer;
  }

  /** Returns the size of the built-in mapping search's map, and 0 for any other search. */
  long mapSizeInBytes() {
    return search instanceof MappingSearch mapping ? mapping.mapSizeInBytes() : 0;
  }

  WalkReport report() {
    return new Counts(found, answered, steps, turns, prompt.isEmpty(), stepsOut, trail.toRoute());
  }

  private String describePrompt() {
    return prompt.isPresent() ? "the prompt is " + prompt.get() : "the walk is over";
  }
}
