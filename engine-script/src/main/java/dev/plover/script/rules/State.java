package dev.plover.script.rules;

import dev.plover.api.script.Status;
import dev.plover.script.model.Game;
import dev.plover.script.model.ItemRule;
import dev.plover.script.model.Operand;

/** All that the rules read and change. */
public final class State {
  /** An item is where the script put it: in the rooms that list it, or nowhere yet. */
  public static final int HOME = 0;

  public static final int HELD = 1;
  public static final int GONE = 2;
  private static final int FIRST_ROOM = 3;

  private final StateLayout layout;
  private final long[] words;
  private int room;
  private Status ending = Status.PLAYING;
  private boolean changed;

  /** Makes a state in which every item is at home, and every flag and number as declared. */
  public State(StateLayout layout, int room) {
    this(layout, new long[layout.words()], room);
  }

  private State(StateLayout layout, long[] words, int room) {
    this.layout = layout;
    this.words = words;
    this.room = room;
  }

  /** Returns a state that shares this one's variables, with the player in another room. */
  public State viewFrom(int other) {
    return new State(layout, words, other);
  }

  /** Returns the state in which a game begins. */
  public static State start(Game game) {
    State start = new State(StateLayout.whole(game), game.startRoom());
    for (int item : game.level().inventory()) {
      start.place(item, HELD);
    }
    return start;
  }

  /** Returns the location of an item that was dropped or put in a room. */
  public static int inRoom(int room) {
    return FIRST_ROOM + room;
  }

  /** Returns the room that an item was dropped or put in, or a negative number. */
  public int droppedIn(int item) {
    return location(item) - FIRST_ROOM;
  }

  public State copy() {
    State copy = new State(layout, room);
    System.arraycopy(words, 0, copy.words, 0, words.length);
    copy.ending = ending;
    return copy;
  }

  /** Returns as much of this state as another layout of the same game keeps. */
  public State project(StateLayout other) {
    State projected = new State(other, room);
    for (int variable = 0; variable < layout.variables(); variable++) {
      projected.set(variable, get(variable));
    }
    projected.ending = ending;
    return projected;
  }

  public StateLayout layout() {
    return layout;
  }

  /** Returns the words themselves, for a search to store and to overwrite. */
  public long[] words() {
    return words;
  }

  /** Returns whether a variable has taken another value since this was last asked. */
  public boolean pollChanged() {
    boolean answer = changed;
    changed = false;
    return answer;
  }

  /** Puts the player in a room, with a game that no statement has ended. */
  public void enter(int next) {
    room = next;
    ending = Status.PLAYING;
  }

  public int room() {
    return room;
  }

  /** Returns how a statement ended the game. Holding the prize does not show here. */
  public Status ending() {
    return ending;
  }

  public boolean isLost() {
    return ending == Status.LOST;
  }

  public int location(int item) {
    return layout.read(words, layout.locationOf(item));
  }

  public boolean holds(int item) {
    return location(item) == HELD;
  }

  public boolean liesIn(ItemRule item, int place) {
    int location = location(item.id());
    return location == HOME ? item.homes().contains(place) : location == inRoom(place);
  }

  public boolean gaveSecrets(int item) {
    return layout.read(words, layout.secretsOf(item)) != 0;
  }

  public boolean isSet(int flag) {
    return layout.read(words, layout.flagOf(flag)) != 0;
  }

  public int number(int number) {
    return get(layout.numberOf(number));
  }

  int valueOf(Operand operand) {
    return operand.isNumber() ? number(operand.value()) : operand.value();
  }

  public void end(Status status) {
    ending = status;
  }

  public void place(int item, int location) {
    set(layout.locationOf(item), location);
  }

  public void markSecretsGiven(int item) {
    set(layout.secretsOf(item), 1);
  }

  public void setFlag(int flag, boolean value) {
    set(layout.flagOf(flag), value ? 1 : 0);
  }

  /** Sets a number to a value within its bounds. */
  public void setNumber(int number, int value) {
    set(layout.numberOf(number), value);
  }

  /** Returns the value of any variable, as the layout numbers them. */
  public int get(int variable) {
    return layout.decode(variable, layout.read(words, variable));
  }

  public void set(int variable, int value) {
    changed |= layout.write(words, variable, layout.encode(variable, value));
  }
}
