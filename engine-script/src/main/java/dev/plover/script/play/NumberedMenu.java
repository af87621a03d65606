package dev.plover.script.play;

import com.google.common.base.CharMatcher;
import dev.plover.api.script.Choice;
import dev.plover.api.script.MenuEntry;
import dev.plover.api.script.ScriptMenu;
import dev.plover.script.model.Use;
import dev.plover.script.rules.Step;
import dev.plover.script.text.MessageCatalog;
import dev.plover.script.text.StockText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The menu of a room or an item, laid out as the original interpreter's. */
final class NumberedMenu implements ScriptMenu {
  /** More digits than this could overflow, and are past the end of any menu. */
  private static final int MAX_DIGITS = 9;

  private static final Pattern NUMBER = Pattern.compile("[-+]?\\p{Nd}+");

  private final String heading;
  private final List<MenuEntry> entries;
  private final StockText ifNotListed;
  private final Scene scene;
  private final MessageCatalog catalog;

  /** The item whose menu this is, or {@link Use#NONE}. */
  private final int subject;

  private NumberedMenu(String heading, List<MenuEntry> entries, Scene scene, int subject) {
    this.heading = heading;
    this.entries = List.copyOf(entries);
    this.scene = scene;
    this.subject = subject;
    ifNotListed = subject == Use.NONE ? StockText.INVALID_OPTION : StockText.INVALID_CHOICE;
    catalog = scene.views().catalog();
  }

  /** Returns the menu of the player's room, in a scene that will not change. */
  static ScriptMenu ofRoom(Scene scene) {
    MessageCatalog catalog = scene.views().catalog();
    List<MenuEntry> entries = new ArrayList<>();
    Map<Integer, List<Choice>> actions = new HashMap<>();
    for (int step : scene.steps()) {
      Choice choice = scene.views().choice(step);
      int item = Step.isMove(step) ? Use.NONE : Step.use(scene.game(), step).item();
      if (item == Use.NONE) {
        entries.add(EntryView.taking(choice));
      } else {
        actions.computeIfAbsent(item, unused -> new ArrayList<>()).add(choice);
      }
    }
    for (int item : scene.atHand()) {
      boolean held = scene.play().state().holds(item);
      if (!held || actions.containsKey(item)) {
        entries.add(
            EntryView.opening(
                catalog.say(
                    held ? StockText.USE_ITEM : StockText.INSPECT_ITEM, catalog.item(item).bare()),
                ofItem(scene, item, actions.getOrDefault(item, List.of()))));
      }
    }
    if (!scene.play().held().isEmpty()) {
      entries.add(EntryView.replying(catalog.say(StockText.SHOW_ITEMS), scene.describeInventory()));
    }
    entries.add(
        EntryView.quitting(catalog.say(StockText.END_GAME), catalog.say(StockText.GAME_ENDED)));
    return new NumberedMenu(catalog.say(StockText.ROOM_MENU), entries, scene, Use.NONE);
  }

  private static ScriptMenu ofItem(Scene scene, int item, List<Choice> actions) {
    MessageCatalog catalog = scene.views().catalog();
    List<MenuEntry> entries = new ArrayList<>();
    for (Choice action : actions) {
      entries.add(EntryView.taking(action));
    }
    entries.add(EntryView.showingRoom(catalog.say(StockText.GO_BACK)));
    String heading =
        String.join(
            "\n",
            catalog.say(StockText.ITEM_MENU, catalog.item(item).bare()),
            catalog.say(StockText.ITEM_DESCRIPTION, scene.describeItem(item, scene.room().id())),
            catalog.say(StockText.CHOOSE_ACTION));
    return new NumberedMenu(heading, entries, scene, item);
  }

  @Override
  public List<MenuEntry> entries() {
    return entries;
  }

  @Override
  public String toText() {
    StringBuilder text = new StringBuilder(heading).append('\n');
    for (int i = 0; i < entries.size(); i++) {
      text.append(i + 1).append(". ").append(entries.get(i).label()).append('\n');
    }
    return text.toString();
  }

  @Override
  public MenuEntry select(String typed) {
    String line = CharMatcher.whitespace().trimFrom(typed);
    if (!NUMBER.matcher(line).matches()) {
      return EntryView.replying("", catalog.say(StockText.INVALID_OPTION));
    }
    int number = line.length() > MAX_DIGITS ? 0 : Integer.parseInt(line);
    return number >= 1 && number <= entries.size()
        ? entries.get(number - 1)
        : EntryView.replying("", catalog.say(ifNotListed));
  }

  @Override
  public MenuEntry interpret(String typed) {
    return NUMBER.matcher(CharMatcher.whitespace().trimFrom(typed)).matches()
        ? select(typed)
        : new CommandParser(scene, subject).parse(typed);
  }

  @Override
  public List<Integer> numbersFor(Choice choice) {
    for (int i = 0; i < entries.size(); i++) {
      MenuEntry entry = entries.get(i);
      if (entry.choice().equals(Optional.of(choice))) {
        return List.of(i + 1);
      }
      List<Integer> next = entry.submenu().map(menu -> menu.numbersFor(choice)).orElse(List.of());
      if (!next.isEmpty()) {
        return List.of(i + 1, next.get(0));
      }
    }
    return List.of();
  }
}
