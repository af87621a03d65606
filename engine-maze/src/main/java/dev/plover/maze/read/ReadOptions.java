package dev.plover.maze.read;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import dev.plover.api.maze.MazeFormat;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the host has said about a file. Null leaves a setting to be worked out. */
public record ReadOptions(
    @Nullable Character wall,
    @Nullable Character start,
    @Nullable Character goal,
    boolean endsAtGaps,
    @Nullable MazeFormat format) {
  private static final String USUAL_STARTS = "SAsa";
  private static final String USUAL_GOALS = "EGBFegbf";

  /** What a character has been named as, or marks by custom. */
  enum Role {
    WALL,
    START,
    GOAL,
    NONE
  }

  public ReadOptions {
    List<Character> named = Stream.of(wall, start, goal).filter(Objects::nonNull).toList();
    checkArgument(
        Set.copyOf(named).size() == named.size(),
        "the wall, start and goal need different characters, but got %s",
        named);
  }

  /** Letter case counts only where it tells two named characters apart. */
  Role roleOf(char c) {
    Role role = namedRole(c);
    if (role == Role.NONE) {
      role = namedRole(Ascii.isLowerCase(c) ? Ascii.toUpperCase(c) : Ascii.toLowerCase(c));
    }
    if (role != Role.NONE) {
      return role;
    } else if (start == null && USUAL_STARTS.indexOf(c) >= 0) {
      return Role.START;
    }
    return goal == null && USUAL_GOALS.indexOf(c) >= 0 ? Role.GOAL : Role.NONE;
  }

  boolean isMark(char c) {
    Role role = roleOf(c);
    return role == Role.START || role == Role.GOAL;
  }

  private Role namedRole(char c) {
    if (wall != null && wall == c) {
      return Role.WALL;
    } else if (start != null && start == c) {
      return Role.START;
    }
    return goal != null && goal == c ? Role.GOAL : Role.NONE;
  }
}
