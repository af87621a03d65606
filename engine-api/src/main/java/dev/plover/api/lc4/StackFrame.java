package dev.plover.api.lc4;

import dev.plover.api.InvalidInputException;
import java.util.List;

/**
 * One function or trap that is in progress. It describes the moment at which the debugger gave it:
 * once the machine has moved, what reads a variable throws {@link IllegalStateException}.
 *
 * @since 0.2.0
 */
public interface StackFrame {
  /** Returns the C function as it is spelled, or else the routine's label, or else its address. */
  String name();

  /** Returns the next instruction of the innermost frame, and the call in progress of any other. */
  Location location();

  /** Returns the parameters, then the local variables in scope. Assembly has none. */
  List<Variable> locals();

  /**
   * Evaluates a C expression as if it stood at this frame's location. It may use everything of C
   * but calls, assignments and the comma. A name that C does not define may be a register or a
   * label.
   *
   * @throws InvalidInputException if the expression is malformed or has no value
   */
  Variable evaluate(String expression);
}
