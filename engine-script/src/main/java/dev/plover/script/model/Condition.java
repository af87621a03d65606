package dev.plover.script.model;

import java.util.ArrayList;
import java.util.List;

/** A question about the state of play. */
public sealed interface Condition {

  /** Stands for the player's room in {@link Lies} and {@link Statement.Put}. */
  int HERE = -1;

  /** Stands in {@link Lies} for being neither in a room nor in the player's hands. */
  int NOWHERE = -2;

  /** Handles each kind of condition. It has no defaults, so a new kind cannot be overlooked. */
  interface Visitor<R> {
    R visit(Holds holds);

    R visit(InRoom inRoom);

    R visit(FlagSet flagSet);

    R visit(Lies lies);

    R visit(Compare compare);

    R visit(Not not);

    R visit(All all);

    R visit(Any any);
  }

  static Condition always() {
    return All.OF_NOTHING;
  }

  static Condition never() {
    return Any.OF_NOTHING;
  }

  <R> R accept(Visitor<R> visitor);

  /** Returns all that this asks about, without looking into the definitions of flags. */
  List<Reference> references();

  /** Returns whether this is {@link #always()}, which stands where a script gives no condition. */
  default boolean isAlways() {
    return false;
  }

  /** Returns whether this is {@link #never()}. */
  default boolean isNever() {
    return false;
  }

  /** Holds if the player holds the item. */
  record Holds(int item) implements Condition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public List<Reference> references() {
      return List.of(Reference.holds(item));
    }
  }

  /** Holds if the player is in the room. */
  record InRoom(int room) implements Condition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public List<Reference> references() {
      return List.of(Reference.in(room));
    }
  }

  /** Holds if the flag is set, or if it has a definition that holds. */
  record FlagSet(int flag) implements Condition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public List<Reference> references() {
      return List.of(Reference.flag(flag));
    }
  }

  /** Holds if the item is in the place: a room, {@link #HERE} or {@link #NOWHERE}. */
  record Lies(int item, int place) implements Condition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public List<Reference> references() {
      return List.of(Reference.placeOf(item));
    }
  }

  /** Holds if the number stands in the relation to the operand. */
  record Compare(int number, Relation relation, Operand operand) implements Condition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public List<Reference> references() {
      return operand.isNumber()
          ? List.of(Reference.number(number), Reference.number(operand.value()))
          : List.of(Reference.number(number));
    }
  }

  /** Holds if the operand does not. */
  record Not(Condition operand) implements Condition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public List<Reference> references() {
      return operand.references();
    }
  }

  /** Holds if all operands do, and so if there are none. */
  record All(List<Condition> operands) implements Condition {
    private static final All OF_NOTHING = new All(List.of());

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public List<Reference> references() {
      return referencesOf(operands);
    }

    @Override
    public boolean isAlways() {
      return operands.isEmpty();
    }
  }

  /** Holds if any operand does. */
  record Any(List<Condition> operands) implements Condition {
    private static final Any OF_NOTHING = new Any(List.of());

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public List<Reference> references() {
      return referencesOf(operands);
    }

    @Override
    public boolean isNever() {
      return operands.isEmpty();
    }
  }

  private static List<Reference> referencesOf(List<Condition> operands) {
    List<Reference> all = new ArrayList<>();
    for (Condition operand : operands) {
      all.addAll(operand.references());
    }
    return all;
  }
}
