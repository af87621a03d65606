package dev.plover.script.symbolic;

import com.google.common.collect.Lists;
import dev.plover.script.rules.Rules;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;

/**
 * One step from one room, as an acyclic flow graph whose edges test or change a set of states.
 * Pushing a set along the edges gives its image, and pulling one against them its preimage.
 */
public final class Transition {
  /** The outcome of a step that wins. Any other outcome is a room; losing has none. */
  public static final int WON = -1;

  /** What an edge does, to the states that pass its test. */
  enum Operation {
    NONE,
    ASSIGN,
    ADD
  }

  /** Edges are listed so that all those into a point come before any out of it. */
  record Edge(int from, int to, int test, Operation operation, int level, int value) {}

  /** Takes a set of states for each outcome. */
  public interface OutcomeVisitor {
    void visit(int outcome, int states);
  }

  private final Diagrams diagrams;
  private final int room;
  private final int step;
  private final List<Edge> edges;
  private final int points;

  /** By outcome, the point at which it is reached. The step starts at point 0. */
  private final Map<Integer, Integer> ends;

  Transition(
      Diagrams diagrams,
      int room,
      int step,
      List<Edge> edges,
      int points,
      Map<Integer, Integer> ends) {
    this.diagrams = diagrams;
    this.room = room;
    this.step = step;
    this.edges = edges;
    this.points = points;
    this.ends = ends;
  }

  /** Returns what the rules do with a step in a room, in the states that offer it. */
  public static Transition of(Rules rules, StateSets sets, int room, int step) {
    TransitionBuilder builder = new TransitionBuilder(sets, room, rules.whenOffered(room, step));
    rules.perform(room, step, builder);
    return builder.build(step);
  }

  public int room() {
    return room;
  }

  public int step() {
    return step;
  }

  public Set<Integer> outcomes() {
    return ends.keySet();
  }

  /** Tells the visitor what comes of taking the step in each of the states. */
  public void image(int states, OutcomeVisitor visitor) {
    diagrams.nodes().spend(edges.size());
    int[] sets = new int[points];
    sets[0] = states;
    for (Edge edge : edges) {
      int passed = diagrams.and(sets[edge.from()], edge.test());
      if (passed != Diagrams.EMPTY) {
        int after =
            switch (edge.operation()) {
              case NONE -> passed;
              case ASSIGN ->
                  diagrams.and(
                      diagrams.forget(passed, edge.level()),
                      diagrams.range(edge.level(), edge.value(), edge.value()));
              case ADD -> diagrams.shift(passed, edge.level(), edge.value());
            };
        sets[edge.to()] = diagrams.or(sets[edge.to()], after);
      }
    }
    ends.forEach(
        (outcome, point) -> {
          if (sets[point] != Diagrams.EMPTY) {
            visitor.visit(outcome, sets[point]);
          }
        });
  }

  /** Returns the states from which the step leads into the set that is given for its outcome. */
  public int preimage(IntUnaryOperator statesOfOutcome) {
    diagrams.nodes().spend(edges.size());
    int[] sets = new int[points];
    ends.forEach((outcome, point) -> sets[point] = statesOfOutcome.applyAsInt(outcome));
    for (Edge edge : Lists.reverse(edges)) {
      int after = sets[edge.to()];
      int before =
          switch (edge.operation()) {
            case NONE -> after;
            case ASSIGN -> diagrams.fix(after, edge.level(), edge.value());
            case ADD -> diagrams.shift(after, edge.level(), -edge.value());
          };
      sets[edge.from()] = diagrams.or(sets[edge.from()], diagrams.and(before, edge.test()));
    }
    return sets[0];
  }
}
