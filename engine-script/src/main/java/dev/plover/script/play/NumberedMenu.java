package dev.plover.script.play;

import com.google.common.base.CharMatcher;
import dev.plover.api.script.Choice;
import dev.plover.api.script.Item;
import dev.plover.api.script.MenuEntry;
import dev.plover.api.script.Phrase;
import dev.plover.api.script.ScriptMenu;
import dev.plover.api.script.ScriptWorld;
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
  private final Phrase ifNotListed;
  private final MessageCatalog catalog;

  private NumberedMenu(
      String heading, List<MenuEntry> entries, Phrase ifNotListed, MessageCatalog catalog) {
    this.heading = heading;
    this.entries = List.copyOf(entries);
    this.ifNotListed = ifNotListed;
    this.catalog = catalog;
  }

  /** Returns the menu of the player's room. */
  static ScriptMenu of(ScriptWorld world, MessageCatalog catalog) {
    List<MenuEntry> entries = new ArrayList<>();
    Map<String, List<Choice>> actions = new HashMap<>();
    for (Choice choice : world.choices()) {
      if (choice.item().isPresent()) {
        actions.computeIfAbsent(choice.item().get(), item -> new ArrayList<>()).add(choice);
      } else {
        entries.add(EntryView.taking(choice));
      }
    }
    for (Item item : world.items()) {
      ScriptMenu submenu = of(item, actions.getOrDefault(item.name(), List.of()), catalog);
      entries.add(EntryView.opening(catalog.say(Phrase.INSPECT_ITEM, item.name()), submenu));
    }
    List<String> held = new ArrayList<>();
    for (Item item : world.inventory()) {
      held.add(item.name());
      List<Choice> own = actions.get(item.name());
      if (own != null) {
        entries.add(
            EntryView.opening(catalog.say(Phrase.USE_ITEM, item.name()), of(item, own, catalog)));
      }
    }
    if (!held.isEmpty()) {
      entries.add(
          EntryView.replying(
              catalog.say(Phrase.SHOW_ITEMS),
              catalog.say(Phrase.INVENTORY, String.join(", ", held))));
    }
    entries.add(EntryView.quitting(catalog.say(Phrase.END_GAME), catalog.say(Phrase.GAME_ENDED)));
    return new NumberedMenu(catalog.say(Phrase.ROOM_MENU), entries, Phrase.INVALID_OPTION, catalog);
  }

  private static ScriptMenu of(Item item, List<Choice> actions, MessageCatalog catalog) {
    List<MenuEntry> entries = new ArrayList<>();
    for (Choice action : actions) {
      entries.add(EntryView.taking(action));
    }
    entries.add(EntryView.showingRoom(catalog.say(Phrase.GO_BACK)));
    String heading =
        String.join(
            "\n",
            catalog.say(Phrase.ITEM_MENU, item.name()),
            catalog.say(Phrase.ITEM_DESCRIPTION, item.description()),
            catalog.say(Phrase.CHOOSE_ACTION));
    return new NumberedMenu(heading, entries, Phrase.INVALID_CHOICE, catalog);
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
      return EntryView.replying("", catalog.say(Phrase.INVALID_OPTION));
    }
    int number = line.length() > MAX_DIGITS ? 0 : Integer.parseInt(line);
    return number >= 1 && number <= entries.size()
        ? entries.get(number - 1)
        : EntryView.replying("", catalog.say(ifNotListed));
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
