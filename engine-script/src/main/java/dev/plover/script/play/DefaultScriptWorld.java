package dev.plover.script.play;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import dev.plover.api.Diagnostic;
import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.Snapshot;
import dev.plover.api.script.Choice;
import dev.plover.api.script.Event;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.Item;
import dev.plover.api.script.Room;
import dev.plover.api.script.ScriptMenu;
import dev.plover.api.script.ScriptWorld;
import dev.plover.api.script.Solution;
import dev.plover.api.script.Status;
import dev.plover.api.script.Verdict;
import dev.plover.api.support.Diagnostics;
import dev.plover.script.check.Route;
import dev.plover.script.check.Solver;
import dev.plover.script.model.Condition;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.State;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One play. All that it does not share with other plays of its game is its history. */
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
    return views.room(state().room(), scene().describeRoom());
  }

  @Override
  public List<Item> itemsIn(String room) {
    int id = declared("room", room, views.names().room(room));
    return items(history.present().visibleIn(rules, rules.game().room(id)), id);
  }

  @Override
  public List<Item> inventory() {
    return items(history.present().held(), state().room());
  }

  @Override
  public boolean hasVisited(String room) {
    return history.present().hasVisited(declared("room", room, views.names().room(room)));
  }

  @Override
  public boolean isSet(String flag) {
    int id = declared("flag", flag, views.names().flag(flag));
    return rules.holds(state(), new Condition.FlagSet(id));
  }

  @Override
  public int number(String name) {
    return state().number(declared("number", name, views.names().number(name)));
  }

  @Override
  public List<Choice> choices() {
    return scene().steps().stream().map(views::choice).toList();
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
    return EventFormatter.format(views, own.step(), log, status());
  }

  @Override
  public ScriptMenu menu() {
    return NumberedMenu.ofRoom(new Scene(views, rules, history.present().copy()));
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
    return solve(GameScript.DEFAULT_MAX_STATES);
  }

  @Override
  public Solution solve(int maxStates) {
    return views.solution(new Solver(rules, state(), maxStates).solve());
  }

  @Override
  public Verdict verdict() {
    return solver().prove().verdict();
  }

  @Override
  public String toText(int columns, int lines) {
    return new PlayMap(scene(), /* visitedOnly= */ false).draw(columns, lines);
  }

  @Override
  public String visitedToText(int columns, int lines) {
    return new PlayMap(scene(), /* visitedOnly= */ true).draw(columns, lines);
  }

  @Override
  public Snapshot snapshot() {
    return SaveFormat.write(history, /* withSteps= */ true);
  }

  @Override
  public Snapshot snapshotWithoutHistory() {
    return SaveFormat.write(history, /* withSteps= */ false);
  }

  @Override
  public void restore(Snapshot snapshot) {
    load(snapshot, Severity.ERROR);
  }

  @Override
  public List<Diagnostic> resume(Snapshot snapshot) {
    return load(snapshot, Severity.WARNING);
  }

  /** Takes over a save, unless it needs something that is gone and that counts as an error. */
  private List<Diagnostic> load(Snapshot snapshot, Severity ofLosses) {
    SaveFormat.Loaded loaded = SaveFormat.read(snapshot, rules, views.names());
    Diagnostics losses = new Diagnostics();
    for (SavedState.Loss loss : loaded.losses()) {
      losses.add(loss.code().diagnostic(ofLosses, snapshot.sourceName(), loss.message()));
    }
    losses.throwIfErrors();
    history = loaded.history();
    plan = null;
    return Stream.concat(loaded.note().stream(), losses.toList().stream()).toList();
  }

  @Override
  public ScriptWorld fork() {
    return new DefaultScriptWorld(views, history.copy());
  }

  private State state() {
    return history.present().state();
  }

  private Scene scene() {
    return new Scene(views, rules, history.present());
  }

  private List<Item> items(List<Integer> ids, int room) {
    return ids.stream().map(id -> views.item(id, scene().describeItem(id, room))).toList();
  }

  private Solver solver() {
    return new Solver(rules, state(), GameScript.DEFAULT_MAX_STATES);
  }

  private int declared(String kind, String name, int id) {
    checkArgument(
        id != NameIndex.ABSENT, "level %s has no %s '%s'", rules.game().name(), kind, name);
    return id;
  }
}
