import org.jspecify.annotations.NullMarked;

/** A C compiler, assembler, machine and debugger for LC4. Start at {@link dev.plover.lc4.Lc4}. */
@NullMarked
@SuppressWarnings("module") // The architecture is called LC4; the digit is not a version.
module dev.plover.lc4 {
  requires transitive dev.plover.api;
  requires com.google.common;
  requires org.objectweb.asm;
  requires org.slf4j;

  exports dev.plover.lc4;
}
