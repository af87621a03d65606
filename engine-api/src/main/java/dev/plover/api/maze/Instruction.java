package dev.plover.api.maze;

/**
 * What a guide can tell a walker to do. To keep track of a walker, first move it by {@link
 * #advance} and then turn it by {@link #quarterTurns}.
 */
public enum Instruction implements Prompt {
  /** Step forward, and mark the square reached. */
  STEP_AND_WRITE_NAME("Step forward & write your name on the ground.", 1, 0),
  /** Take the tapestry, then step backward without turning. */
  PICK_UP_AND_STEP_BACK("Pick up the tapestry and take a step backward.", -1, 0),
  /** Step forward, then face the square just left. */
  STEP_AND_TURN_AROUND("Please step forward, then turn 180 degrees.", 1, 2),
  /** Make a quarter turn to the left. */
  TURN_LEFT("Please turn left 90 degrees.", 0, -1),
  /** Make a quarter turn to the right. */
  TURN_RIGHT("Please turn right 90 degrees.", 0, 1),
  /** Make a half turn. */
  TURN_AROUND("Please turn 180 degrees.", 0, 2),
  /** Step forward. */
  STEP_FORWARD("Please step forward.", 1, 0),
  /** Step backward without turning. */
  STEP_BACK("Please take a step backward.", -1, 0),
  /** Take the tapestry. */
  PICK_UP("Pick up the tapestry.", 0, 0),
  /** Reverses {@link #PICK_UP}. */
  PUT_BACK("Put the tapestry back.", 0, 0),
  /** Reverses {@link #STEP_AND_WRITE_NAME}. */
  ERASE_NAME_AND_STEP_BACK("Rub out the name you wrote here and take a step backward.", -1, 0);

  private final String text;
  private final int advance;
  private final int quarterTurns;

  Instruction(String text, int advance, int quarterTurns) {
    this.text = text;
    this.advance = advance;
    this.quarterTurns = quarterTurns;
  }

  @Override
  public String text() {
    return text;
  }

  /** Returns 1 for a step forward, -1 for a step backward, and otherwise 0. */
  public int advance() {
    return advance;
  }

  /** Returns the quarter turns to the right, from -1 (one to the left) to 2. */
  public int quarterTurns() {
    return quarterTurns;
  }
}
