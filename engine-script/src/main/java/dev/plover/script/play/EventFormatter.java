package dev.plover.script.play;

import dev.plover.api.script.Event;
import dev.plover.api.script.Message;
import dev.plover.api.script.Status;
import dev.plover.script.model.Game;
import dev.plover.script.model.Text;
import dev.plover.script.model.Use;
import dev.plover.script.model.Way;
import dev.plover.script.rules.RuleListener;
import dev.plover.script.rules.Step;
import dev.plover.script.text.MessageCatalog;
import dev.plover.script.text.Sentence;
import dev.plover.script.text.StockText;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Puts the log of one step into events. */
final class EventFormatter {
  private record EventView(Event.Kind kind, List<String> names, String text) implements Event {}

  private final Game game;
  private final MessageCatalog catalog;
  private final int step;
  private final List<Event> events = new ArrayList<>();
  private boolean saidSomething;

  private EventFormatter(Game game, MessageCatalog catalog, int step) {
    this.game = game;
    this.catalog = catalog;
    this.step = step;
  }

  /** Returns the events of a step, after which the game has the given status. */
  static List<Event> format(Views views, int step, StepLog log, Status status) {
    EventFormatter formatter = new EventFormatter(views.game(), views.catalog(), step);
    log.replay(formatter);
    formatter.endAction();
    if (status == Status.WON) {
      formatter.add(Event.Kind.WON, List.of(), views.catalog().sentence(Message.WON));
    } else if (status == Status.LOST) {
      formatter.add(Event.Kind.LOST, List.of(), views.catalog().sentence(Message.LOST));
    }
    return List.copyOf(formatter.events);
  }

  /** Sees that the player's own action gets an answer, before those of the blocks for each turn. */
  void endAction() {
    if (!saidSomething) {
      acted(List.of());
    }
  }

  void said(Event.Kind kind, Text text, IntUnaryOperator numbers) {
    saidSomething = true;
    events.add(new EventView(kind, List.of(), catalog.say(text, numbers)));
  }

  void cued(String name) {
    events.add(new EventView(Event.Kind.CUE, List.of(name), ""));
  }

  void refused() {
    StockText phrase = Step.isMove(step) ? StockText.CANNOT_GO : StockText.CANNOT_DO;
    add(Event.Kind.BLOCKED, List.of(), catalog.sentence(phrase));
  }

  void moved(int room) {
    Sentence sentence = catalog.sentence(Message.MOVED).aboutRoom(room);
    add(Event.Kind.MOVED, List.of(game.room(room).name()), sentence);
  }

  void placed(int item, RuleListener.Cause cause) {
    switch (cause) {
      case PICKED_UP -> about(item, Event.Kind.PICKED_UP, builtInOrPlain(Message.PICKED_UP));
      case DROPPED -> about(item, Event.Kind.DROPPED, builtInOrPlain(Message.DROPPED));
      case FOUND, GIVEN -> about(item, Event.Kind.OBTAINED, catalog.sentence(Message.GIVEN));
      case CONSUMED ->
          about(
              item,
              Event.Kind.CONSUMED,
              catalog.item(item).plural()
                  ? catalog.sentence(StockText.CONSUMED_PLURAL)
                  : catalog.sentence(Message.CONSUMED));
      case PUT -> {} // Only the author knows how the item got there.
    }
  }

  void blocked(List<Integer> lacking) {
    Sentence sentence =
        Step.isMove(step) ? needToGo(Step.way(game, step)) : needToAct(Step.use(game, step));
    add(Event.Kind.BLOCKED, game.itemNames(lacking), sentence.listing(lacking));
  }

  /** Tells of an action that gave these secrets, or had nothing else to show. */
  void acted(List<Integer> secrets) {
    Use use = Step.use(game, step);
    if (!use.hasItem()) {
      add(Event.Kind.ACTED, List.of(), catalog.sentence(StockText.NOTHING_HAPPENS));
      return;
    }
    boolean nothing = secrets.isEmpty();
    Message message =
        switch (builtInKind(use)) {
          case OPEN -> nothing ? Message.OPENED_NOTHING : Message.OPENED;
          case INTERACT -> nothing ? Message.INTERACTED_NOTHING : Message.INTERACTED;
          case PICKUP, DROP, OTHER -> nothing ? Message.ACTED_NOTHING : Message.ACTED;
        };
    Sentence sentence = catalog.sentence(message).with("action", catalog.verb(use));
    if (nothing) {
      about(use.item(), Event.Kind.ACTED, sentence);
    } else {
      add(
          Event.Kind.OBTAINED,
          game.itemNames(secrets),
          sentence.about(use.item()).listing(secrets));
    }
  }

  private Sentence needToGo(Way way) {
    return way.heading() == null || way.label() != null
        ? catalog.sentence(StockText.NEED_TO_PASS)
        : catalog.sentence(Message.NEED_TO_GO).with("direction", catalog.nameOf(way));
  }

  private Sentence needToAct(Use use) {
    if (!use.hasItem()) {
      return catalog.sentence(StockText.NEED_TO_DO).with("action", catalog.verb(use));
    }
    Message message =
        switch (builtInKind(use)) {
          case PICKUP -> Message.NEED_TO_PICK_UP;
          case DROP -> Message.NEED_TO_DROP;
          case OPEN -> Message.NEED_TO_OPEN;
          case INTERACT -> Message.NEED_TO_INTERACT;
          case OTHER -> Message.NEED_TO_ACT;
        };
    return catalog.sentence(message).with("action", catalog.verb(use)).about(use.item());
  }

  /** An action that the author has named is told in that verb, not in the built-in one. */
  private Sentence builtInOrPlain(Message builtIn) {
    Use use = Step.use(game, step);
    return catalog
        .sentence(catalog.isBuiltIn(use) ? builtIn : Message.ACTED_NOTHING)
        .with("action", catalog.verb(use));
  }

  private Use.Kind builtInKind(Use use) {
    return catalog.isBuiltIn(use) ? use.kind() : Use.Kind.OTHER;
  }

  private void about(int item, Event.Kind kind, Sentence sentence) {
    add(kind, List.of(game.item(item).name()), sentence.about(item));
  }

  private void add(Event.Kind kind, List<String> names, Sentence sentence) {
    saidSomething = true;
    events.add(new EventView(kind, names, sentence.toString()));
  }
}
