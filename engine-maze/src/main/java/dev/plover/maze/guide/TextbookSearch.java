package dev.plover.maze.guide;

import dev.plover.api.maze.Instruction;
import dev.plover.api.maze.Question;

/**
 * The exercise's recursive depth-first search, {@code traverse_maze}, on an explicit stack. It
 * gives O(n) prompts for n squares.
 */
final class TextbookSearch extends PlanningSearch {
  private static final int DIRECTIONS = 3;

  /** For each square between the entrance and the walker, the directions that are done with. */
  private final TwoBitStack calls = new TwoBitStack();

  private Question asked = Question.FOUND_TAPESTRY;
  private boolean found;

  TextbookSearch() {
    enterSquare();
  }

  @Override
  void plan() {
    if (calls.size() == 0) {
      return;
    }
    if (calls.peek() == DIRECTIONS) {
      calls.pop();
      leaveSquare(Instruction.STEP_AND_TURN_AROUND);
    } else if (found) {
      finishDirection();
    } else {
      ask(Question.FACING_WALL);
    }
  }

  @Override
  public void answer(boolean yes) {
    if (asked == Question.FOUND_TAPESTRY) {
      found = yes;
      if (found) {
        leaveSquare(Instruction.PICK_UP_AND_STEP_BACK);
      } else {
        calls.push(0);
        say(Instruction.TURN_LEFT);
      }
    } else if (yes) {
      finishDirection();
    } else if (asked == Question.FACING_WALL) {
      ask(Question.NAME_AHEAD);
    } else {
      enterSquare();
    }
  }

  private void enterSquare() {
    say(Instruction.STEP_AND_WRITE_NAME);
    ask(Question.FOUND_TAPESTRY);
  }

  private void leaveSquare(Instruction how) {
    say(how);
    if (calls.size() > 0) {
      finishDirection();
    }
  }

  private void finishDirection() {
    calls.push(calls.pop() + 1);
    say(Instruction.TURN_RIGHT);
  }

  private void ask(Question question) {
    asked = question;
    say(question);
  }
}
