import org.jspecify.annotations.NullMarked;

/** Random room graphs and the adventure played in them. Start at {@link dev.plover.rooms.Rooms}. */
@NullMarked
module dev.plover.rooms {
  requires transitive dev.plover.api;

  exports dev.plover.rooms;
}
