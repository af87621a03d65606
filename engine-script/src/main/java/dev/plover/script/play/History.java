package dev.plover.script.play;

import static java.util.Objects.requireNonNull;

import dev.plover.api.script.Status;
import dev.plover.script.rules.Rules;
import java.util.Arrays;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The steps of one play, and the state that they lead to. Undo plays them again from a checkpoint,
 * so unlimited undo costs about a byte a step.
 */
final class History {
  private static final int CHECKPOINT_SPACING = 1024;

  /** A state that is never changed, and the length of the journal that leads to it. */
  private record Checkpoint(PlayState state, int length, @Nullable Checkpoint earlier) {}

  private final Rules rules;
  private Checkpoint latest;
  private PlayState present;

  /** The steps in LEB128: seven bits a byte, the top bit set on all but a step's last byte. */
  private byte[] journal = new byte[16];

  private int length;

  /** Starts with no steps, from a state that nothing will change. */
  History(Rules rules, PlayState first) {
    this(rules, new Checkpoint(first, 0, null), first);
  }

  private History(Rules rules, Checkpoint latest, PlayState toCopy) {
    this.rules = rules;
    this.latest = latest;
    this.present = toCopy.copy();
  }

  History copy() {
    History copy = new History(rules, latest, present);
    copy.journal = journal.clone();
    copy.length = length;
    return copy;
  }

  /** Returns the state before the first step, for reading only. */
  PlayState first() {
    Checkpoint first = latest;
    while (first.earlier() != null) {
      first = first.earlier();
    }
    return first.state();
  }

  Rules rules() {
    return rules;
  }

  PlayState present() {
    return present;
  }

  boolean offers(int step) {
    return rules.status(present.state()) == Status.PLAYING && rules.offers(present.state(), step);
  }

  /** Takes a step that is on offer. */
  StepLog play(int step) {
    // Checkpoints of a wide game lie further apart, so that they never outweigh the journal.
    if (length - latest.length() >= Math.max(CHECKPOINT_SPACING, present.sizeInBytes())) {
      latest = new Checkpoint(present.copy(), length, latest);
    }
    int rest = step;
    for (; rest > 0x7F; rest >>>= 7) {
      append(rest | 0x80);
    }
    append(rest);
    return present.play(rules, step);
  }

  boolean undo() {
    if (length == 0) {
      return false;
    }
    do {
      length--;
    } while (length > 0 && journal[length - 1] < 0);
    if (latest.length() > length) {
      latest = requireNonNull(latest.earlier());
    }
    present = latest.state().copy();
    forEachStep(latest.length(), step -> present.play(rules, step));
    return true;
  }

  int countSteps() {
    int count = 0;
    for (int i = 0; i < length; i++) {
      count += journal[i] >= 0 ? 1 : 0;
    }
    return count;
  }

  void forEachStep(IntConsumer visitor) {
    forEachStep(0, visitor);
  }

  private void forEachStep(int from, IntConsumer visitor) {
    int step = 0;
    int shift = 0;
    for (int i = from; i < length; i++) {
      step |= (journal[i] & 0x7F) << shift;
      shift += 7;
      if (journal[i] >= 0) {
        visitor.accept(step);
        step = 0;
        shift = 0;
      }
    }
  }

  private void append(int value) {
    if (length == journal.length) {
      journal = Arrays.copyOf(journal, length + length / 4 + 16);
    }
    journal[length++] = (byte) value;
  }
}
