package dev.plover.script.model;

import com.google.common.base.Ascii;
import dev.plover.api.script.Direction;
import java.util.List;
import java.util.Optional;

/** A direction that exits can take without a label of their own, in the order of menus. */
public enum Heading {
  NORTH(0, -1, 0),
  SOUTH(0, 1, 0),
  EAST(1, 0, 0),
  WEST(-1, 0, 0),
  NORTHEAST(1, -1, 0),
  NORTHWEST(-1, -1, 0),
  SOUTHEAST(1, 1, 0),
  SOUTHWEST(-1, 1, 0),
  UP(0, 0, 1),
  DOWN(0, 0, -1),
  IN(0, 0, 0),
  OUT(0, 0, 0);

  private final int eastward;
  private final int southward;
  private final int upward;

  Heading(int eastward, int southward, int upward) {
    this.eastward = eastward;
    this.southward = southward;
    this.upward = upward;
  }

  /** Returns its place in the order of menus, from 0. */
  public int index() {
    return List.of(values()).indexOf(this);
  }

  /** Returns it as scripts spell it. */
  public String word() {
    return Ascii.toLowerCase(name());
  }

  /** Returns how a step this way changes the map column. */
  public int eastward() {
    return eastward;
  }

  /** Returns how a step this way changes the map row. */
  public int southward() {
    return southward;
  }

  /** Returns how a step this way changes the level. */
  public int upward() {
    return upward;
  }

  /** Returns whether it points at a neighboring cell of the same level. */
  public boolean isPlanar() {
    return eastward != 0 || southward != 0;
  }

  /** Returns the API's name for one of the four sides of a room. */
  public Optional<Direction> side() {
    return Optional.ofNullable(
        switch (this) {
          case NORTH -> Direction.NORTH;
          case SOUTH -> Direction.SOUTH;
          case EAST -> Direction.EAST;
          case WEST -> Direction.WEST;
          default -> null;
        });
  }
}
