package dev.plover.script.generate;

import com.google.common.escape.Escaper;
import com.google.common.escape.Escapers;
import dev.plover.api.support.Interrupts;
import dev.plover.api.support.Limits;
import dev.plover.api.support.SeededRandom;
import dev.plover.script.model.Game;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Names and furnishes a map, and writes it as a script. A seed pins every word here. */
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

  private static final Escaper TEXT =
      Escapers.builder().addEscape('\\', "\\\\").addEscape('"', "\\\"").build();

  private final ZonedMap plan;
  private final SeededRandom random;
  private final List<ZonedMap.Label> rooms = new ArrayList<>();

  /** By zone, the key that opens it. The first zone needs none. */
  private final List<String> keys = new ArrayList<>(List.of(""));

  private final Map<Integer, List<String>> contents = new HashMap<>();
  private final Set<String> actions = new LinkedHashSet<>();
  private final StringBuilder body = new StringBuilder();

  GameWriter(ZonedMap plan, SeededRandom random) {
    this.plan = plan;
    this.random = random;
  }

  /** Returns text as the language quotes it. */
  static String quoted(String text) {
    return '"' + TEXT.escape(text) + '"';
  }

  String write(int trinkets) {
    Namer roomNames = new Namer(ROOM_ADJECTIVES, ROOM_NOUNS, random);
    while (rooms.size() < plan.rooms()) {
      rooms.add(plan.label(rooms.size(), roomNames));
    }
    writeKeys();
    writeItem(new Namer.Name(Game.PRIZE, "The treasure that you came for"), "pickup");
    put(Game.PRIZE, plan.prizeRoom());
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
    if (!rooms.get(0).id().equals(Game.START_ROOM)) {
      script.append("  start: ").append(rooms.get(0).id()).append(";\n\n");
    }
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
      List<Integer> before = plan.hidingPlaces(zone - 1);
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
    // Where the rooms have names for the player, so must the items.
    if (rooms.get(0).displayName().isPresent()) {
      writeDisplayName(name.id().equals(Game.PRIZE) ? "treasure" : name.words());
    }
    body.append("    description: \"").append(name.phrase()).append(".\";\n");
    body.append("    actions: ").append(String.join(", ", itsActions)).append(";\n");
  }

  private void writeDisplayName(String name) {
    body.append("    name: ").append(quoted(name)).append(";\n");
  }

  private void writeRoom(int room) {
    Interrupts.check();
    if (body.length() > Limits.SOURCE_LENGTH) {
      return; // The script is refused as too long, whatever else it would have had.
    }
    body.append("\n  room ").append(rooms.get(room).id()).append(" {\n");
    rooms.get(room).displayName().ifPresent(this::writeDisplayName);
    body.append("    description: \"").append(rooms.get(room).phrase()).append(". ");
    body.append(DETAILS.get(random.nextInt(DETAILS.size()))).append("\";\n");
    for (ZonedMap.Way way : plan.waysOut(room)) {
      body.append("    ").append(way.heading()).append(": ").append(rooms.get(way.target()).id());
      if (plan.zoneOf(way.target()) > plan.zoneOf(room)) {
        body.append('(').append(keys.get(plan.zoneOf(way.target()))).append(')');
      }
      body.append(";\n");
    }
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
