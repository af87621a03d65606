package dev.plover.samples.script;

import com.google.common.collect.Lists;
import dev.plover.api.script.Choice;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.Phrase;
import dev.plover.api.script.ScriptMenu;
import dev.plover.api.script.ScriptWorld;
import dev.plover.api.script.Verdict;
import dev.plover.samples.cli.GameWords;
import dev.plover.samples.cli.GameWords.Outcome;
import dev.plover.samples.cli.Host;
import java.util.List;
import java.util.Optional;

/** The words that a player may type at any prompt, in place of a number. */
final class TypedWords implements GameWords.Game {

  private final Host host;
  private final Screen screen;
  private final ScriptWorld world;
  private final GameScript script;
  private final ScriptMenu shown;

  TypedWords(Host host, Screen screen, GameScript script, ScriptWorld world, ScriptMenu shown) {
    this.script = script;
    this.host = host;
    this.screen = screen;
    this.world = world;
    this.shown = shown;
  }

  Outcome obey(String line, boolean takesCommands) {
    if (!line.equalsIgnoreCase("help")) {
      return new GameWords(host, new ResumingWorld(host, screen, script, world), this).obey(line);
    }
    screen.say(script.text(Phrase.HELP));
    if (takesCommands) {
      screen.say(script.text(Phrase.HELP_COMMANDS));
    }
    script.items().stream()
        .filter(item -> item.name().equals("final_prize"))
        .forEach(prize -> screen.say(script.text(Phrase.HELP_PRIZE, prize.displayName())));
    return Outcome.ANSWERED;
  }

  @Override
  public boolean undo() {
    return world.undo();
  }

  @Override
  public void hint() {
    screen.say(hintText());
  }

  private String hintText() {
    Optional<Choice> hint = world.hint();
    if (hint.isEmpty()) {
      boolean lost = world.verdict() == Verdict.UNWINNABLE;
      return script.text(lost ? Phrase.HINT_UNWINNABLE : Phrase.HINT_UNKNOWN);
    }
    String label = hint.get().label();
    List<String> numbers = Lists.transform(shown.numbersFor(hint.get()), String::valueOf);
    return switch (numbers.size()) {
      case 0 -> script.text(Phrase.HINT_ELSEWHERE, label);
      case 1 -> script.text(Phrase.HINT, label, numbers.get(0));
      default -> script.text(Phrase.HINT_IN_SUBMENU, label, numbers.get(0), numbers.get(1));
    };
  }

  @Override
  public void reply(GameWords.Reply reply, String subject) {
    switch (reply) {
      case UNDONE -> screen.tell(script.text(Phrase.UNDONE));
      case NOTHING_TO_UNDO -> screen.say(script.text(Phrase.NOTHING_TO_UNDO));
      case FILE_NEEDED -> screen.say(script.text(Phrase.FILE_NEEDED, subject));
      case FILE_FAILED -> screen.say(script.text(Phrase.FILE_FAILED, subject));
      case SAVED -> screen.say(script.text(Phrase.SAVED, subject));
      case LOADED -> screen.tell(script.text(Phrase.LOADED, subject));
    }
  }
}
