package dev.plover.script.symbolic;

import dev.plover.api.support.IntList;
import dev.plover.script.model.Condition;
import dev.plover.script.model.Game;
import dev.plover.script.model.Operand;
import dev.plover.script.model.Relation;
import dev.plover.script.rules.State;
import dev.plover.script.rules.StateLayout;
import java.util.Arrays;
import java.util.Set;
import java.util.function.BiConsumer;

/** Sets of a game's states, leaving out the player's room: a diagram level for each variable. */
public final class StateSets {
  /** Operations recurse once for each variable, and this many fit a stack of 256 KB. */
  public static final int MAX_VARIABLES = 600;

  private final Game game;
  private final Diagrams diagrams;
  private final State origin;
  private final StateLayout layout;
  private final int[] variables;

  /** By variable, its level, or -1 if it keeps the value that it has in the origin. */
  private final int[] levels;

  /** Prepares for the variables that the origin's layout keeps, in the given order. */
  public StateSets(Game game, Diagrams diagrams, State origin, int[] order) {
    this.game = game;
    this.diagrams = diagrams;
    this.origin = origin;
    layout = origin.layout();
    variables = order;
    levels = new int[layout.variables()];
    Arrays.fill(levels, -1);
    for (int level = 0; level < order.length; level++) {
      levels[order[level]] = level;
    }
  }

  public Diagrams diagrams() {
    return diagrams;
  }

  Game game() {
    return game;
  }

  StateLayout layout() {
    return layout;
  }

  int levelOf(int variable) {
    return levels[variable];
  }

  /** Returns the set of one state. */
  public int of(State state) {
    int set = Diagrams.ALL;
    for (int level = variables.length - 1; level >= 0; level--) {
      int value = state.get(variables[level]);
      set = diagrams.and(diagrams.range(level, value, value), set);
    }
    return set;
  }

  public boolean contains(int set, State state) {
    return diagrams.contains(set, level -> state.get(variables[level]));
  }

  /** Returns a member of a set that has one, in the room and as like the given state as is easy. */
  public State pick(int set, int room, State like) {
    int[] values = Arrays.stream(variables).map(like::get).toArray();
    diagrams.pick(set, values);
    State picked = new State(layout, room);
    for (int level = 0; level < values.length; level++) {
      picked.set(variables[level], values[level]);
    }
    return picked;
  }

  /** Returns the states in which a variable lies from low to high. */
  int range(int variable, int low, int high) {
    if (levels[variable] >= 0) {
      return diagrams.range(levels[variable], low, high);
    }
    return low <= origin.get(variable) && origin.get(variable) <= high
        ? Diagrams.ALL
        : Diagrams.EMPTY;
  }

  int equal(int variable, int value) {
    return range(variable, value, value);
  }

  /** Returns the states in which a condition holds for a player in the room. */
  int where(Condition condition, int room) {
    return condition.accept(new Translator(room));
  }

  /** Gives each value that an operand can have, with the states in which it does. */
  void forEachValue(Operand operand, BiConsumer<Integer, Integer> valueAndSet) {
    if (!operand.isNumber()) {
      valueAndSet.accept(operand.value(), Diagrams.ALL);
      return;
    }
    int variable = layout.numberOf(operand.value());
    if (levels[variable] < 0) {
      valueAndSet.accept(origin.get(variable), Diagrams.ALL);
      return;
    }
    Game.Counter number = game.number(operand.value());
    for (int value = number.min(); value <= number.max(); value++) {
      valueAndSet.accept(value, equal(variable, value));
    }
  }

  private final class Translator implements Condition.Visitor<Integer> {
    private final int room;

    Translator(int room) {
      this.room = room;
    }

    @Override
    public Integer visit(Condition.Holds holds) {
      return equal(layout.locationOf(holds.item()), State.HELD);
    }

    @Override
    public Integer visit(Condition.InRoom inRoom) {
      return inRoom.room() == room ? Diagrams.ALL : Diagrams.EMPTY;
    }

    @Override
    public Integer visit(Condition.FlagSet flagSet) {
      Condition definition = game.flag(flagSet.flag()).definition();
      return definition == null ? equal(layout.flagOf(flagSet.flag()), 1) : definition.accept(this);
    }

    @Override
    public Integer visit(Condition.Lies lies) {
      Set<Integer> homes = game.item(lies.item()).homes();
      int variable = layout.locationOf(lies.item());
      int place = lies.place() == Condition.HERE ? room : lies.place();
      boolean nowhere = place == Condition.NOWHERE;
      int moved = equal(variable, nowhere ? State.GONE : State.inRoom(place));
      return (nowhere ? homes.isEmpty() : homes.contains(place))
          ? diagrams.or(moved, equal(variable, State.HOME))
          : moved;
    }

    @Override
    public Integer visit(Condition.Compare compare) {
      IntList cases = new IntList();
      forEachValue(
          compare.operand(), (value, set) -> cases.add(diagrams.and(set, against(compare, value))));
      return Arrays.stream(cases.toArray()).reduce(Diagrams.EMPTY, diagrams::or);
    }

    /** Every relation is a choice among the values below, at and above the constant. */
    private int against(Condition.Compare compare, int value) {
      int variable = layout.numberOf(compare.number());
      Relation relation = compare.relation();
      int below = range(variable, Integer.MIN_VALUE, value - 1);
      int above = range(variable, value + 1, Integer.MAX_VALUE);
      int set = relation.holds(value, value) ? equal(variable, value) : Diagrams.EMPTY;
      set = relation.holds(value - 1, value) ? diagrams.or(set, below) : set;
      return relation.holds(value + 1, value) ? diagrams.or(set, above) : set;
    }

    @Override
    public Integer visit(Condition.Not not) {
      return diagrams.minus(Diagrams.ALL, not.operand().accept(this));
    }

    @Override
    public Integer visit(Condition.All all) {
      int set = Diagrams.ALL;
      for (Condition operand : all.operands()) {
        set = diagrams.and(set, operand.accept(this));
      }
      return set;
    }

    @Override
    public Integer visit(Condition.Any any) {
      int set = Diagrams.EMPTY;
      for (Condition operand : any.operands()) {
        set = diagrams.or(set, operand.accept(this));
      }
      return set;
    }
  }
}
