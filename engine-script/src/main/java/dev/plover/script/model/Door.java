package dev.plover.script.model;

/**
 * An exit.
 *
 * @param target the room that it leads to, or {@link #NOWHERE} if its guard always refuses
 */
public record Door(Way way, int target, Guard guard, Position position) {
  public static final int NOWHERE = -1;

  public boolean leadsSomewhere() {
    return target != NOWHERE;
  }

  /** Returns whether it points at a neighboring cell of the map, and leads to a room. */
  public boolean isPlanar() {
    Heading heading = way.heading();
    return heading != null && heading.isPlanar() && leadsSomewhere();
  }
}
