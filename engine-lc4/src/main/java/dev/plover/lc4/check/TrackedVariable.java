package dev.plover.lc4.check;

import dev.plover.lc4.program.cinfo.CFunction;
import dev.plover.lc4.program.cinfo.CType;
import dev.plover.lc4.program.cinfo.CVariable;
import org.jspecify.annotations.Nullable;

/**
 * A C variable or literal that stays in one place for its whole life.
 *
 * @param id its number in tags and origins, from 1
 * @param function the one in whose frame it lies, or null if it has a fixed address
 * @param place that address, or else its offset from the frame's base
 */
record TrackedVariable(int id, CVariable source, @Nullable CFunction function, int place) {
  int size() {
    return source.type().size();
  }

  /** Returns the place after its last word. */
  int end() {
    return place + size();
  }

  /** Returns whether this is a local or parameter of a call's function. */
  boolean isIn(ShadowFrame frame) {
    return frame.template != null && frame.template.function.equals(function);
  }

  boolean isArray() {
    return source.type().kind() == CType.Kind.ARRAY;
  }

  boolean holdsText() {
    return isArray() && source.type().target().kind() == CType.Kind.CHAR;
  }

  /** Returns whether it is an array, structure or union, which a guard word may follow. */
  boolean isAggregate() {
    return isArray() || source.type().isStructOrUnion();
  }

  /** Returns its name in quotes, or what it is if it has none. */
  String describe() {
    if (!source.name().isEmpty()) {
      return "'" + source.name() + "'";
    }
    return holdsText() ? "a string literal" : "an unnamed " + source.type();
  }

  /** Returns what {@link dev.plover.api.lc4.Finding#subject} calls it. */
  String subject() {
    return source.name().isEmpty() ? describe() : source.name();
  }
}
