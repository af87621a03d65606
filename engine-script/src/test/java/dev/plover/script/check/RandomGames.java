package dev.plover.script.check;

import dev.plover.api.Source;
import dev.plover.api.support.SeededRandom;
import java.util.ArrayList;
import java.util.List;

/** Writes small games that mix every construct, so that most of them go wrong in some way. */
final class RandomGames {
  private static final List<String> ACTIONS = List.of("pickup", "drop", "open", "use");
  private static final List<String> RELATIONS = List.of("<", "<=", "=", "!=", ">=", ">");

  private final SeededRandom random;
  private final List<String> rooms;
  private final List<String> items;

  /** One action in this many has a block. Games with few are the ones that are pruned most. */
  private final int blockOdds;

  /** One place in this many has a condition or a hook. The pruning turns on there being none. */
  private final int hookOdds;

  private final boolean twoWay;

  /** Whether blocks only give things, which is where the checker reasons instead of searching. */
  private final boolean generous;

  /** The rooms that a {@code move} may name, so that visits form no cycle. */
  private List<String> targets;

  private boolean mayRefuse = true;

  private RandomGames(long seed) {
    random = new SeededRandom(seed);
    rooms = List.of("start_room", "r1", "r2", "r3").subList(0, 2 + random.nextInt(3));
    items = List.of("final_prize", "a", "b", "c", "d").subList(0, 3 + random.nextInt(3));
    generous = oneIn(4);
    blockOdds = generous ? 2 : List.of(2, 4, 10, 1000).get(random.nextInt(4));
    hookOdds = generous ? 1000 : List.of(5, 12, 40, 1000).get(random.nextInt(4));
    twoWay = generous || random.nextBoolean();
    targets = rooms;
  }

  static Source of(long seed) {
    return Source.of("seed " + seed, new RandomGames(seed).write());
  }

  private String write() {
    StringBuilder text = new StringBuilder("level random {\nflag f; flag g;\n");
    text.append("number m: 0..2; number n: -1..2 = 1;\n");
    text.append("flag h when " + condition().replaceAll("\\bh\\b", "g") + ";\n");
    text.append(oneIn(6) ? "inventory: [" + pick(items.subList(1, items.size())) + "];\n" : "");
    text.append(oneIn(8) ? "start: r1;\n" : "");
    for (String action : ACTIONS) {
      text.append("action " + action + (oneIn(4 * blockOdds) ? block(1) : " {}") + "\n");
    }
    text.append("action wait" + (oneIn(2) ? block(1) : " {}") + " action sing" + block(1) + "\n");
    text.append(oneIn(5) ? "actions: wait" + guard(8) + ";\n" : "");
    text.append(before() + (oneIn(hookOdds / 2) ? each("turn") : ""));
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
      text.append(hooks(room) + "items: " + contents + " }\n");
    }
    return text.append("}\n").toString();
  }

  private String exits(int room) {
    String exits = "";
    if (room + 1 < rooms.size()) {
      exits += "east: " + rooms.get(room + 1) + guard(3) + "; ";
    }
    if (room > 0 && (twoWay || oneIn(2))) {
      exits += "west: " + rooms.get(room - 1) + guard(8) + "; ";
    }
    if (oneIn(4)) {
      String way = pick(List.of("north", "down", "in", "southwest", "exit hole \"Crawl\""));
      exits += way + ": " + pick(rooms) + guard(2) + "; ";
    }
    return exits + (oneIn(8) ? "up: refuse \"No\"" + sometimes(" when ") + "; " : "");
  }

  private String hooks(int room) {
    String hooks = before() + (oneIn(10) ? "actions: sing" + guard(4) + "; " : "");
    hooks += oneIn(hookOdds) ? "dark when " + condition() + "; " : "";
    hooks += oneIn(hookOdds) ? each("turn") : "";
    targets = rooms.subList(room + 1, rooms.size());
    if (oneIn(hookOdds)) {
      hooks += each("visit");
    } else if (oneIn(12)) {
      hooks +=
          "each visit { "
              + pick(List.of("win;", "if has a { win; }", "if f {} else if has b { win; }"))
              + " } ";
    }
    targets = rooms;
    return hooks;
  }

  private String before() {
    return oneIn(hookOdds) ? "before " + (oneIn(3) ? "" : pick(ACTIONS)) + block(2) + " " : "";
  }

  private String each(String occasion) {
    mayRefuse = false;
    String hook = "each " + occasion + block(2) + " ";
    mayRefuse = true;
    return hook;
  }

  private String item(String name) {
    List<String> listed = new ArrayList<>();
    StringBuilder blocks = new StringBuilder();
    for (String action : ACTIONS) {
      if (action.equals("pickup") ? !oneIn(4) : oneIn(2)) {
        listed.add(action + guard(4));
        blocks.append(oneIn(blockOdds) ? " on " + action + block(2) : "");
        blocks.append(oneIn(4 * hookOdds) ? " before " + action + block(2) : "");
      }
    }
    return ("item " + name + " { description: \"\";")
        + (listed.isEmpty() ? "" : " actions: " + String.join(", ", listed) + ";")
        + (oneIn(3) ? " secret_items: " + pick(items) + ";" : "")
        + (oneIn(hookOdds) ? " hidden when " + condition() + ";" : "")
        + blocks
        + " }\n";
  }

  private String guard(int odds) {
    List<String> keys = items.subList(1, items.size());
    String needs = oneIn(odds) ? "(" + (oneIn(5) ? "a, b" : pick(keys)) + ")" : "";
    return needs + sometimes(" if ") + sometimes(" when ");
  }

  private String sometimes(String word) {
    if (generous) {
      return oneIn(8) ? word + pick(List.of("f", "has a", "has b or in r1", "f and has b")) : "";
    }
    return oneIn(2 * hookOdds) ? word + condition() : "";
  }

  private String block(int depth) {
    return " { " + statement(depth) + (oneIn(2) ? statement(depth) : "") + "}";
  }

  private String statement(int depth) {
    if (generous) {
      return oneIn(6) ? "if has a { win; } " : oneIn(4) ? "set f; " : "give " + pick(items) + "; ";
    }
    return switch (random.nextInt(depth > 0 ? 22 : 15)) {
      case 0 -> "set " + flag() + "; ";
      case 1 -> (oneIn(2) ? "set " : "clear ") + flag() + "; ";
      case 2, 3 -> "give " + pick(items) + "; ";
      case 4 -> "consume " + pick(items) + "; ";
      case 5 -> targets.isEmpty() ? "" : "move " + pick(targets) + "; ";
      case 6 -> "lose; ";
      case 7 -> oneIn(2) ? "print \"\" + m; " : "cue bell; ";
      case 8 -> "put " + pick(items) + " " + place() + "; ";
      case 9, 10 -> "add " + value() + " to " + number() + "; ";
      case 11 -> "subtract " + value() + " from " + number() + "; ";
      case 12 -> "set " + number() + " to " + value() + "; ";
      case 13 -> mayRefuse ? "refuse; " : "";
      case 14 -> depth < 2 ? "win; " : "";
      default ->
          ("if " + condition() + block(depth - 1))
              + (oneIn(5) ? " else if " + condition() + block(depth - 1) : "")
              + (oneIn(2) ? " else" + block(depth - 1) : "")
              + " ";
    };
  }

  private String condition() {
    return switch (random.nextInt(13)) {
      case 0, 1 -> flag();
      case 2, 3 -> "has " + pick(items);
      case 4, 11 -> "in " + pick(rooms);
      case 5, 6 -> "not " + condition();
      case 7 -> pick(items) + " is " + (oneIn(4) ? "nowhere" : place());
      case 8, 9 -> number() + " " + pick(RELATIONS) + " " + value();
      case 10 -> "h";
      default -> "(" + condition() + (oneIn(2) ? " and " : " or ") + condition() + ")";
    };
  }

  private String place() {
    return oneIn(2) ? "here" : "in " + pick(rooms);
  }

  private String flag() {
    return oneIn(3) ? "g" : "f";
  }

  private String number() {
    return oneIn(3) ? "n" : "m";
  }

  private String value() {
    return pick(List.of("1", "1", "1", "2", "0", "-1", "m", "n"));
  }

  private String pick(List<String> names) {
    return names.get(random.nextInt(names.size()));
  }

  private boolean oneIn(int odds) {
    return random.nextInt(odds) == 0;
  }
}
