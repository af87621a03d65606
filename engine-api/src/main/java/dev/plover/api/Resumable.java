package dev.plover.api;

/**
 * Something that runs (a game, a guide, a machine) and whose state is a value. It belongs to one
 * thread at a time.
 *
 * @param <T> the type itself
 */
public interface Resumable<T extends Resumable<T>> {
  /** Returns the present state. Nothing that happens later changes it. */
  Snapshot snapshot();

  /**
   * Goes back, or forward, to the state in a snapshot from this or any earlier release.
   *
   * @throws InvalidInputException if the snapshot is damaged, or was taken of another kind of thing
   *     or another game; the present state is then unchanged
   */
  void restore(Snapshot snapshot);

  /** Returns an independent copy in the same state, which another thread may take over. */
  T fork();
}
