package dev.plover.script.check;

import dev.plover.api.script.Status;
import dev.plover.script.model.Game;
import dev.plover.script.model.ItemRule;
import dev.plover.script.rules.RuleListener;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.State;
import dev.plover.script.rules.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Visits every state of a game and tries every step in it, pruning nothing. */
final class PlainSearch {
  private static final class Node {
    final State state;
    final int distance;
    final List<Edge> before = new ArrayList<>();
    boolean canWin;

    Node(State state, int distance) {
      this.state = state;
      this.distance = distance;
    }
  }

  private record Key(int room, Status ending, BitSet variables) {
    Key(State state) {
      this(state.room(), state.ending(), BitSet.valueOf(state.words()));
    }
  }

  private record Edge(Node from, int step) {}

  private final Rules rules;
  private final List<Node> nodes = new ArrayList<>();
  private final Map<Key, Node> seen = new HashMap<>();

  PlainSearch(Rules rules) {
    this.rules = rules;
    explore();
    Deque<Node> queue = new ArrayDeque<>(with(Status.WON).toList());
    while (!queue.isEmpty()) {
      Node node = queue.remove();
      if (!node.canWin) {
        node.canWin = true;
        node.before.forEach(edge -> queue.add(edge.from()));
      }
    }
  }

  private void explore() {
    Game game = rules.game();
    nodes.add(new Node(State.start(game), 0));
    int[] steps = Step.all(game).toArray();
    seen.put(new Key(nodes.get(0).state), nodes.get(0));
    for (int i = 0; i < nodes.size(); i++) {
      Node from = nodes.get(i);
      for (int step : steps) {
        if (rules.status(from.state) == Status.PLAYING && rules.offers(from.state, step)) {
          Node next = new Node(from.state.copy(), from.distance + 1);
          rules.play(next.state, step, RuleListener.NONE);
          Node known = seen.putIfAbsent(new Key(next.state), next);
          if (known == null) {
            nodes.add(next);
          }
          (known == null ? next : known).before.add(new Edge(from, step));
        }
      }
    }
  }

  OptionalInt fewestSteps() {
    return with(Status.WON).mapToInt(node -> node.distance).min();
  }

  /** Returns, by room, the fewest steps after which the chance of winning has just gone. */
  Map<String, Integer> deadEnds() {
    Map<String, Integer> fewest = new HashMap<>();
    for (Node dead : with(Status.PLAYING).filter(node -> !node.canWin).toList()) {
      for (Edge edge : dead.before) {
        Node from = edge.from();
        if (from.canWin) {
          fewest.merge(rules.game().room(dead.state.room()).name(), from.distance + 1, Math::min);
        }
      }
    }
    return fewest;
  }

  /** Returns each step that can cost the game, with the room in which it leaves the player. */
  Set<List<Integer>> fatalSteps() {
    return with(Status.PLAYING)
        .filter(node -> !node.canWin)
        .flatMap(
            dead ->
                dead.before.stream()
                    .filter(edge -> edge.from().canWin)
                    .map(edge -> List.of(edge.step(), dead.state.room())))
        .collect(Collectors.toSet());
  }

  /** Returns whether a route can be played, and its last step is the one that costs the game. */
  boolean endsInMistake(Route route) {
    State state = State.start(rules.game());
    boolean couldWin = false;
    for (int i = 0; i < route.length(); i++) {
      if (rules.status(state) != Status.PLAYING || !rules.offers(state, route.step(i))) {
        return false;
      }
      couldWin = seen.get(new Key(state)).canWin;
      rules.play(state, route.step(i), RuleListener.NONE);
    }
    return couldWin && rules.status(state) == Status.PLAYING && !seen.get(new Key(state)).canWin;
  }

  /** Returns the warnings that would be false, as their first words. */
  List<String> falseWarnings() {
    Set<String> warnings = new HashSet<>();
    for (Node node : nodes) {
      warnings.add("room '" + rules.game().room(node.state.room()).name() + "' is unreachable");
    }
    for (ItemRule item : rules.game().items()) {
      if (nodes.stream().anyMatch(node -> !node.state.isLost() && node.state.holds(item.id()))) {
        warnings.add("item '" + item.name() + "' is unobtainable");
      }
    }
    return List.copyOf(warnings);
  }

  private Stream<Node> with(Status status) {
    return nodes.stream().filter(node -> rules.status(node.state) == status);
  }
}
