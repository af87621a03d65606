package dev.plover.script.model;

import dev.plover.api.Source;
import java.util.ArrayList;
import java.util.List;

/**
 * Everything that a script declares.
 *
 * @param fingerprint a hash of the tokens, which tells this game's saves from another's
 * @param uses every action of every item, in the order of the source; saves hold these indexes
 * @param warnings the warnings that only the reader of the source could give
 */
public record Game(
    Source source,
    String name,
    long fingerprint,
    List<RoomRule> rooms,
    List<ItemRule> items,
    List<Declared> actions,
    List<Declared> flags,
    List<Use> uses,
    List<Block> blocks,
    int startRoom,
    int prize,
    List<PendingWarning> warnings) {
  public static final String START_ROOM = "start_room";
  public static final String PRIZE = "final_prize";

  /** An action or a flag. */
  public record Declared(String name, Position position) {}

  /** A warning that waits to be sorted in with the others. */
  public record PendingWarning(ScriptCode code, Position position, String message) {}

  public RoomRule room(int id) {
    return rooms.get(id);
  }

  public ItemRule item(int id) {
    return items.get(id);
  }

  public Block blockOf(Use use) {
    return blocks.get(use.block());
  }

  public String actionName(Use use) {
    return actions.get(use.action()).name();
  }

  public List<String> itemNames(List<Integer> ids) {
    List<String> names = new ArrayList<>(ids.size());
    for (int id : ids) {
      names.add(item(id).name());
    }
    return List.copyOf(names);
  }
}
