package dev.plover.script.check;

import dev.plover.api.script.Status;
import dev.plover.api.support.IntList;
import dev.plover.api.support.Interrupts;
import dev.plover.script.rules.RuleListener;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.State;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A breadth-first search over states of play, which are numbered as they are found.
 *
 * <p>A state is stored as a room and the number of a situation (all the other variables). Most
 * steps only change the room, so most states cost the same few bytes however wide the game is.
 */
final class BreadthFirstSearch {
  /** Why a search ended. */
  enum End {
    /** The strategy stopped it, at the last state numbered. */
    STOPPED,
    EXHAUSTED,
    OUT_OF_BUDGET
  }

  /** What to do with a state that was not met before. */
  enum Decision {
    KEEP,
    SKIP,
    STOP
  }

  /** Steers a search. */
  interface Strategy {
    /** Rules on a new state in which the player has not lost. */
    Decision judge(State state, boolean situationChanged);

    /** Learns of a step between two numbered states. */
    default void connect(int from, int to) {}
  }

  /** Learns of a step between two numbered states. */
  interface EdgeVisitor {
    void visit(int from, int step, int to);
  }

  /** The bit beside a state's room that says that a statement has won the game. */
  private static final int WON = 1 << 30;

  private final StepGenerator moves;
  private final Rules rules;
  private final Budget budget;
  private final RuleListener listener;
  private final VectorTable situations;
  private final VectorTable states = new VectorTable(1);
  private final PagedInts parents = new PagedInts();
  private final IntList steps = new IntList();
  private final long[] key = new long[1];
  private final State current;
  private final State next;
  private int situation;
  private int expanded;

  /** Whether the words of the next state may differ from those of the current one. */
  private boolean nextIsStale;

  BreadthFirstSearch(StepGenerator moves, State origin, Budget budget, RuleListener listener) {
    this.moves = moves;
    this.rules = moves.rules();
    this.budget = budget;
    this.listener = listener;
    current = origin.copy();
    next = origin.copy();
    situations = new VectorTable(origin.words().length);
    situation = situations.add(origin.words());
    states.add(keyOf(situation, origin));
    parents.add(-1);
  }

  End run(Strategy strategy) {
    for (; expanded < states.size(); expanded++) {
      Interrupts.check();
      load(expanded);
      if (rules.status(current) != Status.PLAYING) {
        continue;
      }
      budget.spend(moves.list(current, steps));
      for (int i = 0; i < steps.size(); i++) {
        End end = visit(steps.get(i), strategy);
        if (end != null) {
          return end;
        }
      }
    }
    return End.EXHAUSTED;
  }

  int size() {
    return states.size();
  }

  /** Returns how many states, from the first, have had all their steps tried. */
  int expanded() {
    return expanded;
  }

  int roomOf(int state) {
    return (int) states.word(state, 0) & ~WON;
  }

  State stateOf(int state) {
    load(state);
    return current.copy();
  }

  /** Adds the steps of a shortest way from the origin to a state. */
  void appendPath(int state, IntList path) {
    IntList backward = new IntList();
    for (int at = state; at > 0; at = parents.get(at)) {
      backward.add(stepBetween(parents.get(at), at));
    }
    for (int i = backward.size() - 1; i >= 0; i--) {
      path.add(backward.get(i));
    }
  }

  /** Tries a state's steps again, which is cheaper than storing one for every edge. */
  void replay(int from, EdgeVisitor visitor) {
    Interrupts.check();
    load(from);
    moves.list(current, steps);
    for (int i = 0; i < steps.size(); i++) {
      int to = targetOf(steps.get(i));
      if (to >= 0) {
        visitor.visit(from, steps.get(i), to);
      }
    }
  }

  private int stepBetween(int from, int to) {
    load(from);
    moves.list(current, steps);
    int i = 0;
    while (targetOf(steps.get(i)) != to) {
      i++;
    }
    return steps.get(i);
  }

  /** Returns the numbered state to which a step leads from the current one, or -1. */
  private int targetOf(int step) {
    int reached = play(step) ? situations.find(next.words()) : situation;
    return next.isLost() || reached < 0 ? -1 : states.find(keyOf(reached, next));
  }

  private @Nullable End visit(int step, Strategy strategy) {
    if (budget.isSpent()) {
      return End.OUT_OF_BUDGET;
    }
    boolean changed = play(step);
    if (next.isLost()
        || (!changed && next.room() == current.room() && next.ending() == Status.PLAYING)) {
      return null;
    }
    int reached = changed ? situations.find(next.words()) : situation;
    int id = reached < 0 ? -1 : states.find(keyOf(reached, next));
    Decision decision = id < 0 ? strategy.judge(next, changed) : Decision.KEEP;
    if (decision == Decision.SKIP) {
      return null;
    }
    if (id < 0) {
      if (states.size() >= budget.states()
          || (long) situations.size() * next.words().length >= budget.words()) {
        return End.OUT_OF_BUDGET;
      }
      id = states.add(keyOf(reached < 0 ? situations.add(next.words()) : reached, next));
      parents.add(expanded);
    }
    strategy.connect(expanded, id);
    return decision == Decision.STOP ? End.STOPPED : null;
  }

  /**
   * Plays a step from the current state into the next, and returns whether the situation changed.
   */
  private boolean play(int step) {
    long[] words = current.words();
    if (nextIsStale) {
      System.arraycopy(words, 0, next.words(), 0, words.length);
    }
    next.enter(current.room());
    budget.spend(moves.play(next, step, listener));
    // Most steps of a wide game change nothing, and so cost no pass over its words.
    nextIsStale = next.pollChanged();
    if (!nextIsStale) {
      return false;
    }
    budget.spend(words.length);
    return !Arrays.equals(words, next.words());
  }

  private void load(int state) {
    int wanted = (int) (states.word(state, 0) >>> Integer.SIZE);
    if (wanted != situation) {
      situation = wanted;
      situations.read(wanted, current.words());
      nextIsStale = true;
      budget.spend(current.words().length / 4);
    }
    current.enter(roomOf(state));
    if ((states.word(state, 0) & WON) != 0) {
      current.end(Status.WON);
    }
  }

  private long[] keyOf(int situationId, State state) {
    key[0] =
        (long) situationId << Integer.SIZE
            | state.room()
            | (state.ending() == Status.WON ? WON : 0);
    return key;
  }
}
