package dev.plover.script.symbolic;

import com.google.common.collect.Lists;
import dev.plover.script.model.Block;
import dev.plover.script.model.Condition;
import dev.plover.script.model.Game;
import dev.plover.script.model.Guard;
import dev.plover.script.model.ItemRule;
import dev.plover.script.model.Statement;
import dev.plover.script.rules.State;
import dev.plover.script.rules.StateLayout;
import dev.plover.script.rules.StepExecutor;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;

/**
 * Builds a {@link Transition} by symbolic execution of a step. It keeps a point of the flow graph
 * for each room that the player may be in, and joins the branches of an {@code if} after it, so the
 * graph grows with the statements and not with the paths through them.
 */
final class TransitionBuilder implements StepExecutor, Statement.Visitor {
  /** What an edge costs of the budget, which thereby bounds the memory of all graphs too. */
  private static final int WORK_PER_EDGE = 200;

  private final StateSets sets;
  private final Diagrams diagrams;
  private final Game game;
  private final StateLayout layout;
  private final int start;
  private final List<Transition.Edge> edges = new ArrayList<>();
  private int points = 1;

  /** Counts the statements so far that did more than test. */
  private int changes;

  // Each maps a room, or Transition.WON, to a point.
  private Map<Integer, Integer> running = new TreeMap<>();
  private Map<Integer, Integer> refused = new TreeMap<>();
  private final Map<Integer, Integer> ended = new TreeMap<>();

  TransitionBuilder(StateSets sets, int room, Condition offered) {
    this.sets = sets;
    diagrams = sets.diagrams();
    game = sets.game();
    layout = sets.layout();
    start = room;
    running.put(room, 0);
    split(at -> sets.where(offered, at));
  }

  Transition build(int step) {
    settle();
    merge(running, ended);
    return new Transition(diagrams, start, step, List.copyOf(edges), points, ended);
  }

  @Override
  public void run(Block block) {
    run(block.statements());
  }

  private void run(List<Statement> statements) {
    for (int i = 0; i < statements.size() && !running.isEmpty(); i++) {
      diagrams.nodes().spend(1);
      statements.get(i).accept(this);
    }
  }

  @Override
  public void runIfIn(int room, Block block) {
    Map<Integer, Integer> elsewhere = split(at -> at == room ? Diagrams.ALL : Diagrams.EMPTY);
    run(block);
    merge(elsewhere, running);
  }

  @Override
  public void require(Guard guard) {
    List<Condition> all = new ArrayList<>(Lists.transform(guard.needs(), Condition.Holds::new));
    all.add(guard.test());
    merge(split(at -> sets.where(new Condition.All(all), at)), refused);
  }

  @Override
  public void enter(int room) {
    running = gather(room);
    run(game.block(game.room(room).visit()));
  }

  @Override
  public void pickUp(int item) {
    assign(layout.locationOf(item), at -> State.HELD);
  }

  @Override
  public void drop(int item) {
    assign(layout.locationOf(item), State::inRoom);
  }

  @Override
  public void reveal(ItemRule item) {
    Map<Integer, Integer> emptied = split(at -> sets.equal(layout.secretsOf(item.id()), 0));
    assign(layout.secretsOf(item.id()), at -> 1);
    item.secrets().forEach(this::pickUp);
    merge(emptied, running);
  }

  @Override
  public void settle() {
    merge(refused, running);
    refused = new TreeMap<>();
    if (game.hasPrize()) {
      Map<Integer, Integer> playing =
          split(at -> sets.equal(layout.locationOf(game.prize()), State.HELD));
      merge(gather(Transition.WON), ended);
      running = playing;
    }
  }

  @Override
  public void visit(Statement.Print print) {}

  @Override
  public void visit(Statement.Cue cue) {}

  @Override
  public void visit(Statement.If conditional) {
    Map<Integer, Integer> done = new TreeMap<>();
    Map<Integer, Integer> before = new TreeMap<>(running);
    int firstEdge = edges.size();
    int changesBefore = changes;
    for (Statement.Branch branch : conditional.branches()) {
      Map<Integer, Integer> rest = split(at -> sets.where(branch.condition(), at));
      run(branch.body());
      merge(running, done);
      running = rest;
    }
    merge(done, running);
    // Branches that only print would cut the set in pieces and join them again.
    if (changes == changesBefore) {
      edges.subList(firstEdge, edges.size()).clear();
      running = before;
    }
  }

  @Override
  public void visit(Statement.Change change) {
    int target = change.target();
    switch (change.verb()) {
      case SET -> assign(layout.flagOf(target), at -> 1);
      case CLEAR -> assign(layout.flagOf(target), at -> 0);
      case GIVE -> pickUp(target);
      case CONSUME -> assign(layout.locationOf(target), at -> State.GONE);
      case MOVE -> enter(target);
    }
  }

  @Override
  public void visit(Statement.Put put) {
    assign(
        layout.locationOf(put.item()),
        at -> State.inRoom(put.place() == Condition.HERE ? at : put.place()));
  }

  @Override
  public void visit(Statement.Arithmetic arithmetic) {
    int variable = layout.numberOf(arithmetic.number());
    if (sets.levelOf(variable) < 0) {
      return;
    }
    changes++;
    running.replaceAll(
        (room, from) -> {
          int to = points++;
          sets.forEachValue(
              arithmetic.operand(),
              (value, set) -> addArithmetic(arithmetic, from, to, value, set));
          return to;
        });
  }

  /** Adds the edges for the states in which the operand has one value. */
  private void addArithmetic(Statement.Arithmetic sum, int from, int to, int value, int states) {
    Game.Counter number = game.number(sum.number());
    int level = sets.levelOf(layout.numberOf(sum.number()));
    if (sum.operator() == Statement.Operator.ASSIGN) {
      addEdge(from, to, states, Transition.Operation.ASSIGN, level, number.clamp(value));
      return;
    }
    int amount = sum.operator() == Statement.Operator.ADD ? value : -value;
    int fits = diagrams.range(level, number.min() - amount, number.max() - amount);
    int bound = amount > 0 ? number.max() : number.min();
    int inBounds = diagrams.and(states, diagrams.range(level, number.min(), number.max()));
    addEdge(from, to, diagrams.and(inBounds, fits), Transition.Operation.ADD, level, amount);
    addEdge(from, to, diagrams.minus(inBounds, fits), Transition.Operation.ASSIGN, level, bound);
  }

  @Override
  public void visit(Statement.Stop stop) {
    changes++;
    switch (stop.ending()) {
      case REFUSE -> merge(running, refused);
      case WIN -> merge(gather(Transition.WON), ended);
      case LOSE -> {}
    }
    running = new TreeMap<>();
  }

  /** Keeps running the states that pass a test, which is given by room, and returns the others. */
  private Map<Integer, Integer> split(IntUnaryOperator testInRoom) {
    Map<Integer, Integer> passed = new TreeMap<>();
    Map<Integer, Integer> failed = new TreeMap<>();
    running.forEach(
        (room, point) -> {
          int test = testInRoom.applyAsInt(room);
          filter(room, point, test, passed);
          filter(room, point, diagrams.minus(Diagrams.ALL, test), failed);
        });
    running = passed;
    return failed;
  }

  private void filter(int room, int point, int test, Map<Integer, Integer> into) {
    if (test == Diagrams.ALL) {
      into.put(room, point);
    } else if (test != Diagrams.EMPTY) {
      addEdge(point, points, test, Transition.Operation.NONE, 0, 0);
      into.put(room, points++);
    }
  }

  private void assign(int variable, IntUnaryOperator valueInRoom) {
    int level = sets.levelOf(variable);
    if (level >= 0) {
      changes++;
      running.replaceAll(
          (room, point) -> {
            addEdge(
                point,
                points,
                Diagrams.ALL,
                Transition.Operation.ASSIGN,
                level,
                valueInRoom.applyAsInt(room));
            return points++;
          });
    }
  }

  /** Returns the running states of all rooms under one outcome. */
  private Map<Integer, Integer> gather(int outcome) {
    changes++;
    Map<Integer, Integer> gathered = new TreeMap<>();
    running.values().forEach(point -> gathered.merge(outcome, point, this::join));
    return gathered;
  }

  private void merge(Map<Integer, Integer> from, Map<Integer, Integer> into) {
    from.forEach((outcome, point) -> into.merge(outcome, point, this::join));
  }

  private int join(int first, int second) {
    addEdge(first, points, Diagrams.ALL, Transition.Operation.NONE, 0, 0);
    addEdge(second, points, Diagrams.ALL, Transition.Operation.NONE, 0, 0);
    return points++;
  }

  private void addEdge(
      int from, int to, int test, Transition.Operation operation, int level, int value) {
    diagrams.nodes().spend(WORK_PER_EDGE);
    edges.add(new Transition.Edge(from, to, test, operation, level, value));
  }
}
