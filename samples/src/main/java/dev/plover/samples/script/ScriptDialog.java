package dev.plover.samples.script;

import com.google.common.primitives.Ints;
import dev.plover.api.script.Choice;
import dev.plover.api.script.Event;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.MenuEntry;
import dev.plover.api.script.Message;
import dev.plover.api.script.Phrase;
import dev.plover.api.script.ScriptMenu;
import dev.plover.api.script.ScriptWorld;
import dev.plover.api.script.Status;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.GameWords;
import dev.plover.samples.cli.Host;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays a game at the console, in the original interpreter's words. */
final class ScriptDialog {

  private final Host host;
  private final Screen screen;
  private final GameScript script;
  private final ScriptWorld world;
  private final boolean classic;
  private @Nullable Boolean takesCommands;
  private @Nullable ExitStatus ending;

  ScriptDialog(Host host, Screen screen, GameScript script, ScriptWorld world, boolean classic) {
    this.classic = classic;
    this.script = script;
    this.host = host;
    this.screen = screen;
    this.world = world;
  }

  ExitStatus play() {
    while (ending == null) {
      if (world.status() == Status.PLAYING) {
        ScriptMenu menu = world.menu();
        screen.showRoom(world, menu);
        ask(menu);
      } else {
        finish();
      }
    }
    screen.showNews();
    return ending;
  }

  /** Reads until an answer calls for showing the room again. */
  private void ask(ScriptMenu menu) {
    while (true) {
      screen.print(script.text(Phrase.PROMPT));
      Optional<String> line = readLine();
      if (line.isEmpty()) {
        screen.say("");
        host.out().flush();
        host.error("input ended before the game did");
        ending = ExitStatus.INPUT_ENDED;
        return;
      }
      boolean commands = takesCommands(line.get());
      MenuEntry entry = commands ? menu.interpret(line.get()) : menu.select(line.get());
      // A game's own verb, as in "load musket", comes before the word of the same spelling.
      GameWords.Outcome outcome =
          entry.choice().isPresent()
              ? GameWords.Outcome.NOT_A_WORD
              : new TypedWords(host, screen, script, world, menu).obey(line.get(), commands);
      if (outcome == GameWords.Outcome.NOT_A_WORD) {
        pick(entry);
      }
      if (outcome != GameWords.Outcome.ANSWERED) {
        return;
      }
    }
  }

  /**
   * Piped input for a basic script that starts with a number may be a recording from the original,
   * which answers "north" with "Invalid option". It is played back as it was recorded.
   */
  private boolean takesCommands(String line) {
    if (takesCommands == null) {
      boolean recording = !host.isTerminal() && script.isBasic() && Ints.tryParse(line) != null;
      takesCommands = !classic && !recording;
    }
    return takesCommands;
  }

  private void pick(MenuEntry entry) {
    entry.reply().ifPresent(screen::tell);
    entry.choice().ifPresent(this::take);
    if (entry.submenu().isPresent()) {
      screen.showMenu(entry.submenu().get());
      ask(entry.submenu().get());
    } else if (entry.quits()) {
      ending = ExitStatus.SUCCESS;
    }
  }

  private void take(Choice choice) {
    boolean walking = choice.exit().isPresent();
    for (Event event : world.choose(choice)) {
      boolean silent =
          switch (event.kind()) {
            case MOVED -> walking;
            case WON, LOST, CUE -> true;
            default -> false;
          };
      walking &= event.kind() != Event.Kind.MOVED && event.kind() != Event.Kind.BLOCKED;
      if (!silent) {
        screen.tell(event.text());
      }
    }
  }

  private void finish() {
    boolean won = world.status() == Status.WON;
    screen.showBanner(script.text(won ? Message.WON : Message.LOST));
    // Piped input was written without knowing of the loss, so only a person is asked.
    if (won || !host.isTerminal() || !takesBackLoss()) {
      ending = ExitStatus.SUCCESS;
    }
  }

  private boolean takesBackLoss() {
    screen.print(script.text(Phrase.OFFER_UNDO));
    return readLine().orElse("").equalsIgnoreCase("undo") && world.undo();
  }

  private Optional<String> readLine() {
    return host.readLine().map(line -> line.replace('\u00A0', ' ').replace('\t', ' ').strip());
  }
}
