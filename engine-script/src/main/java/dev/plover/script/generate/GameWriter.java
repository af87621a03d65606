package dev.plover.script.generate;

import dev.plover.api.support.SeededRandom;
import dev.plover.script.model.Compass;
import dev.plover.script.model.Game;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Names and furnishes a floor plan, and writes it as a script. A seed pins every word here. */
final class GameWriter {
  private static final String ROOM_ADJECTIVES =
      "dusty cold dim long low round bare damp old quiet sunny tall airy dark grand tiny";
  private static final String ROOM_NOUNS =
      "hall study attic cellar chapel vault larder porch forge stable crypt loft court den lobby tower";
  private static final String METALS =
      "brass iron silver copper gold bone jade glass amber ivory steel tin";
  private static final String WOODS = "oak pine elm cedar ebony walnut";
  private static final String TRINKET_ADJECTIVES =
      "chipped faded painted odd worn pretty bent shiny";
  private static final String TRINKETS =
      "cup doll comb bell spoon marble thimble button flute mask";
  private static final List<String> DETAILS =
      List.of(
          "Water drips.",
          "Mice scurry.",
          "Boards creak.",
          "Wind sighs.",
          "All is still.",
          "Moths stir.");
  private static final int CHEST_ODDS = 3;

  private final FloorPlan plan;
  private final SeededRandom random;
  private final List<Namer.Name> rooms = new ArrayList<>();

  /** By zone, the key that opens it. The first zone needs none. */
  private final List<String> keys = new ArrayList<>(List.of(""));

  private final Map<Integer, List<String>> contents = new HashMap<>();
  private final Set<String> actions = new LinkedHashSet<>();
  private final StringBuilder body = new StringBuilder();

  GameWriter(FloorPlan plan, SeededRandom random) {
    this.plan = plan;
    this.random = random;
  }

  String write(int trinkets) {
    Namer roomNames = new Namer(ROOM_ADJECTIVES, ROOM_NOUNS, random);
    rooms.add(new Namer.Name(Game.START_ROOM, "A gatehouse"));
    while (rooms.size() < plan.rooms()) {
      rooms.add(roomNames.next());
    }
    writeKeys();
    List<Integer> lastZone = plan.roomsOf(plan.zones() - 1);
    writeItem(new Namer.Name(Game.PRIZE, "The treasure that you came for"), "pickup");
    put(Game.PRIZE, lastZone.get(lastZone.size() - 1));
    Namer trinketNames = new Namer(TRINKET_ADJECTIVES, TRINKETS, random);
    for (int i = 0; i < trinkets; i++) {
      Namer.Name trinket = trinketNames.next();
      writeItem(trinket, "pickup", "drop");
      put(trinket.id(), random.nextInt(plan.rooms()));
    }
    for (int room = 0; room < plan.rooms(); room++) {
      writeRoom(room);
    }
    StringBuilder script = new StringBuilder("level generated {\n");
    actions.forEach(action -> script.append("  action ").append(action).append(" {}\n"));
    return script.append(body).append("}\n").toString();
  }

  private void writeKeys() {
    Namer keyNames = new Namer(METALS, "key", random);
    Namer chestNames = new Namer(WOODS, "chest box", random);
    for (int zone = 1; zone < plan.zones(); zone++) {
      Namer.Name key = keyNames.next();
      keys.add(key.id());
      writeItem(key, "pickup");
      List<Integer> before = plan.roomsOf(zone - 1);
      int room = before.get(random.nextInt(before.size()));
      if (random.nextInt(CHEST_ODDS) == 0) {
        Namer.Name chest = chestNames.next();
        openItem(chest, "open");
        body.append("    secret_items: ").append(key.id()).append(";\n  }\n");
        put(chest.id(), room);
      } else {
        put(key.id(), room);
      }
    }
  }

  private void writeItem(Namer.Name name, String... itsActions) {
    openItem(name, itsActions);
    body.append("  }\n");
  }

  private void openItem(Namer.Name name, String... itsActions) {
    actions.addAll(List.of(itsActions));
    body.append("\n  item ").append(name.id()).append(" {\n");
    body.append("    description: \"").append(name.phrase()).append(".\";\n");
    body.append("    actions: ").append(String.join(", ", itsActions)).append(";\n");
  }

  private void writeRoom(int room) {
    body.append("\n  room ").append(rooms.get(room).id()).append(" {\n");
    body.append("    description: \"").append(rooms.get(room).phrase()).append(". ");
    body.append(DETAILS.get(random.nextInt(DETAILS.size()))).append("\";\n");
    plan.exitsOf(room)
        .forEach(
            (side, target) -> {
              body.append("    ")
                  .append(Compass.word(side))
                  .append(": ")
                  .append(rooms.get(target).id());
              if (plan.zoneOf(target) > plan.zoneOf(room)) {
                body.append('(').append(keys.get(plan.zoneOf(target))).append(')');
              }
              body.append(";\n");
            });
    List<String> items = contents.get(room);
    if (items != null) {
      body.append("    items: [").append(String.join(", ", items)).append("]\n");
    }
    body.append("  }\n");
  }

  private void put(String item, int room) {
    contents.computeIfAbsent(room, unused -> new ArrayList<>()).add(item);
  }
}
