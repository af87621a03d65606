package dev.plover.script.rules;

import dev.plover.api.script.Status;
import dev.plover.script.model.Block;
import dev.plover.script.model.Condition;
import dev.plover.script.model.Game;
import dev.plover.script.model.Guard;
import dev.plover.script.model.ItemRule;
import dev.plover.script.model.Statement;
import java.util.List;

/** Carries out one step on one state: a tree-walking interpreter. */
final class Interpreter implements StepExecutor, Statement.Visitor {
  private final Game game;
  private final State state;
  private final RuleListener listener;

  /** Whether the step was refused, or the game is over. */
  private boolean stopped;

  private int work;

  Interpreter(Game game, State state, RuleListener listener) {
    this.game = game;
    this.state = state;
    this.listener = listener;
  }

  int work() {
    return work;
  }

  @Override
  public void run(Block block) {
    if (block.size() > 0) {
      work += block.size();
      run(block.statements());
    }
  }

  private void run(List<Statement> statements) {
    for (int i = 0; i < statements.size() && !stopped; i++) {
      statements.get(i).accept(this);
    }
  }

  @Override
  public void runIfIn(int room, Block block) {
    if (state.room() == room) {
      run(block);
    }
  }

  @Override
  public void require(Guard guard) {
    List<Integer> needs = guard.needs();
    for (int i = 0; i < needs.size() && !stopped; i++) {
      work++;
      if (!state.holds(needs.get(i))) {
        listener.blocked(needs, state);
        stopped = true;
      }
    }
    if (!stopped && !guard.test().isAlways() && !holds(guard.test())) {
      listener.refused(guard.refusal(), state);
      stopped = true;
    }
  }

  @Override
  public void enter(int room) {
    if (!stopped) {
      state.enter(room);
      listener.moved(room);
      run(game.block(game.room(room).visit()));
    }
  }

  @Override
  public void pickUp(int item) {
    if (!stopped) {
      give(item, RuleListener.Cause.PICKED_UP);
    }
  }

  @Override
  public void drop(int item) {
    if (!stopped) {
      state.place(item, State.inRoom(state.room()));
      listener.placed(item, RuleListener.Cause.DROPPED);
    }
  }

  @Override
  public void reveal(ItemRule item) {
    if (!stopped && !state.gaveSecrets(item.id())) {
      work += item.secrets().size();
      state.markSecretsGiven(item.id());
      for (int secret : item.secrets()) {
        give(secret, RuleListener.Cause.FOUND);
      }
      listener.revealed();
    }
  }

  @Override
  public void settle() {
    listener.settled();
    stopped = state.ending() != Status.PLAYING || (game.hasPrize() && state.holds(game.prize()));
  }

  @Override
  public void visit(Statement.Print print) {
    listener.printed(print.text(), state);
  }

  @Override
  public void visit(Statement.Cue cue) {
    listener.cued(cue.name());
  }

  @Override
  public void visit(Statement.If conditional) {
    for (Statement.Branch branch : conditional.branches()) {
      if (holds(branch.condition())) {
        run(branch.body());
        return;
      }
    }
  }

  @Override
  public void visit(Statement.Change change) {
    int target = change.target();
    switch (change.verb()) {
      case SET -> state.setFlag(target, true);
      case CLEAR -> state.setFlag(target, false);
      case GIVE -> give(target, RuleListener.Cause.GIVEN);
      case MOVE -> enter(target);
      case CONSUME -> {
        boolean inSight = state.holds(target) || new Evaluator(game, state).sees(target);
        state.place(target, State.GONE);
        if (inSight) {
          listener.placed(target, RuleListener.Cause.CONSUMED);
        }
      }
    }
  }

  @Override
  public void visit(Statement.Put put) {
    state.place(
        put.item(), State.inRoom(put.place() == Condition.HERE ? state.room() : put.place()));
    listener.placed(put.item(), RuleListener.Cause.PUT);
  }

  @Override
  public void visit(Statement.Arithmetic arithmetic) {
    int number = arithmetic.number();
    long operand = state.valueOf(arithmetic.operand());
    long result =
        switch (arithmetic.operator()) {
          case ASSIGN -> operand;
          case ADD -> state.number(number) + operand;
          case SUBTRACT -> state.number(number) - operand;
        };
    state.setNumber(number, game.number(number).clamp(result));
  }

  @Override
  public void visit(Statement.Stop stop) {
    stopped = true;
    if (stop.ending() == Statement.Ending.REFUSE) {
      listener.refused(stop.text(), state);
      return;
    }
    if (stop.text() != null) {
      listener.printed(stop.text(), state);
    }
    state.end(stop.ending() == Statement.Ending.WIN ? Status.WON : Status.LOST);
  }

  private boolean holds(Condition condition) {
    return condition.accept(new Evaluator(game, state));
  }

  private void give(int item, RuleListener.Cause cause) {
    if (!state.holds(item)) {
      state.place(item, State.HELD);
      listener.placed(item, cause);
    }
  }
}
