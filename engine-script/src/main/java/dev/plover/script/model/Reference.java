package dev.plover.script.model;

/** One aspect of the state, as a condition reads it or a statement changes it. */
public record Reference(Subject subject, int id) {
  /** The kinds of aspect, which say what the id numbers. */
  public enum Subject {
    HOLDS_ITEM,
    /** Where an item is when the player does not hold it. */
    ITEM_PLACE,
    IN_ROOM,
    FLAG_SET,
    NUMBER
  }

  public static Reference holds(int item) {
    return new Reference(Subject.HOLDS_ITEM, item);
  }

  public static Reference placeOf(int item) {
    return new Reference(Subject.ITEM_PLACE, item);
  }

  public static Reference in(int room) {
    return new Reference(Subject.IN_ROOM, room);
  }

  public static Reference flag(int flag) {
    return new Reference(Subject.FLAG_SET, flag);
  }

  public static Reference number(int number) {
    return new Reference(Subject.NUMBER, number);
  }
}
