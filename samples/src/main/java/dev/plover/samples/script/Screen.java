package dev.plover.samples.script;

import dev.plover.api.script.ScriptMenu;
import dev.plover.api.script.ScriptWorld;
import dev.plover.samples.cli.Host;
import java.util.ArrayList;
import java.util.List;

/** Prints a game as the original interpreter lays it out. */
final class Screen {
  private static final int BANNER_WIDTH = 25;

  private final Host host;
  private final MapWindow window;
  private final boolean newsBelowMap;
  private final List<String> news = new ArrayList<>();

  /** News comes above the map in the original, where a tall map scrolls it out of sight. */
  Screen(Host host, MapWindow window, boolean newsBelowMap) {
    this.host = host;
    this.window = window;
    this.newsBelowMap = newsBelowMap;
  }

  /** Keeps what has just happened, to show it with the next room or the end of the game. */
  void tell(String text) {
    news.add(text);
  }

  void showNews() {
    for (String text : news) {
      say(text);
    }
    news.clear();
  }

  void showRoom(ScriptWorld world, ScriptMenu menu) {
    if (!newsBelowMap) {
      showNews();
    }
    host.out().print(window.draw(world));
    if (!news.isEmpty()) {
      showNews();
      say("");
    }
    say('"' + world.room().description() + "\"\n\n");
    showMenu(menu);
  }

  void showMenu(ScriptMenu menu) {
    print(menu.toText());
  }

  void showBanner(String text) {
    showNews();
    String rule = "-".repeat(BANNER_WIDTH);
    int spare = BANNER_WIDTH - text.length();
    String centered = " ".repeat(spare / 2) + text + " ".repeat(spare - spare / 2);
    say("\n\n" + rule + "\n" + centered + "\n" + rule + "\n");
  }

  /** Prints a line at once. */
  void say(String text) {
    print(text + '\n');
  }

  /** Prints text at once. A script's text cannot send escape sequences to the terminal. */
  void print(String text) {
    char[] line = text.toCharArray();
    for (int i = 0; i < line.length; i++) {
      if (Character.isISOControl(line[i]) && line[i] != '\n' && line[i] != '\t') {
        line[i] = '\uFFFD';
      }
    }
    host.out().print(line);
  }
}
