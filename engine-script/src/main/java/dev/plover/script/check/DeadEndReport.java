package dev.plover.script.check;

import dev.plover.api.support.Limits;
import dev.plover.script.rules.RuleListener;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.State;
import dev.plover.script.rules.StateLayout;
import dev.plover.script.rules.Step;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Sums up fatal steps: by the room in which they leave the player, and by the author's mistake. One
 * mistake is one action wherever it is taken, all the exits into one room, or all the steps that
 * are fatal only because a turn goes by.
 */
final class DeadEndReport {
  private static final int MAX_REPORTED = Limits.DIAGNOSTICS;

  /** The states for asking whether one step would have been fatal with the clocks stopped. */
  private static final int STATES_PER_QUESTION = 200_000;

  private final Rules rules;
  private final State start;
  private final int maxStates;
  private final List<FatalStep> steps;
  private final Map<FatalStep, DeadEndRoute> routes = new HashMap<>();

  DeadEndReport(Rules rules, State start, int maxStates, List<FatalStep> steps) {
    this.rules = rules;
    this.start = start;
    this.maxStates = maxStates;
    this.steps = steps;
  }

  List<DeadEndRoute> nearestByRoom() {
    Map<Integer, FatalStep> nearest = new LinkedHashMap<>();
    steps.forEach(step -> nearest.putIfAbsent(step.room(), step));
    return nearest.values().stream()
        .limit(MAX_REPORTED)
        .map(this::routeOf)
        .sorted(Comparator.comparingInt(deadEnd -> deadEnd.route().length()))
        .toList();
  }

  List<Mistake> mistakes() {
    Map<Integer, List<FatalStep>> byCause = new LinkedHashMap<>();
    for (FatalStep step : steps) {
      // An action's step is odd, so an even number is free to stand for a room.
      int cause = Step.isMove(step.step()) ? 2 * step.room() : step.step();
      byCause.computeIfAbsent(cause, unused -> new ArrayList<>()).add(step);
    }
    BitSet clocks = steps.isEmpty() ? new BitSet() : Clocks.of(rules.game());
    List<Mistake> mistakes = new ArrayList<>();
    boolean blamedClocks = false;
    for (List<FatalStep> group : byCause.values()) {
      if (mistakes.size() > MAX_REPORTED) {
        break;
      }
      DeadEndRoute nearest = routeOf(group.get(0));
      if (clocks.isEmpty() || !isHarmlessWithout(clocks, nearest.route())) {
        int rooms = (int) group.stream().map(FatalStep::room).distinct().count();
        mistakes.add(new Mistake(nearest, rooms, List.of()));
      } else if (!blamedClocks) {
        blamedClocks = true;
        Relevance relevance = new Relevance(rules, start, new BitSet());
        mistakes.add(
            new Mistake(nearest, 1, clocks.stream().filter(relevance::number).boxed().toList()));
      }
    }
    return mistakes;
  }

  /** Takes the route with the clocks stopped, and returns whether the game can then be won. */
  private boolean isHarmlessWithout(BitSet clocks, Route route) {
    State before = start.copy();
    for (int i = 0; i < route.length() - 1; i++) {
      rules.play(before, route.step(i), RuleListener.NONE);
    }
    StateLayout stopped =
        new StateLayout(
            rules.game(),
            new StateLayout.Selection() {
              @Override
              public boolean number(int number) {
                return !clocks.get(number);
              }
            });
    State after = before.project(stopped);
    rules.play(after, route.step(route.length() - 1), RuleListener.NONE);
    return new Solver(rules, after, Math.min(maxStates, STATES_PER_QUESTION), clocks).canWin();
  }

  private DeadEndRoute routeOf(FatalStep step) {
    return routes.computeIfAbsent(
        step, unused -> new DeadEndRoute(step.room(), step.route().get()));
  }
}
