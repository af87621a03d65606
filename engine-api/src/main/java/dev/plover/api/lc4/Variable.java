package dev.plover.api.lc4;

import dev.plover.api.InvalidInputException;
import java.util.List;
import java.util.OptionalInt;

/**
 * A C variable, a part of one, or the result of an expression. One that is in memory is read each
 * time that it is asked. It is valid for as long as its {@link StackFrame} is; a global, until
 * another program is loaded. Its {@code toString} is {@code EXPRESSION = VALUE}.
 *
 * @since 0.2.0
 */
public interface Variable {
  /** Returns the name within its parent, such as {@code total}, {@code x} or {@code [2]}. */
  String name();

  /** Returns a C expression that names it in its frame, such as {@code p->corners[2].x}. */
  String expression();

  /** Returns the type as C writes it, such as {@code struct point *}. */
  String type();

  /**
   * Returns the value on one line, such as {@code -3}, {@code 'A'}, {@code "CRANE"}, {@code {x = 3,
   * y = 4}}, {@code <optimised away>} or, on a checked machine, {@code <never set>}. A long one is
   * cut short. The wording may change.
   */
  String value();

  /** Returns the value of an integer, as its type reads it, or of a pointer, if it is known. */
  OptionalInt intValue();

  /** Returns the address of its first word, if it is in memory. */
  OptionalInt address();

  /**
   * Returns a structure's members, an array's elements, or what a pointer points to. Each is made
   * when it is asked for, so a long array can be shown a page at a time.
   */
  List<Variable> children();

  /** Returns whether {@link #set} can change it. */
  boolean isAssignable();

  /**
   * Assigns the value of a C expression, converted as C would. An array of characters takes a
   * string, and an array or a structure a list such as {@code {1, 2}}. To the debugger's record
   * this is a change by the host.
   *
   * @throws InvalidInputException if the expression is malformed or does not suit the type, or this
   *     is not assignable
   */
  void set(String expression);
}
