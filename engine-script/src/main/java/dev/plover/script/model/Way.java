package dev.plover.script.model;

import org.jspecify.annotations.Nullable;

/**
 * What a player picks to leave a room: a heading, which all rooms share, or one room's own exit.
 *
 * @param id a heading's index, or a higher number
 * @param room the room whose own exit it is, or -1 for a heading
 * @param label what the menu says instead of "Go" and the name
 */
public record Way(int id, String name, @Nullable Heading heading, int room, @Nullable Text label) {
  public static Way of(Heading heading) {
    return new Way(heading.index(), heading.word(), heading, -1, null);
  }
}
