package dev.plover.lc4.grade;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.ProgramFile;
import dev.plover.api.lc4.grading.Submission;
import dev.plover.api.support.CommonCode;
import dev.plover.api.support.Excerpt;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds and reads the files of one submission, wherever in it and in whatever letter case the
 * student left them. Each is read once. Safe to share, as the solution's are.
 */
final class SubmittedFiles {
  /** Bounds what headers and copies of a file can make the grader hold. */
  private static final int MAX_TOTAL_BYTES = 8 * Submission.MAX_FILE_BYTES;

  private final Submission submission;
  private final Map<String, ProgramFile> read = new HashMap<>();
  private final Map<String, ProgramFile> found = new HashMap<>();
  private final Map<String, String> problems = new HashMap<>();
  private final List<String> notes = new ArrayList<>();
  private final List<String> paths = new ArrayList<>();
  private long bytesRead;

  SubmittedFiles(Submission submission, List<String> handIns) {
    this.submission = submission;
    try {
      submission.paths().stream()
          .filter(path -> !FilePaths.isLitter(path))
          .sorted()
          .forEach(paths::add);
    } catch (InvalidInputException e) {
      String problem = "The submission was not graded: " + reason(e) + ".";
      notes.add(problem);
      handIns.forEach(name -> problems.put(name, problem));
      return;
    }
    for (String name : handIns) {
      try {
        found.put(name, find(name));
      } catch (InvalidInputException e) {
        problems.put(name, name + " was not graded: " + reason(e) + ".");
        notes.add(problems.get(name));
      }
    }
  }

  /** Returns a file to hand in, under the path at which it was found. */
  Optional<ProgramFile> handIn(String name) {
    return Optional.ofNullable(found.get(name));
  }

  /** Returns why a file to hand in is not there. */
  Optional<String> problem(String name) {
    return Optional.ofNullable(problems.get(name));
  }

  List<String> notes() {
    return notes;
  }

  /** Returns how a command names one of these files. */
  String commandName(ProgramFile file) {
    return submission
        .folder()
        .map(folder -> folder + file.name())
        .orElse(FilePaths.name(file.name()));
  }

  /** Returns the file that one of these includes: the one beside it, or else one to hand in. */
  Optional<ProgramFile> included(String includer, String name) {
    Optional<String> wanted = FilePaths.sibling(includer, name);
    return wanted
        .filter(paths::contains)
        .or(() -> wanted.flatMap(path -> paths.stream().filter(path::equalsIgnoreCase).findFirst()))
        .map(this::read)
        .or(
            () ->
                found.values().stream()
                    .filter(file -> FilePaths.name(file.name()).equalsIgnoreCase(name))
                    .findAny());
  }

  private ProgramFile find(String name) {
    List<String> candidates =
        paths.stream()
            .filter(path -> FilePaths.key(path).equals(FilePaths.key(name)))
            .sorted(Comparator.comparingInt(path -> rank(path, name)))
            .toList();
    if (candidates.isEmpty()) {
      throw GradeCode.MISSING_HAND_IN.exception(
          name, "no file of that name was handed in" + lookalike(name));
    }
    ProgramFile best = read(candidates.get(0));
    for (String other : candidates.subList(1, candidates.size())) {
      if (isCopy(other, best)) {
        continue;
      }
      String both = Excerpt.quote(best.name()) + " and " + Excerpt.quote(other) + " differ";
      if (rank(other, name) == rank(best.name(), name)) {
        throw GradeCode.AMBIGUOUS_HAND_IN.exception(
            name, "it is there twice, and " + both + "; hand in just one");
      }
      notes.add(
          name + " is there twice, and " + both + ". The first was graded; hand in just one.");
      break;
    }
    return best;
  }

  /** Prefers the file nearest the top, and then the one whose name is spelled as asked. */
  private static int rank(String path, String name) {
    return 2 * FilePaths.depth(path) + (FilePaths.name(path).equals(name) ? 0 : 1);
  }

  private boolean isCopy(String path, ProgramFile file) {
    try {
      return Arrays.equals(read(path).toBytes(), file.toBytes());
    } catch (InvalidInputException unreadable) {
      return false;
    }
  }

  /** Points out a file such as {@code Wordle (1).c} or {@code Wordle.c.txt}. */
  private String lookalike(String name) {
    String key = FilePaths.key(name);
    int dot = key.lastIndexOf('.');
    return paths.stream()
        .filter(
            path ->
                FilePaths.key(path).startsWith(key)
                    || (dot > 0
                        && FilePaths.key(path).startsWith(key.substring(0, dot))
                        && FilePaths.key(path).endsWith(key.substring(dot))))
        .findFirst()
        .map(path -> "; if " + Excerpt.quote(path) + " is meant, rename it")
        .orElse("");
  }

  private synchronized ProgramFile read(String path) {
    ProgramFile known = read.get(path);
    if (known != null) {
      return known;
    }
    byte[] bytes = bytesRead > MAX_TOTAL_BYTES ? new byte[0] : submission.read(path);
    bytesRead += bytes.length;
    if (bytes.length > Submission.MAX_FILE_BYTES) {
      throw CommonCode.TOO_LARGE.exception(path, "the file is over the limit of 1 MiB");
    }
    if (bytesRead > MAX_TOTAL_BYTES) {
      throw CommonCode.TOO_LARGE.exception(path, "the files together are over the limit of 8 MiB");
    }
    ProgramFile file = ProgramFile.of(path, bytes);
    if (file.kind() != ProgramFile.Kind.OBJECT
        && Source.decode(path, bytes).text().indexOf('\0') >= 0) {
      throw GradeCode.BINARY_HAND_IN.exception(
          path, "the file is not plain text; hand in the source itself");
    }
    read.put(path, file);
    return file;
  }

  private static String reason(InvalidInputException e) {
    return e.diagnostics().get(0).message();
  }
}
