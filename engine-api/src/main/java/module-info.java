import org.jspecify.annotations.NullMarked;

/** The interfaces and immutable values that Plover's four engines share with their hosts. */
@NullMarked
@SuppressWarnings("module") // The engines named below are built after this module.
module dev.plover.api {
  requires transitive org.jspecify;
  requires com.google.common;

  exports dev.plover.api;
  exports dev.plover.api.lc4;
  exports dev.plover.api.lc4.grading;
  exports dev.plover.api.maze;
  exports dev.plover.api.rooms;
  exports dev.plover.api.script;
  exports dev.plover.api.support to
      dev.plover.lc4,
      dev.plover.maze,
      dev.plover.rooms,
      dev.plover.samples,
      dev.plover.script;
  exports dev.plover.api.support.text to
      dev.plover.lc4,
      dev.plover.samples;
}
