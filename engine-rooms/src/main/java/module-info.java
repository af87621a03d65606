import org.jspecify.annotations.NullMarked;

/** Random room graphs and the adventure played in them. Start at {@link dev.plover.rooms.Rooms}. */
@NullMarked
module dev.plover.rooms {
  requires transitive dev.plover.api;
  requires com.google.common;

  exports dev.plover.rooms;
}
