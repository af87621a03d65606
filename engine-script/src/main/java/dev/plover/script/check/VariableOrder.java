package dev.plover.script.check;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.plover.api.support.Interrupts;
import dev.plover.script.model.Condition;
import dev.plover.script.model.Game;
import dev.plover.script.model.Reference;
import dev.plover.script.model.RoomRule;
import dev.plover.script.model.Use;
import dev.plover.script.rules.StateLayout;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Orders a game's variables for decision diagrams, which stay small when variables that depend on
 * each other lie close. Clocks go first, since every step changes them, and then what else the
 * turns and the darkness depend on. The rest are numbered depth first through the actions and exits
 * that mention them, the smallest of those first.
 */
final class VariableOrder {
  private final Game game;
  private final StateLayout layout;
  private final List<Set<Integer>> groups = new ArrayList<>();
  private final Set<Integer> order = new LinkedHashSet<>();

  private VariableOrder(Game game, StateLayout layout) {
    this.game = game;
    this.layout = layout;
  }

  /** Returns the variables that the layout keeps, which must be few. */
  static int[] of(Game game, Relevance relevance, StateLayout layout) {
    VariableOrder builder = new VariableOrder(game, layout);
    game.uses().stream().filter(relevance::matters).forEach(builder::addGroup);
    for (RoomRule room : game.rooms()) {
      builder.addGroup(Stream.of(room.visit(), room.turn()).flatMap(builder::variablesOf));
    }
    builder.groups.sort(Comparator.comparingInt(Set::size));
    Clocks.of(game).stream()
        .map(layout::numberOf)
        .filter(layout::keeps)
        .forEach(builder.order::add);
    builder.variablesOf(game.level().turn()).filter(layout::keeps).forEach(builder.order::add);
    game.rooms().stream()
        .flatMap(room -> room.dark().references().stream())
        .flatMap(builder::variablesOf)
        .filter(layout::keeps)
        .forEach(builder.order::add);
    Arrays.stream(relevance.numbers())
        .map(layout::numberOf)
        .filter(layout::keeps)
        .forEach(builder::visit);
    IntStream.range(0, layout.variables()).filter(layout::keeps).forEach(builder::visit);
    return Ints.toArray(builder.order);
  }

  private void addGroup(Use use) {
    List<Integer> own = new ArrayList<>(Lists.transform(use.guard().needs(), layout::locationOf));
    if (use.hasItem()) {
      own.add(layout.locationOf(use.item()));
    }
    if (use.reveals()) {
      own.add(layout.secretsOf(use.item()));
      game.item(use.item()).secrets().forEach(secret -> own.add(layout.locationOf(secret)));
    }
    use.guard().references().forEach(reference -> variablesOf(reference).forEach(own::add));
    addGroup(Stream.concat(own.stream(), variablesOf(use.block())));
  }

  private void addGroup(Stream<Integer> variables) {
    Interrupts.check();
    Set<Integer> group =
        variables.filter(layout::keeps).collect(Collectors.toCollection(LinkedHashSet::new));
    if (group.size() > 1) {
      groups.add(group);
    }
  }

  private Stream<Integer> variablesOf(int block) {
    return Stream.concat(game.block(block).writes().stream(), game.block(block).inputs().stream())
        .flatMap(this::variablesOf);
  }

  private Stream<Integer> variablesOf(Reference reference) {
    return switch (reference.subject()) {
      case HOLDS_ITEM, ITEM_PLACE -> Stream.of(layout.locationOf(reference.id()));
      case FLAG_SET -> {
        Condition definition = game.flag(reference.id()).definition();
        yield definition == null
            ? Stream.of(layout.flagOf(reference.id()))
            : definition.references().stream().flatMap(this::variablesOf);
      }
      case NUMBER -> Stream.of(layout.numberOf(reference.id()));
      case IN_ROOM -> Stream.of();
    };
  }

  private void visit(int first) {
    Deque<Integer> stack = new ArrayDeque<>(List.of(first));
    while (!stack.isEmpty()) {
      Interrupts.check();
      int variable = stack.pop();
      if (order.add(variable)) {
        for (Set<Integer> group : Lists.reverse(groups)) {
          if (group.contains(variable)) {
            Lists.reverse(List.copyOf(group)).stream()
                .filter(other -> !order.contains(other))
                .forEach(stack::push);
          }
        }
      }
    }
  }
}
