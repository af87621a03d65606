package dev.plover.script.play;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import dev.plover.api.Snapshot;
import dev.plover.api.script.Choice;
import dev.plover.api.script.Direction;
import dev.plover.api.script.Event;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.Item;
import dev.plover.api.script.Message;
import dev.plover.api.script.Room;
import dev.plover.api.script.ScriptMenu;
import dev.plover.api.script.ScriptWorld;
import dev.plover.api.script.Solution;
import dev.plover.api.script.Status;
import dev.plover.script.check.Route;
import dev.plover.script.check.Solver;
import dev.plover.script.map.TextMap;
import dev.plover.script.model.Use;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.State;
import dev.plover.script.rules.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One play. All that it does not share with other plays of its game is its timeline. */
final class DefaultScriptWorld implements ScriptWorld {
  private final Views views;
  private final Rules rules;
  private History history;

  /**
   * The way that the last hint was from, while the player keeps to it. A way that is not the
   * shortest must be followed to its end, or hints could lead in a circle.
   */
  private @Nullable Route plan;

  private int planned;

  DefaultScriptWorld(Views views, History history) {
    this.views = views;
    this.rules = history.rules();
    this.history = history;
  }

  @Override
  public Status status() {
    return rules.status(state());
  }

  @Override
  public Room room() {
    return views.room(state().room());
  }

  @Override
  public List<Item> itemsIn(String room) {
    return views.items(lyingIn(views.idOfRoom(room)));
  }

  @Override
  public List<Item> inventory() {
    return views.items(history.scene().held());
  }

  @Override
  public List<Choice> choices() {
    List<Choice> choices = new ArrayList<>();
    for (Direction direction : Direction.values()) {
      addIfOffered(Step.of(direction), choices);
    }
    List<Integer> atHand = lyingIn(state().room());
    atHand.addAll(history.scene().held());
    for (int item : atHand) {
      for (Use use : rules.game().item(item).uses()) {
        addIfOffered(Step.of(use), choices);
      }
    }
    return List.copyOf(choices);
  }

  @Override
  public List<Event> choose(Choice choice) {
    checkState(status() == Status.PLAYING, "cannot choose '%s': the game is over", choice);
    if (!(choice instanceof StepChoice own
        && own.belongsTo(rules.game())
        && history.offers(own.step()))) {
      throw new IllegalArgumentException("'" + choice + "' is not one of the present choices");
    }
    if (plan != null && plan.step(planned++) != own.step()) {
      plan = null;
    }
    StepLog log = history.play(own.step());
    return new EventFormatter(rules, views.catalog(), own.step(), state()).tell(log);
  }

  @Override
  public ScriptMenu menu() {
    return NumberedMenu.of(this, views.catalog());
  }

  @Override
  public boolean undo() {
    plan = null;
    return history.undo();
  }

  @Override
  public Optional<Choice> hint() {
    if (status() != Status.PLAYING) {
      return Optional.empty();
    }
    if (plan == null) {
      Route route = solver().prove().route();
      if (route.length() == 0) {
        return Optional.empty();
      }
      plan = route;
      planned = 0;
    }
    return Optional.of(views.choice(plan.step(planned)));
  }

  @Override
  public Solution solve() {
    return views.solution(solver().solve());
  }

  @Override
  public String toText(int columns, int lines) {
    checkArgument(
        columns >= 1 && lines >= 1, "a map cannot be %s columns by %s lines", columns, lines);
    TextMap map =
        new TextMap(rules.game(), views.grid(), rules.isClassic(), state().room(), columns, lines);
    MessageCatalog catalog = views.catalog();
    StringBuilder text = new StringBuilder(catalog.say(Message.MAP_TITLE)).append('\n');
    map.draw(this::lyingIn, text);
    StringJoiner sides = new StringJoiner(", ");
    for (Direction side : map.cutSides()) {
      sides.add(catalog.nameOf(side));
    }
    if (sides.length() > 0) {
      text.append(catalog.say(Message.MAP_CONTINUES, "directions", sides.toString())).append('\n');
    }
    return text.toString();
  }

  @Override
  public Snapshot snapshot() {
    return SaveFormat.write(history);
  }

  @Override
  public void restore(Snapshot snapshot) {
    history = SaveFormat.read(snapshot, history.atStart());
    plan = null;
  }

  @Override
  public ScriptWorld fork() {
    return new DefaultScriptWorld(views, history.copy());
  }

  private State state() {
    return history.scene().state();
  }

  private List<Integer> lyingIn(int room) {
    return history.scene().lyingIn(rules.game().room(room));
  }

  private Solver solver() {
    return new Solver(rules, state(), GameScript.DEFAULT_MAX_STATES);
  }

  private void addIfOffered(int step, List<Choice> choices) {
    if (history.offers(step)) {
      choices.add(views.choice(step));
    }
  }
}
