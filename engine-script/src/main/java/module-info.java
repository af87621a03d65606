import org.jspecify.annotations.NullMarked;

/** A language for games of rooms, items and actions. Start at {@link dev.plover.script.Scripts}. */
@NullMarked
module dev.plover.script {
  requires transitive dev.plover.api;
  requires com.google.common;
  requires org.antlr.antlr4.runtime;

  exports dev.plover.script;
}
