package dev.plover.api.maze;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import java.util.List;

/**
 * Reads maze files with what the host knows about them, so that less has to be assumed. Immutable.
 *
 * <p>Whatever is still assumed is among the {@link Maze#warnings}, and what is ambiguous is
 * refused. Those messages name each setting as the {@code plover} command's option for it.
 *
 * @since 0.2.0
 */
public interface MazeReader {
  /**
   * Reads a maze.
   *
   * @throws InvalidInputException if the text is not a maze, is ambiguous, or is over a limit
   */
  default Maze read(Source source) {
    return read(List.of(source));
  }

  /**
   * Reads a maze whose text is too large to hold at once. Each part but the last ends at a line
   * end, and the first gives the name. They are gone through several times.
   *
   * @throws IllegalArgumentException if there are no parts
   * @throws InvalidInputException if the text is not a maze, is ambiguous, or is over a limit
   */
  Maze read(Iterable<Source> parts);

  /** Collects a reader's settings. By default, each is worked out from the file. */
  interface Builder {
    /**
     * Names the character of a grid's solid squares ({@code --wall}). Every other character that
     * marks no end is then floor.
     *
     * @throws IllegalArgumentException if it is white space
     */
    Builder wall(char character);

    /**
     * Names the character that marks the start, in place of S and A ({@code --start-char}).
     *
     * @throws IllegalArgumentException if it is white space
     */
    Builder start(char character);

    /**
     * Names the character that marks a goal, in place of E, G, B and F ({@code --goal-char}).
     *
     * @throws IllegalArgumentException if it is white space
     */
    Builder goal(char character);

    /**
     * Sets whether the maze runs from the first gap in its border to the second, in reading order,
     * whatever it marks ({@code --ends gaps}). A maze without exactly two gaps is then refused.
     */
    Builder endsAtGaps(boolean atGaps);

    /**
     * Sets the format, for a file that fits two ({@code --read-as}). {@link MazeFormat#MICROMOUSE}
     * and {@link MazeFormat#MMS_MAP} both stand for any drawing with walls between its cells.
     */
    Builder format(MazeFormat format);

    /**
     * Returns a reader with the present settings.
     *
     * @throws IllegalArgumentException if one character was given two meanings
     */
    MazeReader build();
  }
}
