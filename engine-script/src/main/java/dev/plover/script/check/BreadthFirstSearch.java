package dev.plover.script.check;

import static java.util.Objects.requireNonNull;

import dev.plover.api.script.Status;
import dev.plover.api.support.IntList;
import dev.plover.script.model.Game;
import dev.plover.script.model.Use;
import dev.plover.script.rules.RuleListener;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.State;
import dev.plover.script.rules.Step;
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
    /** The guide stopped it, at the last state numbered. */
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

  BreadthFirstSearch(StepGenerator moves, State origin, Budget budget, RuleListener listener) {
    this.moves = moves;
    this.rules = moves.rules();
    this.budget = budget;
    this.listener = listener;
    current = origin.copy();
    next = origin.copy();
    situations = new VectorTable(origin.words().length);
    situation = situations.add(origin.words());
    states.add(keyOf(situation, origin.room()));
    parents.add(-1);
  }

  End run(Strategy strategy) {
    for (; expanded < states.size(); expanded++) {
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
    return (int) states.word(state, 0);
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

  /** Finds a step again by trying them all, which is cheaper than storing one for every state. */
  int stepBetween(int from, int to) {
    load(from);
    moves.list(current, steps);
    for (int i = 0; i < steps.size(); i++) {
      int reached = play(steps.get(i)) ? situations.find(next.words()) : situation;
      if (!next.isLost() && states.find(keyOf(reached, next.room())) == to) {
        return steps.get(i);
      }
    }
    throw new AssertionError("no step leads from state " + from + " to " + to);
  }

  private @Nullable End visit(int step, Strategy strategy) {
    if (budget.isSpent()) {
      return End.OUT_OF_BUDGET;
    }
    boolean changed = play(step);
    if (next.isLost() || (!changed && next.room() == current.room())) {
      return null;
    }
    int reached = changed ? situations.find(next.words()) : situation;
    int id = reached < 0 ? -1 : states.find(keyOf(reached, next.room()));
    Decision decision = id < 0 ? strategy.judge(next, changed) : Decision.KEEP;
    if (decision == Decision.SKIP) {
      return null;
    }
    if (id < 0) {
      if (states.size() >= budget.states()
          || (long) situations.size() * next.words().length >= budget.words()) {
        return End.OUT_OF_BUDGET;
      }
      id = states.add(keyOf(reached < 0 ? situations.add(next.words()) : reached, next.room()));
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
    System.arraycopy(words, 0, next.words(), 0, words.length);
    next.enter(current.room());
    rules.play(next, step, listener);
    budget.spend(words.length / 8 + cost(step));
    return !Step.isMove(step) && !Arrays.equals(words, next.words());
  }

  private int cost(int step) {
    Game game = rules.game();
    if (Step.isMove(step)) {
      return requireNonNull(game.room(current.room()).door(Step.direction(step))).keys().size();
    }
    Use use = Step.use(game, step);
    return current.words().length
        + use.needs().size()
        + game.item(use.item()).secrets().size()
        + game.blockOf(use).size();
  }

  private void load(int state) {
    int wanted = (int) (states.word(state, 0) >>> Integer.SIZE);
    if (wanted != situation) {
      situation = wanted;
      situations.read(wanted, current.words());
    }
    current.enter(roomOf(state));
  }

  private long[] keyOf(int situationId, int room) {
    key[0] = (long) situationId << Integer.SIZE | room;
    return key;
  }
}
