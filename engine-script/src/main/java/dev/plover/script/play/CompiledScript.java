package dev.plover.script.play;

import dev.plover.api.Diagnostic;
import dev.plover.api.script.CheckReport;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.Message;
import dev.plover.api.script.Phrase;
import dev.plover.api.script.Room;
import dev.plover.api.script.ScriptWorld;
import dev.plover.api.script.Solution;
import dev.plover.script.check.CheckResult;
import dev.plover.script.check.Solver;
import dev.plover.script.map.DotMap;
import dev.plover.script.map.SvgMap;
import dev.plover.script.model.Game;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.State;
import dev.plover.script.rules.StateLayout;
import java.util.List;
import java.util.Map;

/** A game with its rules, map and messages. Immutable. */
public final class CompiledScript implements GameScript {
  private final Rules rules;
  private final Views views;

  /** Never changed: every play and search works on a copy. */
  private final State start;

  public CompiledScript(Game game) {
    this(
        new Rules(game, /* classic= */ false),
        new Views(game),
        new State(StateLayout.whole(game), game.startRoom()));
  }

  private CompiledScript(Rules rules, Views views, State start) {
    this.rules = rules;
    this.views = views;
    this.start = start;
  }

  @Override
  public String name() {
    return rules.game().name();
  }

  @Override
  public List<Diagnostic> warnings() {
    return CheckResult.quickWarnings(rules, views.grid(), start);
  }

  @Override
  public List<Room> rooms() {
    return views.rooms();
  }

  @Override
  public ScriptWorld start() {
    return new DefaultScriptWorld(views, new History(rules, start));
  }

  @Override
  public GameScript classic() {
    return new CompiledScript(new Rules(rules.game(), /* classic= */ true), views, start);
  }

  @Override
  public GameScript withMessages(Map<Message, String> templates) {
    return new CompiledScript(rules, views.withMessages(templates), start);
  }

  @Override
  public String text(Message message) {
    return views.catalog().template(message);
  }

  @Override
  public String text(Phrase phrase, String... values) {
    return views.catalog().say(phrase, values);
  }

  @Override
  public Solution solve(int maxStates) {
    return views.solution(new Solver(rules, start, maxStates).solve());
  }

  @Override
  public CheckReport check(int maxStates) {
    return views.report(CheckResult.of(rules, views.grid(), start, maxStates));
  }

  @Override
  public String toSvg() {
    return SvgMap.of(rules.game(), views.grid());
  }

  @Override
  public String toDot() {
    return DotMap.of(rules.game(), views.grid());
  }

  @Override
  public String toString() {
    return "level " + name();
  }
}
