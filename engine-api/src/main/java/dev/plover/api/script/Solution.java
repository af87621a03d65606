package dev.plover.api.script;

import dev.plover.api.Diagnostic;
import java.util.List;

/** The result of looking for a way to win. Immutable. */
public interface Solution {
  /** Returns whether there is a way. */
  Verdict verdict();

  /** Returns the choices that win, in order; none unless the verdict is winnable. */
  List<Choice> steps();

  /** Returns whether the steps win, and no fewer do. False means only that this was not proved. */
  boolean isShortest();

  /**
   * Returns why the game cannot be won, starting from the goal and following each cause back; none
   * unless the verdict is unwinnable.
   */
  List<Diagnostic> blockers();
}
