package dev.plover.script.play;

import dev.plover.api.script.Event;
import dev.plover.api.script.Message;
import dev.plover.api.script.Status;
import dev.plover.script.model.Game;
import dev.plover.script.model.Use;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.State;
import dev.plover.script.rules.Step;
import java.util.ArrayList;
import java.util.List;

/** Puts the story of one step into events. */
final class EventFormatter {
  private record EventView(Event.Kind kind, List<String> names, String text) implements Event {}

  private final Rules rules;
  private final Game game;
  private final MessageCatalog catalog;
  private final int step;
  private final State after;

  EventFormatter(Rules rules, MessageCatalog catalog, int step, State after) {
    this.rules = rules;
    this.game = rules.game();
    this.catalog = catalog;
    this.step = step;
    this.after = after;
  }

  List<Event> tell(StepLog log) {
    List<Event> events = new ArrayList<>();
    for (StepLog.Effect effect : log.effects()) {
      events.add(tell(effect));
    }
    if (events.isEmpty()) {
      events.add(acted(List.of()));
    }
    Status status = rules.status(after);
    if (status == Status.WON) {
      events.add(new EventView(Event.Kind.WON, List.of(), catalog.say(Message.WON)));
    } else if (status == Status.LOST) {
      events.add(new EventView(Event.Kind.LOST, List.of(), catalog.say(Message.LOST)));
    }
    return List.copyOf(events);
  }

  private Event tell(StepLog.Effect effect) {
    if (effect instanceof StepLog.Blocked blocked) {
      return blocked(blocked.needs().stream().filter(item -> !after.holds(item)).toList());
    } else if (effect instanceof StepLog.Moved moved) {
      String room = game.room(moved.room()).name();
      return new EventView(
          Event.Kind.MOVED, List.of(room), catalog.say(Message.MOVED, "room", room));
    } else if (effect instanceof StepLog.Placed placed) {
      return switch (placed.cause()) {
        case PICKED_UP -> about(placed.item(), Event.Kind.PICKED_UP, Message.PICKED_UP);
        case DROPPED -> about(placed.item(), Event.Kind.DROPPED, Message.DROPPED);
        case FOUND, GIVEN -> about(placed.item(), Event.Kind.OBTAINED, Message.GIVEN);
        case CONSUMED -> about(placed.item(), Event.Kind.CONSUMED, Message.CONSUMED);
      };
    } else if (effect instanceof StepLog.Revealed revealed) {
      return acted(game.itemNames(revealed.secrets()));
    }
    return new EventView(Event.Kind.PRINTED, List.of(), ((StepLog.Printed) effect).text());
  }

  private Event about(int item, Event.Kind kind, Message message) {
    String name = game.item(item).name();
    return new EventView(kind, List.of(name), catalog.say(message, "item", name));
  }

  private Event blocked(List<Integer> lacking) {
    List<String> names = game.itemNames(lacking);
    String text;
    if (Step.isMove(step)) {
      text =
          catalog.say(Message.NEED_TO_GO, names, "direction", catalog.nameOf(Step.direction(step)));
    } else {
      Use use = Step.use(game, step);
      Message message =
          switch (use.kind()) {
            case PICKUP -> Message.NEED_TO_PICK_UP;
            case DROP -> Message.NEED_TO_DROP;
            case OPEN -> Message.NEED_TO_OPEN;
            case INTERACT -> Message.NEED_TO_INTERACT;
            case OTHER -> Message.NEED_TO_ACT;
          };
      text = catalog.say(message, names, "action", StepChoice.verb(game, use));
    }
    return new EventView(Event.Kind.BLOCKED, names, text);
  }

  private Event acted(List<String> secrets) {
    Use use = Step.use(game, step);
    boolean nothing = secrets.isEmpty();
    Message message =
        switch (use.kind()) {
          case OPEN -> nothing ? Message.OPENED_NOTHING : Message.OPENED;
          case INTERACT -> nothing ? Message.INTERACTED_NOTHING : Message.INTERACTED;
          case PICKUP, DROP, OTHER -> nothing ? Message.ACTED_NOTHING : Message.ACTED;
        };
    String item = game.item(use.item()).name();
    String text = catalog.say(message, secrets, "item", item, "action", StepChoice.verb(game, use));
    return nothing
        ? new EventView(Event.Kind.ACTED, List.of(item), text)
        : new EventView(Event.Kind.OBTAINED, secrets, text);
  }
}
