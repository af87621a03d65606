import org.jspecify.annotations.NullMarked;

/** Mazes, and a guide that leads a walker through one. Start at {@link dev.plover.maze.Mazes}. */
@NullMarked
module dev.plover.maze {
  requires transitive dev.plover.api;
  requires com.google.common;

  exports dev.plover.maze;
}
