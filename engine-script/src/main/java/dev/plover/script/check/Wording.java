package dev.plover.script.check;

import dev.plover.script.model.Game;
import dev.plover.script.model.Use;
import dev.plover.script.rules.Step;
import java.util.List;
import java.util.StringJoiner;

/** Keeps lists in the checker's messages to a readable length. */
final class Wording {
  private static final int MAX_PARTS = 5;
  private static final int MAX_STEPS = 40;

  private Wording() {}

  /** Joins the first few parts, and counts the rest. */
  static String some(List<String> parts, String separator) {
    int hidden = parts.size() - MAX_PARTS;
    return hidden <= 0
        ? String.join(separator, parts)
        : String.join(separator, parts.subList(0, MAX_PARTS)) + separator + hidden + " more";
  }

  /** Spells out a route, leaving out the middle of a long one. */
  static String route(Game game, Route route) {
    StringJoiner text = new StringJoiner(", ");
    int hidden = route.length() - MAX_STEPS;
    for (int i = 0; i < route.length(); i++) {
      if (hidden > 1 && i >= MAX_STEPS / 2 && i < MAX_STEPS / 2 + hidden) {
        if (i == MAX_STEPS / 2) {
          text.add("(" + hidden + " more steps)");
        }
      } else {
        text.add(step(game, route.step(i)));
      }
    }
    return text.toString();
  }

  /** Names a step in the script's own words. */
  static String step(Game game, int step) {
    if (Step.isMove(step)) {
      return "go " + Step.way(game, step).name();
    }
    Use use = Step.use(game, step);
    return game.actionName(use) + (use.hasItem() ? " " + game.item(use.item()).name() : "");
  }
}
