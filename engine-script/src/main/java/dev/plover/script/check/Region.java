package dev.plover.script.check;

import dev.plover.script.symbolic.Diagrams;
import dev.plover.script.symbolic.Transition;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Rooms between which the player can walk freely, and which therefore share their states. */
final class Region {
  /** How the set grew to {@code reached}: by a step from the {@code source} states. */
  record Growth(int reached, @Nullable Transition cause, int source) {}

  /** The steps that can be taken here, but for the walks within the region. */
  final List<Transition> steps = new ArrayList<>();

  /** The steps that have led here. */
  final Set<Transition> entrances = new LinkedHashSet<>();

  final List<Growth> growths = new ArrayList<>();
  int rooms;
  int reached = Diagrams.EMPTY;
  int winnable = Diagrams.EMPTY;

  /** Adds states to those reached, and returns whether any was new. */
  boolean grow(Diagrams diagrams, int states, @Nullable Transition cause, int source) {
    int all = diagrams.or(reached, states);
    if (all == reached) {
      return false;
    }
    reached = all;
    growths.add(new Growth(reached, cause, source));
    return true;
  }
}
