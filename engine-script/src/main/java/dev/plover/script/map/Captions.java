package dev.plover.script.map;

import com.google.common.collect.Lists;
import dev.plover.script.model.Door;
import dev.plover.script.model.Game;
import dev.plover.script.model.ItemRule;
import dev.plover.script.model.Reference;
import dev.plover.script.model.RoomRule;
import dev.plover.script.rules.Step;
import dev.plover.script.text.MessageCatalog;
import dev.plover.script.text.StockText;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The words that both kinds of picture put on rooms and links. */
final class Captions {
  private final Game game;
  private final MessageCatalog catalog;

  Captions(Game game, MessageCatalog catalog) {
    this.game = game;
    this.catalog = catalog;
  }

  String room(int id) {
    return catalog.room(id).bare();
  }

  String level(int level) {
    return catalog.say(StockText.MAP_LEVEL, String.valueOf(level));
  }

  String description(RoomRule room) {
    return catalog.say(room.appearance().description());
  }

  /** Returns a line for each item of a room, with the secrets that it holds. */
  List<String> items(RoomRule room) {
    List<String> lines = new ArrayList<>();
    for (int id : room.items()) {
      ItemRule item = game.item(id);
      // Repeating an item's secrets in many rooms could make a picture far larger than its script.
      boolean tellsSecrets = !item.secrets().isEmpty() && item.homes().size() == 1;
      lines.add(catalog.item(id).bare() + (tellsSecrets ? " (" + names(item.secrets()) + ")" : ""));
    }
    return lines;
  }

  String way(Door door) {
    return door.way().label() == null ? catalog.nameOf(door.way()) : catalog.label(door.way());
  }

  /** Returns the keys of an exit and what its conditions ask about, or nothing if it is open. */
  String lock(Door door) {
    Set<String> parts = new LinkedHashSet<>();
    door.guard().needs().forEach(key -> parts.add(catalog.item(key).bare()));
    for (Reference asked : door.guard().references()) {
      parts.add(
          switch (asked.subject()) {
                case HOLDS_ITEM, ITEM_PLACE -> catalog.item(asked.id()).bare();
                case IN_ROOM -> room(asked.id());
                case FLAG_SET -> game.flag(asked.id()).name();
                case NUMBER -> game.number(asked.id()).name();
              }
              + "?");
    }
    return String.join(", ", parts);
  }

  String move(MoveLink link) {
    return link.use() == null ? "move" : catalog.label(Step.of(link.use()));
  }

  String fill(RoomRule room) {
    for (int id : room.items()) {
      ItemRule item = game.item(id);
      if (id == game.prize()
          || (item.homes().size() == 1 && item.secrets().contains(game.prize()))) {
        return "#fdeeb8";
      }
    }
    return room.id() == game.startRoom() ? "#d7f0d9" : "#f4f5f7";
  }

  private String names(List<Integer> items) {
    return String.join(", ", Lists.transform(items, id -> catalog.item(id).bare()));
  }
}
