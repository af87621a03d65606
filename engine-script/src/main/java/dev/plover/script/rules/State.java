package dev.plover.script.rules;

/** All that the rules read and change. At the start of a game every word is zero. */
public final class State {
  /** An item is where the script put it: in the rooms that list it, or nowhere yet. */
  public static final int HOME = 0;

  public static final int HELD = 1;
  public static final int GONE = 2;
  private static final int FIRST_ROOM = 3;

  private final StateLayout layout;
  private final long[] words;
  private int room;
  private boolean lost;

  public State(StateLayout layout, int room) {
    this.layout = layout;
    this.words = new long[layout.words()];
    this.room = room;
  }

  /** Returns the location of an item that was dropped in a room. */
  public static int inRoom(int room) {
    return FIRST_ROOM + room;
  }

  /** Returns the room that an item was dropped in, or a negative number. */
  public int droppedIn(int item) {
    return location(item) - FIRST_ROOM;
  }

  public State copy() {
    State copy = new State(layout, room);
    System.arraycopy(words, 0, copy.words, 0, words.length);
    copy.lost = lost;
    return copy;
  }

  /** Returns as much of this state as another layout of the same game keeps. */
  public State project(StateLayout other) {
    State projected = new State(other, room);
    for (int variable = 0; variable < layout.variables(); variable++) {
      other.write(projected.words, variable, layout.read(words, variable));
    }
    projected.lost = lost;
    return projected;
  }

  /** Returns the words themselves, for a search to store and to overwrite. */
  public long[] words() {
    return words;
  }

  /** Puts a player who has not lost in a room. */
  public void enter(int next) {
    room = next;
    lost = false;
  }

  public int room() {
    return room;
  }

  public boolean isLost() {
    return lost;
  }

  public int location(int item) {
    return layout.read(words, layout.locationOf(item));
  }

  public boolean holds(int item) {
    return location(item) == HELD;
  }

  public boolean gaveSecrets(int item) {
    return layout.read(words, layout.secretsOf(item)) != 0;
  }

  public boolean isSet(int flag) {
    return layout.read(words, layout.flagOf(flag)) != 0;
  }

  void lose() {
    lost = true;
  }

  void place(int item, int location) {
    layout.write(words, layout.locationOf(item), location);
  }

  void markSecretsGiven(int item) {
    layout.write(words, layout.secretsOf(item), 1);
  }

  void setFlag(int flag, boolean value) {
    layout.write(words, layout.flagOf(flag), value ? 1 : 0);
  }
}
