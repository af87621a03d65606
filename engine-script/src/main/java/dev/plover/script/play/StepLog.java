package dev.plover.script.play;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.plover.api.script.Event;
import dev.plover.api.support.IntList;
import dev.plover.script.model.Text;
import dev.plover.script.rules.RuleListener;
import dev.plover.script.rules.State;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the rules did in one step, kept so that it can be put into words if anyone asks. */
final class StepLog implements RuleListener {
  private final List<Consumer<EventFormatter>> effects = new ArrayList<>();
  private final List<Integer> secrets = new ArrayList<>();
  private final Set<Integer> placedItems = new LinkedHashSet<>();
  private final IntList rooms = new IntList();

  /** Tells the formatter all that happened, in order. */
  void replay(EventFormatter formatter) {
    effects.forEach(effect -> effect.accept(formatter));
  }

  /** Returns the items that changed place, the latest last. */
  Set<Integer> placedItems() {
    return placedItems;
  }

  /** Returns the rooms that the player came into. */
  IntList rooms() {
    return rooms;
  }

  @Override
  public void blocked(List<Integer> needs, State state) {
    List<Integer> lacking = needs.stream().filter(item -> !state.holds(item)).toList();
    effects.add(formatter -> formatter.blocked(lacking));
  }

  @Override
  public void refused(@Nullable Text text, State state) {
    if (text == null) {
      effects.add(EventFormatter::refused);
    } else {
      note(Event.Kind.BLOCKED, text, state);
    }
  }

  @Override
  public void moved(int room) {
    rooms.add(room);
    effects.add(formatter -> formatter.moved(room));
  }

  @Override
  public void placed(int item, Cause cause) {
    placedItems.remove(item);
    placedItems.add(item);
    if (cause == Cause.FOUND) {
      secrets.add(item);
    } else {
      effects.add(formatter -> formatter.placed(item, cause));
    }
  }

  @Override
  public void revealed() {
    if (!secrets.isEmpty()) {
      effects.add(formatter -> formatter.acted(secrets));
    }
  }

  @Override
  public void printed(Text text, State state) {
    note(Event.Kind.PRINTED, text, state);
  }

  @Override
  public void cued(String name) {
    effects.add(formatter -> formatter.cued(name));
  }

  @Override
  public void settled() {
    effects.add(EventFormatter::endAction);
  }

  /** Keeps a text with its numbers as they are now, since later statements may change them. */
  private void note(Event.Kind kind, Text text, State state) {
    Map<Integer, Integer> values = Maps.toMap(text.numbers(), state::number);
    effects.add(formatter -> formatter.said(kind, text, id -> requireNonNull(values.get(id))));
  }
}
