package dev.plover.script.check;

import dev.plover.api.Source;
import dev.plover.api.support.SeededRandom;
import java.util.ArrayList;
import java.util.List;

/** Writes small games that mix every feature, so that most of them go wrong in some way. */
final class RandomGames {
  private static final List<String> ACTIONS = List.of("pickup", "drop", "open", "use");

  private final SeededRandom random;
  private final List<String> rooms;
  private final List<String> items;

  /** One action in this many has a block. Games with few are the ones that are pruned most. */
  private final int blockOdds;

  private final boolean twoWay;

  private RandomGames(long seed) {
    random = new SeededRandom(seed);
    rooms = List.of("start_room", "r1", "r2", "r3").subList(0, 2 + random.nextInt(3));
    items = List.of("final_prize", "a", "b", "c", "d").subList(0, 3 + random.nextInt(3));
    blockOdds = List.of(2, 4, 10, 1000).get(random.nextInt(4));
    twoWay = random.nextBoolean();
  }

  static Source of(long seed) {
    return Source.of("seed " + seed, new RandomGames(seed).write());
  }

  private String write() {
    StringBuilder text = new StringBuilder("level random {\nflag f; flag g;\n");
    for (String action : ACTIONS) {
      text.append("action " + action + (oneIn(4 * blockOdds) ? block(1) : " {}") + "\n");
    }
    items.forEach(item -> text.append(item(item)));
    int[] homes = items.stream().mapToInt(item -> random.nextInt(rooms.size() + 1)).toArray();
    for (int room = 0; room < rooms.size(); room++) {
      List<String> contents = new ArrayList<>();
      for (int item = 0; item < items.size(); item++) {
        if (homes[item] == room || oneIn(15)) {
          contents.add(items.get(item));
        }
      }
      text.append("room " + rooms.get(room) + " { description: \"\"; " + exits(room));
      text.append("items: " + contents + " }\n");
    }
    return text.append("}\n").toString();
  }

  private String exits(int room) {
    String exits = "";
    if (room + 1 < rooms.size()) {
      exits += "east: " + rooms.get(room + 1) + needs(3) + "; ";
    }
    if (room > 0 && (twoWay || oneIn(2))) {
      exits += "west: " + rooms.get(room - 1) + needs(8) + "; ";
    }
    return exits + (oneIn(4) ? "north: " + pick(rooms) + needs(2) + "; " : "");
  }

  private String item(String name) {
    List<String> listed = new ArrayList<>();
    StringBuilder blocks = new StringBuilder();
    for (String action : ACTIONS) {
      if (action.equals("pickup") ? !oneIn(4) : oneIn(2)) {
        listed.add(action + needs(4));
        blocks.append(oneIn(blockOdds) ? " on " + action + block(2) : "");
      }
    }
    return ("item " + name + " { description: \"\";")
        + (listed.isEmpty() ? "" : " actions: " + String.join(", ", listed) + ";")
        + (oneIn(3) ? " secret_items: " + pick(items) + ";" : "")
        + blocks
        + " }\n";
  }

  private String needs(int odds) {
    List<String> keys = items.subList(1, items.size());
    return oneIn(odds) ? "(" + (oneIn(5) ? "a, b" : pick(keys)) + ")" : "";
  }

  private String block(int depth) {
    return " { " + statement(depth) + (oneIn(2) ? statement(depth) : "") + "}";
  }

  private String statement(int depth) {
    return switch (random.nextInt(depth > 0 ? 12 : 8)) {
      case 0 -> "set " + flag() + "; ";
      case 1 -> (oneIn(2) ? "set " : "clear ") + flag() + "; ";
      case 2, 3 -> "give " + pick(items) + "; ";
      case 4 -> "consume " + pick(items) + "; ";
      case 5 -> "move " + pick(rooms) + "; ";
      case 6 -> "lose; ";
      case 7 -> "print \"\"; ";
      default ->
          "if "
              + condition()
              + block(depth - 1)
              + (oneIn(2) ? " else" + block(depth - 1) : "")
              + " ";
    };
  }

  private String condition() {
    return switch (random.nextInt(7)) {
      case 0, 1 -> flag();
      case 2, 3 -> "has " + pick(items);
      case 4 -> "in " + pick(rooms);
      case 5 -> "not " + condition();
      default -> "(" + condition() + (oneIn(2) ? " and " : " or ") + condition() + ")";
    };
  }

  private String flag() {
    return oneIn(3) ? "g" : "f";
  }

  private String pick(List<String> names) {
    return names.get(random.nextInt(names.size()));
  }

  private boolean oneIn(int odds) {
    return random.nextInt(odds) == 0;
  }
}
