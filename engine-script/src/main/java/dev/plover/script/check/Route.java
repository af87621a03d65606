package dev.plover.script.check;

import dev.plover.script.rules.Step;

/** A sequence of steps, numbered as {@link Step} does. Immutable. */
public final class Route {
  static final Route NONE = new Route(new int[0]);

  private final int[] steps;

  Route(int[] steps) {
    this.steps = steps;
  }

  public int length() {
    return steps.length;
  }

  public int step(int index) {
    return steps[index];
  }
}
