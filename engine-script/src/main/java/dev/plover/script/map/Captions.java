package dev.plover.script.map;

import dev.plover.script.model.Game;
import dev.plover.script.model.ItemRule;
import dev.plover.script.model.RoomRule;
import java.util.ArrayList;
import java.util.List;

/** The words that both kinds of picture put on rooms and exits. */
final class Captions {
  private Captions() {}

  /** Returns a line for each item of a room, with the secrets that it holds. */
  static List<String> items(Game game, RoomRule room) {
    List<String> lines = new ArrayList<>();
    for (int id : room.items()) {
      ItemRule item = game.item(id);
      // Repeating an item's secrets in many rooms could make a picture far larger than its script.
      boolean tellsSecrets = !item.secrets().isEmpty() && item.homes().size() == 1;
      lines.add(
          tellsSecrets ? item.name() + " (" + names(game, item.secrets()) + ")" : item.name());
    }
    return lines;
  }

  static String names(Game game, List<Integer> items) {
    return String.join(", ", game.itemNames(items));
  }

  static String fill(Game game, RoomRule room) {
    for (int id : room.items()) {
      ItemRule item = game.item(id);
      if (id == game.prize()
          || (item.homes().size() == 1 && item.secrets().contains(game.prize()))) {
        return "#fdeeb8";
      }
    }
    return room.id() == game.startRoom() ? "#d7f0d9" : "#f4f5f7";
  }
}
