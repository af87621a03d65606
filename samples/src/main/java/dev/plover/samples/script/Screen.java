package dev.plover.samples.script;

import dev.plover.api.script.GameScript;
import dev.plover.api.script.Room;
import dev.plover.api.script.ScriptMenu;
import dev.plover.api.script.ScriptWorld;
import dev.plover.api.support.text.VisibleText;
import dev.plover.samples.cli.Host;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jline.terminal.Size;
import org.jspecify.annotations.Nullable;

/** Prints a game as the original interpreter lays it out, and on a terminal so that it fits. */
final class Screen {
  private static final int BANNER_WIDTH = 25;
  private static final int ROOM_COLUMNS = 14;
  private static final int ROOM_LINES = 10;

  /** The rooms each way in a piped run, which could otherwise print megabytes a turn. */
  private static final int PIPED_ROOMS = 20;

  /** How the player wants the map; a null width is the terminal's. */
  record Options(@Nullable Integer width, boolean classic, boolean visitedOnly) {}

  private final Host host;
  private final GameScript script;
  private final Options options;
  private final boolean namesRooms;
  private final List<String> news = new ArrayList<>();

  /** The terminal's size when the room was last shown. A piped run has none. */
  private @Nullable Size size;

  Screen(Host host, GameScript script, Options options) {
    this.host = host;
    this.script = script;
    this.options = options;
    namesRooms =
        !script.isBasic()
            && script.rooms().stream().anyMatch(room -> !room.displayName().equals(room.name()));
  }

  void tellOpening() {
    script.title().ifPresent(this::tell);
    script.opening().ifPresent(this::tell);
  }

  /** Keeps what has just happened, to show it with the next room or the end of the game. */
  void tell(String text) {
    news.add(text);
  }

  void showNews() {
    print(takeNews());
  }

  void showRoom(ScriptWorld world, ScriptMenu menu) {
    Room room = world.room();
    String description =
        namesRooms
            ? "[" + room.displayName() + "] " + room.description() + "\n"
            : '"' + room.description() + "\"\n";
    if (host.isTerminal()) {
      size = host.terminal().size();
      showFitted(world, description, menu, size);
      return;
    }
    int columns = options.classic() ? Integer.MAX_VALUE : PIPED_ROOMS * ROOM_COLUMNS;
    int lines = options.classic() ? Integer.MAX_VALUE : PIPED_ROOMS * ROOM_LINES;
    print(takeNews() + map(world, columns, lines) + description + "\n\n" + menu.toText());
  }

  /** Gives the map the lines that the text leaves, and tightens the text if those are too few. */
  private void showFitted(ScriptWorld world, String description, ScriptMenu menu, Size terminal) {
    // News comes above the map in the original, where a tall map scrolls it out of sight.
    if (options.classic()) {
      showNews();
    }
    String told = takeNews();
    String text = told + (told.isEmpty() ? "" : "\n") + description + "\n" + menu.toText();
    int columns = terminal.getColumns();
    int lines = terminal.getRows() - 1; // The prompt takes one.
    String map = trimmed(map(world, columns, ROOM_LINES));
    if (heightOf(map + text) > lines) {
      List<String> entries = menu.toText().lines().skip(1).toList();
      text = told + description + String.join("\n", TextLayout.inColumns(entries, columns)) + "\n";
    }
    for (int rooms = terminal.getRows() / ROOM_LINES; rooms > 1; rooms--) {
      String larger = trimmed(map(world, columns, rooms * ROOM_LINES));
      if (heightOf(larger + text) <= lines) {
        map = larger;
        break;
      }
    }
    // A map that is wider than the terminal was asked for so, and has no words to wrap at.
    map.lines()
        .forEach(
            line ->
                host.out()
                    .print((line.startsWith("(") ? wrapped(line) : VisibleText.of(line)) + "\n"));
    print(text);
  }

  private String map(ScriptWorld world, int columns, int lines) {
    int across = options.width() == null ? columns : options.width();
    return options.visitedOnly() ? world.visitedToText(across, lines) : world.toText(across, lines);
  }

  /** Leaves one blank line where a map has three, and no spaces that could wrap. */
  private static String trimmed(String map) {
    return map.replaceAll("(?m) +$", "").replaceAll("\n{3,}", "\n\n");
  }

  private long heightOf(String text) {
    return wrapped(text).lines().count();
  }

  void showMenu(ScriptMenu menu) {
    print(menu.toText());
  }

  void showBanner(String text) {
    showNews();
    String rule = "-".repeat(BANNER_WIDTH);
    int spare = Math.max(0, BANNER_WIDTH - text.length());
    String centered = " ".repeat(spare / 2) + text + " ".repeat(spare - spare / 2);
    say("\n\n" + rule + "\n" + centered + "\n" + rule + "\n");
  }

  /** Prints a line at once. */
  void say(String text) {
    print(text + '\n');
  }

  /** Prints text at once. */
  void print(String text) {
    host.out().print(wrapped(text));
  }

  private String wrapped(String text) {
    return size == null
        ? VisibleText.of(text)
        : TextLayout.wrap(VisibleText.of(text), size.getColumns());
  }

  private String takeNews() {
    String text = news.stream().map(line -> line + "\n").collect(Collectors.joining());
    news.clear();
    return text;
  }
}
