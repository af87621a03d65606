package dev.plover.script.check;

import com.google.common.primitives.Ints;
import dev.plover.api.script.Status;
import dev.plover.api.support.Interrupts;
import dev.plover.script.rules.RuleListener;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Takes the detours out of a route by trial: it leaves out a stretch of steps, plays the rest, and
 * keeps the cut if the route still ends as it did. The work is cubic, and so is bounded.
 */
final class RouteShortener {
  private static final int MAX_PLAYS = 300_000;

  private final Rules rules;
  private final State origin;
  private final int last;
  private final State before;
  private final boolean wins;
  private int plays;

  private RouteShortener(Rules rules, State origin, List<Integer> steps, int last) {
    this.rules = rules;
    this.origin = origin;
    this.last = last;
    before = origin.copy();
    steps.forEach(step -> rules.play(before, step, RuleListener.NONE));
    State after = before.copy();
    rules.play(after, last, RuleListener.NONE);
    wins = rules.status(after) == Status.WON;
  }

  /** Returns a route that wins too, or else one that takes the same last step in the same state. */
  static Route shorten(Rules rules, State origin, Route route) {
    List<Integer> steps = new ArrayList<>();
    for (int i = 0; i < route.length() - 1; i++) {
      steps.add(route.step(i));
    }
    RouteShortener shortener = new RouteShortener(rules, origin, steps, route.step(steps.size()));
    int length;
    do {
      length = steps.size();
      shortener.cut(steps);
    } while (steps.size() < length);
    steps.add(shortener.last);
    return new Route(Ints.toArray(steps));
  }

  private void cut(List<Integer> steps) {
    State state = origin.copy();
    for (int from = 0; from < steps.size() && plays < MAX_PLAYS; from++) {
      for (int to = steps.size(); to > from; to--) {
        if (endsAlike(state, steps.subList(to, steps.size()))) {
          steps.subList(from, to).clear();
          break;
        }
      }
      if (from < steps.size()) {
        rules.play(state, steps.get(from), RuleListener.NONE);
      }
    }
  }

  private boolean endsAlike(State start, List<Integer> rest) {
    Interrupts.check();
    State state = start.copy();
    for (int step : rest) {
      if (!take(state, step)) {
        return false;
      }
    }
    return wins
        ? take(state, last) && rules.status(state) == Status.WON
        : rules.status(state) == Status.PLAYING
            && state.room() == before.room()
            && Arrays.equals(state.words(), before.words());
  }

  private boolean take(State state, int step) {
    plays++;
    boolean offered = rules.status(state) == Status.PLAYING && rules.offers(state, step);
    if (offered) {
      rules.play(state, step, RuleListener.NONE);
    }
    return offered;
  }
}
