package dev.plover.script.play;

import dev.plover.api.Diagnostic;
import dev.plover.api.Source;
import dev.plover.api.script.CheckReport;
import dev.plover.api.script.Choice;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.Item;
import dev.plover.api.script.Message;
import dev.plover.api.script.Phrase;
import dev.plover.api.script.Room;
import dev.plover.api.script.ScriptNumber;
import dev.plover.api.script.ScriptWorld;
import dev.plover.api.script.Solution;
import dev.plover.api.support.ListView;
import dev.plover.script.check.CheckResult;
import dev.plover.script.check.Solver;
import dev.plover.script.map.DotMap;
import dev.plover.script.map.SvgMap;
import dev.plover.script.model.Appearance;
import dev.plover.script.model.Game;
import dev.plover.script.rules.Rules;
import dev.plover.script.text.TextExtractor;
import dev.plover.script.text.Translation;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A game with its rules, map and words. Immutable. */
public final class CompiledScript implements GameScript {
  private final Game game;
  private final Rules rules;
  private final Views views;

  /** Never changed: every play and search works on a copy. */
  private final PlayState start;

  private final List<Diagnostic> translationWarnings;

  public CompiledScript(Game game) {
    this(new Rules(game, /* classic= */ false), new Views(game), PlayState.start(game), List.of());
  }

  private CompiledScript(
      Rules rules, Views views, PlayState start, List<Diagnostic> translationWarnings) {
    this.game = rules.game();
    this.rules = rules;
    this.views = views;
    this.start = start;
    this.translationWarnings = translationWarnings;
  }

  @Override
  public String name() {
    return game.name();
  }

  @Override
  public Optional<String> title() {
    return Optional.ofNullable(game.level().title()).map(views.catalog()::say);
  }

  @Override
  public Optional<String> opening() {
    return Optional.ofNullable(game.level().opening()).map(views.catalog()::say);
  }

  @Override
  public boolean isBasic() {
    return game.basic() && !views.catalog().isTranslated();
  }

  @Override
  public List<Diagnostic> warnings() {
    return withTranslationWarnings(CheckResult.quickWarnings(rules, views.grid(), start.state()));
  }

  @Override
  public List<Room> rooms() {
    return new ListView<>(
        game.rooms().size(), id -> views.room(id, plain(game.room(id).appearance())));
  }

  @Override
  public List<Item> items() {
    return new ListView<>(
        game.items().size(), id -> views.item(id, plain(game.item(id).appearance())));
  }

  @Override
  public List<String> actions() {
    return game.actions().stream().map(Game.Action::name).toList();
  }

  @Override
  public List<String> flags() {
    return game.flags().stream().map(Game.Flag::name).toList();
  }

  @Override
  public List<ScriptNumber> numbers() {
    return game.numbers().stream().map(Views::number).toList();
  }

  @Override
  public List<String> cues() {
    return game.cues();
  }

  @Override
  public Optional<Choice> choice(String id) {
    int step = views.names().step(id);
    return step == NameIndex.ABSENT ? Optional.empty() : Optional.of(views.choice(step));
  }

  @Override
  public ScriptWorld start() {
    return new DefaultScriptWorld(views, new History(rules, start));
  }

  @Override
  public GameScript classic() {
    return new CompiledScript(
        new Rules(game, /* classic= */ true), views, start, translationWarnings);
  }

  @Override
  public GameScript withMessages(Map<Message, String> templates) {
    return new CompiledScript(
        rules, views.with(views.catalog().with(templates)), start, translationWarnings);
  }

  @Override
  public String extractTexts() {
    return TextExtractor.toTemplate(game);
  }

  @Override
  public GameScript withTranslation(Source po) {
    Translation translation = Translation.read(game, po);
    return new CompiledScript(
        rules, views.with(views.catalog().with(translation)), start, translation.warnings());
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
    return views.solution(new Solver(rules, start.state(), maxStates).solve());
  }

  @Override
  public CheckReport check(int maxStates) {
    CheckResult result = CheckResult.of(rules, views.grid(), start.state(), maxStates);
    return views.report(result, withTranslationWarnings(result.warnings()));
  }

  @Override
  public String toSvg() {
    return SvgMap.of(game, views.grid(), views.catalog());
  }

  @Override
  public String toDot() {
    return DotMap.of(game, views.grid(), views.catalog());
  }

  @Override
  public String toString() {
    return "level " + name();
  }

  private String plain(Appearance appearance) {
    return views.catalog().say(appearance.description());
  }

  private List<Diagnostic> withTranslationWarnings(List<Diagnostic> own) {
    return Stream.concat(own.stream(), translationWarnings.stream()).toList();
  }
}
