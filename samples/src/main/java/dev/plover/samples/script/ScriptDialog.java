package dev.plover.samples.script;

import dev.plover.api.script.Choice;
import dev.plover.api.script.Event;
import dev.plover.api.script.Item;
import dev.plover.api.script.Message;
import dev.plover.api.script.ScriptWorld;
import dev.plover.api.script.Status;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.GameWords;
import dev.plover.samples.cli.Host;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Plays a game at the console, in the original interpreter's words. */
final class ScriptDialog {
  /** More digits than this could overflow, and are past the end of any menu. */
  private static final int MAX_DIGITS = 9;

  private final Host host;
  private final Screen screen;
  private final ScriptWorld world;
  private @Nullable ExitStatus ending;

  ScriptDialog(Host host, Screen screen, ScriptWorld world) {
    this.host = host;
    this.screen = screen;
    this.world = world;
  }

  ExitStatus play() {
    while (ending == null) {
      if (world.status() == Status.PLAYING) {
        Menu menu = Menu.of(world);
        screen.showRoom(world, menu);
        ask(menu, "Invalid option");
      } else {
        finish();
      }
    }
    screen.showNews();
    return ending;
  }

  /** Reads until an answer calls for showing the room again. */
  private void ask(Menu menu, String ifNotListed) {
    while (true) {
      screen.prompt();
      Optional<String> line = readLine();
      if (line.isEmpty()) {
        screen.say("");
        host.out().flush();
        host.error("input ended before the game did");
        ending = ExitStatus.INPUT_ENDED;
        return;
      }
      GameWords.Outcome outcome = new TypedWords(host, screen, world, menu).obey(line.get());
      if (outcome == GameWords.Outcome.NOT_A_WORD) {
        OptionalInt number = parseNumber(line.get());
        if (number.isEmpty()) {
          screen.tell("Invalid option");
        } else if (number.getAsInt() < 1 || number.getAsInt() > menu.entries().size()) {
          screen.tell(ifNotListed);
        } else {
          pick(menu.entries().get(number.getAsInt() - 1));
        }
      }
      if (outcome != GameWords.Outcome.ANSWERED) {
        return;
      }
    }
  }

  private void pick(Menu.Entry entry) {
    if (entry instanceof Menu.Take take) {
      take(take.choice());
    } else if (entry instanceof Menu.Inspect inspect) {
      Menu actions = inspect.menu();
      screen.showItem(inspect.item(), actions);
      ask(actions, "Invalid choice.");
    } else if (entry == Menu.Fixed.SHOW_ITEMS) {
      StringJoiner names = new StringJoiner(", ", "Player items: ", "");
      for (Item item : world.inventory()) {
        names.add(item.name());
      }
      screen.tell(names.toString());
    } else if (entry == Menu.Fixed.END_GAME) {
      screen.tell("Game ended.");
      ending = ExitStatus.SUCCESS;
    }
  }

  private void take(Choice choice) {
    for (Event event : world.choose(choice)) {
      boolean shownAnyway =
          switch (event.kind()) {
            case MOVED -> choice.direction().isPresent();
            case WON, LOST -> true;
            default -> false;
          };
      if (!shownAnyway) {
        screen.tell(event.text());
      }
    }
  }

  private void finish() {
    boolean won = world.status() == Status.WON;
    screen.showBanner((won ? Message.WON : Message.LOST).defaultTemplate());
    // Piped input was written without knowing of the loss, so only a person is asked.
    if (won || !host.isTerminal() || !takesBackLoss()) {
      ending = ExitStatus.SUCCESS;
    }
  }

  private boolean takesBackLoss() {
    host.out().print("Type undo to take that back, or press Enter to leave: ");
    return readLine().orElse("").equalsIgnoreCase("undo") && world.undo();
  }

  private Optional<String> readLine() {
    return host.readLine().map(line -> line.replace('\u00A0', ' ').replace('\t', ' ').strip());
  }

  private static OptionalInt parseNumber(String text) {
    int start = text.startsWith("+") || text.startsWith("-") ? 1 : 0;
    for (int i = start; i < text.length(); i++) {
      if (!Character.isDigit(text.charAt(i))) {
        return OptionalInt.empty();
      }
    }
    return text.length() == start
        ? OptionalInt.empty()
        : OptionalInt.of(text.length() > MAX_DIGITS ? Integer.MAX_VALUE : Integer.parseInt(text));
  }
}
