package dev.plover.api.script;

import java.util.List;

/** A way out of a room. It is one-way unless the other room declares a way back. Immutable. */
public interface Exit {
  /** Returns the side of the room that it is on. */
  Direction direction();

  /** Returns the name of the room that it leads to. */
  String target();

  /** Returns the names of the items that the player must hold to pass; none if it is not locked. */
  List<String> keys();
}
