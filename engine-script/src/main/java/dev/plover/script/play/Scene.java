package dev.plover.script.play;

import com.google.common.collect.Lists;
import dev.plover.api.script.Status;
import dev.plover.script.model.Appearance;
import dev.plover.script.model.Game;
import dev.plover.script.model.RoomRule;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.State;
import dev.plover.script.rules.Step;
import dev.plover.script.text.MessageCatalog;
import dev.plover.script.text.StockText;
import java.util.ArrayList;
import java.util.List;

/** What the player can see and do at one moment, in the engine's indexes. For reading only. */
record Scene(Views views, Rules rules, PlayState play) {
  Game game() {
    return rules.game();
  }

  RoomRule room() {
    return game().room(play.state().room());
  }

  /** Returns the items to be seen in the player's room. */
  List<Integer> visible() {
    return play.visibleIn(rules, room());
  }

  /** Returns the items to be seen in the room, then those that the player holds. */
  List<Integer> atHand() {
    List<Integer> items = visible();
    items.addAll(play.held());
    return items;
  }

  /** Returns the steps on offer, in menu order. */
  List<Integer> steps() {
    List<Integer> steps = new ArrayList<>();
    if (rules.status(play.state()) == Status.PLAYING) {
      room().doors().forEach(door -> steps.add(Step.of(door.way())));
      room().behavior().uses().forEach(use -> steps.add(Step.of(use)));
      game().level().behavior().uses().forEach(use -> steps.add(Step.of(use)));
      for (int item : atHand()) {
        game().item(item).uses().forEach(use -> steps.add(Step.of(use)));
      }
      steps.removeIf(step -> !rules.offers(play.state(), step));
    }
    return steps;
  }

  String describeRoom() {
    RoomRule room = room();
    if (!rules.holds(play.state(), room.dark())) {
      return describe(room.appearance(), play.state());
    }
    return room.darkText() == null
        ? views.catalog().say(StockText.DARK)
        : views.catalog().say(room.darkText(), play.state()::number);
  }

  String describeInventory() {
    MessageCatalog catalog = views.catalog();
    List<String> held = Lists.transform(play.held(), item -> catalog.item(item).listed());
    return held.isEmpty()
        ? catalog.say(StockText.EMPTY_HANDED)
        : catalog.say(StockText.INVENTORY, String.join(", ", held));
  }

  /** Returns the description of an item as a player in the given room would read it. */
  String describeItem(int item, int room) {
    return describe(game().item(item).appearance(), play.seenFrom(room));
  }

  private String describe(Appearance appearance, State state) {
    for (Appearance.Variant variant : appearance.variants()) {
      if (rules.holds(state, variant.condition())) {
        return views.catalog().say(variant.text(), state::number);
      }
    }
    return views.catalog().say(appearance.description(), state::number);
  }
}
