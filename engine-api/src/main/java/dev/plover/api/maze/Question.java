package dev.plover.api.maze;

/** What a guide can ask. The answer is yes or no. */
public enum Question implements Prompt {
  /** Whether the tapestry lies on the walker's square. */
  FOUND_TAPESTRY("Have you found the tapestry?"),
  /** Whether the way ahead is blocked. */
  FACING_WALL("Are you facing a wall?"),
  /** Whether the walker's name is written on the square ahead. */
  NAME_AHEAD("Is your name written in front of you?");

  private final String text;

  Question(String text) {
    this.text = text;
  }

  @Override
  public String text() {
    return text;
  }
}
