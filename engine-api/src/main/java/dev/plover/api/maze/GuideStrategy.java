package dev.plover.api.maze;

import java.util.Optional;

/**
 * Decides what a {@link MazeGuide} says. Implement this to try a search of your own: the guide does
 * the counting, undoing, forking and saving.
 *
 * <p>It does them by replaying the answers to a new search, so the same answers must always give
 * the same prompts.
 */
public interface GuideStrategy {
  /** Returns the name that a saved guide is recognized by. Change it if the prompts change. */
  String name();

  /** Returns a new search, for a walker who stands at the entrance. */
  Search begin();

  /**
   * Returns a new search that has been told the maze's size, start and goals. A guide that has a
   * briefing calls this in place of {@link #begin()}. By default the briefing is ignored.
   *
   * @since 0.2.0
   */
  default Search begin(Briefing briefing) {
    return begin();
  }

  /** One run of a strategy. */
  interface Search {
    /**
     * Moves on to the next prompt, or returns empty to end the walk. After a question, {@link
     * #answer} is called once before this is called again.
     */
    Optional<Prompt> next();

    /** Takes the answer to the question that {@link #next} last returned. */
    void answer(boolean yes);
  }
}
