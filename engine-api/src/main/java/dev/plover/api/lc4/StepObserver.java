package dev.plover.api.lc4;

/** Watches a machine one instruction at a time. */
@FunctionalInterface
public interface StepObserver {
  /**
   * Called after each instruction completes; one that faults is not reported. May read the machine,
   * but must not change or run it.
   */
  void onStep(Step step);
}
