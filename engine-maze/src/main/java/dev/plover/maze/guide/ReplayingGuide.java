package dev.plover.maze.guide;

import static dev.plover.api.support.Excerpt.quote;

import dev.plover.api.Snapshot;
import dev.plover.api.maze.Briefing;
import dev.plover.api.maze.GuideStrategy;
import dev.plover.api.maze.Instruction;
import dev.plover.api.maze.MazeGuide;
import dev.plover.api.maze.Prompt;
import dev.plover.api.maze.WalkReport;
import dev.plover.api.support.SnapshotReader;
import dev.plover.api.support.SnapshotWriter;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A guide whose whole state is the answers so far and the number of instructions followed since.
 * Any state is reached by replaying them, so a strategy needs no code to undo, copy or save.
 */
public final class ReplayingGuide implements MazeGuide {
  private static final String KIND = "maze-guide";
  private static final int UNBRIEFED_VERSION = 1;

  /** Version 1 with a briefing after the strategy's name. */
  private static final int VERSION = 2;

  // Four bytes of a save can call for a kibibyte of map, so the size of the file is no guard.
  private static final int MAX_RESTORED_ANSWERS = 100_000_000;
  private static final int MAX_RESTORED_MAP_BYTES = 128 << 20;

  private final GuideStrategy strategy;
  private @Nullable Briefing briefing;
  private SearchRun run;

  public ReplayingGuide(GuideStrategy strategy, @Nullable Briefing briefing) {
    this(strategy, briefing, new SearchRun(strategy, briefing));
  }

  private ReplayingGuide(GuideStrategy strategy, @Nullable Briefing briefing, SearchRun run) {
    this.strategy = strategy;
    this.briefing = briefing;
    this.run = run;
  }

  /** Restores a guide of whichever built-in strategy the snapshot names. */
  public static MazeGuide resume(Snapshot snapshot) {
    SnapshotReader in = new SnapshotReader(snapshot, KIND, VERSION);
    String name = in.readString();
    for (GuideStrategy strategy : BuiltInStrategy.ALL) {
      if (strategy.name().equals(name)) {
        return load(strategy, snapshot);
      }
    }
    throw in.refuse("this was saved with the strategy " + quote(name) + ", which is not built in");
  }

  @Override
  public Optional<Prompt> prompt() {
    return run.prompt();
  }

  @Override
  public void answer(boolean yes) {
    run.answer(yes);
  }

  @Override
  public void proceed() {
    run.proceed();
  }

  @Override
  public WalkReport report() {
    return run.report();
  }

  @Override
  public boolean undo() {
    if (run.answered() == 0) {
      return false;
    }
    SearchRun earlier = replay(run.answered() - 1, 0);
    earlier.skipInstructions(Long.MAX_VALUE, instruction -> {});
    run = earlier;
    return true;
  }

  @Override
  public List<Instruction> wayBack() {
    Deque<Instruction> way = new ArrayDeque<>();
    if (run.answered() > 0) {
      replay(run.answered(), 0)
          .skipInstructions(run.followedSinceAnswer(), done -> pushReverse(way, done));
    }
    return List.copyOf(way);
  }

  private static void pushReverse(Deque<Instruction> way, Instruction done) {
    if (done == Instruction.PICK_UP_AND_STEP_BACK) {
      way.push(Instruction.PUT_BACK);
    }
    way.push(
        switch (done) {
          case STEP_AND_WRITE_NAME -> Instruction.ERASE_NAME_AND_STEP_BACK;
          case ERASE_NAME_AND_STEP_BACK -> Instruction.STEP_AND_WRITE_NAME;
          case STEP_FORWARD -> Instruction.STEP_BACK;
          case STEP_BACK, PICK_UP_AND_STEP_BACK -> Instruction.STEP_FORWARD;
          case TURN_LEFT -> Instruction.TURN_RIGHT;
          case TURN_RIGHT -> Instruction.TURN_LEFT;
          case PICK_UP -> Instruction.PUT_BACK;
          case PUT_BACK -> Instruction.PICK_UP;
          case TURN_AROUND, STEP_AND_TURN_AROUND -> done;
        });
  }

  @Override
  public MazeGuide fork() {
    return new ReplayingGuide(
        strategy, briefing, replay(run.answered(), run.followedSinceAnswer()));
  }

  @Override
  public Snapshot snapshot() {
    SnapshotWriter out = new SnapshotWriter();
    out.writeString(strategy.name());
    if (briefing != null) {
      SavedBriefing.write(briefing, out);
    }
    out.writeNumber(run.answered());
    // Trailing zero bytes are kept, so that a file cannot claim more answers than it holds.
    out.writeBytes(Arrays.copyOf(run.answers().toByteArray(), bytesFor(run.answered())));
    out.writeNumber(run.followedSinceAnswer());
    return out.toSnapshot(KIND, briefing == null ? UNBRIEFED_VERSION : VERSION);
  }

  @Override
  public void restore(Snapshot snapshot) {
    ReplayingGuide saved = load(strategy, snapshot);
    briefing = saved.briefing;
    run = saved.run;
  }

  private static ReplayingGuide load(GuideStrategy strategy, Snapshot snapshot) {
    SnapshotReader in = new SnapshotReader(snapshot, KIND, VERSION);
    String name = in.readString();
    if (!name.equals(strategy.name())) {
      throw in.refuse(
          "this was saved with the strategy " + quote(name) + ", not " + quote(strategy.name()));
    }
    Briefing briefing = snapshot.version() == VERSION ? SavedBriefing.read(in) : null;
    int count = in.readBelow(Integer.MAX_VALUE);
    if (count > MAX_RESTORED_ANSWERS) {
      throw in.tooLarge("the saved walk is over the limit of 100 million answers");
    }
    byte[] answers = in.readBytes();
    long followed = in.readLong();
    in.expectEnd();
    if (answers.length != bytesFor(count)) {
      throw in.damaged("it claims " + count + " answers but holds " + answers.length + " bytes");
    }
    SearchRun restored;
    try {
      restored = new SearchRun(strategy, briefing);
    } catch (IllegalArgumentException e) {
      throw in.refuse("its strategy cannot begin this walk: " + e.getMessage());
    }
    BitSet yeses = BitSet.valueOf(answers);
    while (restored.answered() < count && restored.replayAnswer(yeses)) {
      if (restored.mapSizeInBytes() > MAX_RESTORED_MAP_BYTES) {
        throw in.tooLarge("the map of the saved walk is over the limit of 128 MiB");
      }
    }
    if (!restored.replayEnd(count, followed)) {
      throw in.damaged("its answers do not fit the dialog");
    }
    return new ReplayingGuide(strategy, briefing, restored);
  }

  private static int bytesFor(int bits) {
    return (int) ((bits + 7L) / Byte.SIZE);
  }

  /** Gives a new search the first answers, and then follows so many instructions. */
  private SearchRun replay(int count, long followed) {
    SearchRun replayed = new SearchRun(strategy, briefing);
    while (replayed.answered() < count && replayed.replayAnswer(run.answers())) {
      // Giving the answer is the work.
    }
    if (!replayed.replayEnd(count, followed)) {
      throw new IllegalStateException(
          "the strategy '" + strategy.name() + "' gave other prompts for the same answers");
    }
    return replayed;
  }
}
