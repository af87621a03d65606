package dev.plover.script.syntax;

import dev.plover.api.support.CommonCode;
import dev.plover.script.model.Behavior;
import dev.plover.script.model.Game;
import dev.plover.script.model.Use;
import java.util.ArrayList;
import java.util.List;

/** Numbers the actions that items, rooms and the level list, in the order of the source. */
final class UseTable {
  private static final int MAX_LISTED_ACTIONS = 1_000_000;

  private final ErrorReporter reporter;
  private final List<Use> uses = new ArrayList<>();
  private List<Game.Action> actions = List.of();
  private int count;

  UseTable(ErrorReporter reporter) {
    this.reporter = reporter;
  }

  /** Counts a list as soon as it is read, so that too many never fill the heap. */
  BehaviorReader.Draft count(BehaviorReader.Draft draft) {
    count += draft.listed().size();
    if (count > MAX_LISTED_ACTIONS) {
      throw reporter.stop(
          CommonCode.TOO_LARGE,
          draft.listed().get(0).position(),
          "the items are over the limit of a million actions in all");
    }
    return draft;
  }

  /** Learns what each action does, which must come before any list is numbered. */
  void define(List<Game.Action> declared) {
    actions = declared;
  }

  List<Use> uses() {
    return List.copyOf(uses);
  }

  /** Numbers the actions of a room, or with {@link Use#NONE} those of the level. */
  Behavior ofRoom(BehaviorReader.Draft draft, int room) {
    return number(draft, Use.NONE, room, /* revealingRank= */ -1);
  }

  Behavior ofItem(BehaviorReader.Draft draft, int item, boolean hasSecrets) {
    int best = 1;
    for (BehaviorReader.Listed listed : draft.listed()) {
      best = Math.max(best, claimToSecrets(listed));
    }
    return number(draft, item, Use.NONE, hasSecrets ? best : -1);
  }

  private Behavior number(BehaviorReader.Draft draft, int item, int room, int revealingRank) {
    if (draft.isEmpty()) {
      return Behavior.NONE;
    }
    int first = uses.size();
    for (BehaviorReader.Listed listed : draft.listed()) {
      Integer own = listed.ownBlock();
      uses.add(
          new Use(
              uses.size(),
              item,
              room,
              listed.action(),
              item == Use.NONE ? Use.Kind.OTHER : kindOf(listed),
              listed.guard(),
              claimToSecrets(listed) == revealingRank,
              own == null ? actions.get(listed.action()).block() : own));
    }
    return new Behavior(
        List.copyOf(uses.subList(first, uses.size())), draft.beforeAny(), draft.before());
  }

  /** Only the best claims give the secrets, so that smelling a locked box does not empty it. */
  private int claimToSecrets(BehaviorReader.Listed listed) {
    return switch (kindOf(listed)) {
      case PICKUP, DROP -> 0;
      case OTHER -> listed.guard().isOpen() ? 1 : 2;
      case OPEN, INTERACT -> 3;
    };
  }

  private Use.Kind kindOf(BehaviorReader.Listed listed) {
    return Use.Kind.of(actions.get(listed.action()).name());
  }
}
