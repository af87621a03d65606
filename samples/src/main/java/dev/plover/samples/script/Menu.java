package dev.plover.samples.script;

import dev.plover.api.script.Choice;
import dev.plover.api.script.Item;
import dev.plover.api.script.ScriptWorld;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A world's choices as the player is offered them: exits first, and actions under their items. */
final class Menu {
  /** A line that the player can pick by its number. */
  sealed interface Entry {
    String label();
  }

  record Take(Choice choice) implements Entry {
    @Override
    public String label() {
      return choice.shortLabel();
    }
  }

  /** Leads to a second menu, of the item's actions. */
  record Inspect(String label, Item item, List<Choice> actions) implements Entry {
    Menu menu() {
      List<Entry> entries = new ArrayList<>();
      for (Choice action : actions) {
        entries.add(new Take(action));
      }
      entries.add(Fixed.GO_BACK);
      return new Menu(entries);
    }
  }

  enum Fixed implements Entry {
    SHOW_ITEMS("Show item list"),
    END_GAME("End game"),
    GO_BACK("Go back");

    private final String label;

    Fixed(String label) {
      this.label = label;
    }

    @Override
    public String label() {
      return label;
    }
  }

  private final List<Entry> entries;

  private Menu(List<Entry> entries) {
    this.entries = entries;
  }

  /** Returns the menu of the player's room. */
  static Menu of(ScriptWorld world) {
    List<Entry> entries = new ArrayList<>();
    Map<String, List<Choice>> actions = new HashMap<>();
    for (Choice choice : world.choices()) {
      if (choice.item().isPresent()) {
        actions.computeIfAbsent(choice.item().get(), item -> new ArrayList<>()).add(choice);
      } else {
        entries.add(new Take(choice));
      }
    }
    for (Item item : world.items()) {
      List<Choice> own = actions.getOrDefault(item.name(), List.of());
      entries.add(new Inspect("Inspect item: " + item.name(), item, own));
    }
    List<Item> held = world.inventory();
    for (Item item : held) {
      List<Choice> own = actions.get(item.name());
      if (own != null) {
        entries.add(new Inspect("Use item: " + item.name(), item, own));
      }
    }
    if (!held.isEmpty()) {
      entries.add(Fixed.SHOW_ITEMS);
    }
    entries.add(Fixed.END_GAME);
    return new Menu(entries);
  }

  List<Entry> entries() {
    return entries;
  }

  /** Returns the numbers that take a choice from this menu, or none if it is not on it. */
  List<Integer> numbersFor(Choice choice) {
    for (int i = 0; i < entries.size(); i++) {
      if (entries.get(i) instanceof Take take && take.choice().equals(choice)) {
        return List.of(i + 1);
      } else if (entries.get(i) instanceof Inspect inspect && inspect.actions().contains(choice)) {
        return List.of(i + 1, inspect.actions().indexOf(choice) + 1);
      }
    }
    return List.of();
  }
}
