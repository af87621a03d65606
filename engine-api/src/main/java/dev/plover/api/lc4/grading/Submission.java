package dev.plover.api.lc4.grading;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.plover.api.InvalidInputException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * What one student handed in. The grader reads only what it needs, and only paths that are listed,
 * so a host confines a submission by what it lists. An {@link InvalidInputException} from a method
 * here costs the student that file, or all of them, and becomes part of the feedback.
 *
 * @since 0.2.0
 */
public interface Submission {
  /** The size of the largest file that is graded, in bytes. */
  int MAX_FILE_BYTES = 1 << 20;

  /** Returns a submission of a copy of some files, each under its path. */
  static Submission of(String name, Map<String, byte[]> files) {
    ImmutableMap<String, byte[]> copy =
        ImmutableMap.copyOf(Maps.transformValues(files, byte[]::clone));
    return new Submission() {
      @Override
      public String name() {
        return name;
      }

      @Override
      public List<String> paths() {
        return List.copyOf(copy.keySet());
      }

      @Override
      public byte[] read(String path) {
        return Objects.requireNonNull(copy.get(path), path).clone();
      }
    };
  }

  /** Returns the name by which the grade is known. */
  String name();

  /**
   * Returns what commands that replay a test put before a file's path, such as {@code class/ada/}.
   * By default they use only the file's name.
   */
  default Optional<String> folder() {
    return Optional.empty();
  }

  /** Returns the path of every file, relative and with {@code /} between folders. */
  List<String> paths();

  /** Returns a file's bytes. It may stop once it has more than {@link #MAX_FILE_BYTES}. */
  byte[] read(String path);
}
