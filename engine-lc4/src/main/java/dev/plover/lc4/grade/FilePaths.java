package dev.plover.lc4.grade;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.plover.api.lc4.ProgramFile;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Optional;

/** Paths as a submission lists them: relative, with a slash between folders. */
final class FilePaths {
  private static final CharMatcher SEPARATOR = CharMatcher.anyOf("/\\");
  private static final Splitter SEGMENTS = Splitter.on(SEPARATOR).omitEmptyStrings();

  private FilePaths() {}

  /** Returns the last part of a path. */
  static String name(String path) {
    return path.substring(SEPARATOR.lastIndexIn(path) + 1);
  }

  /** Returns all but the last part, with the slash at its end. */
  static String folder(String path) {
    return path.substring(0, SEPARATOR.lastIndexIn(path) + 1);
  }

  /** Returns what two paths have in common if they name the same piece of homework. */
  static String key(String path) {
    return name(path).toLowerCase(Locale.ROOT);
  }

  static int depth(String path) {
    return SEPARATOR.countIn(path);
  }

  /** Returns whether a path is an archiver's, an editor's or a version control system's. */
  static boolean isLitter(String path) {
    return SEGMENTS
        .splitToStream(path)
        .anyMatch(part -> part.equals("__MACOSX") || part.startsWith("."));
  }

  /** Returns the path that a name stands for beside a file, unless that is outside the root. */
  static Optional<String> sibling(String file, String name) {
    if (SEPARATOR.indexIn(name) == 0) {
      return Optional.empty();
    }
    Deque<String> parts = new ArrayDeque<>();
    for (String part : SEGMENTS.split(folder(file) + name)) {
      if (part.equals("..")) {
        if (parts.pollLast() == null) {
          return Optional.empty();
        }
      } else if (!part.equals(".")) {
        parts.add(part);
      }
    }
    return Optional.of(String.join("/", parts));
  }

  /** Returns whether a file is one that goes into a program, rather than a header or data. */
  static boolean isCode(String path) {
    return ProgramFile.Kind.of(path) != ProgramFile.Kind.ASSEMBLY || key(path).endsWith(".asm");
  }
}
