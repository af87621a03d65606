package dev.plover.samples.lc4.grade;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.plover.api.lc4.grading.Submission;
import dev.plover.samples.cli.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns the paths of a command line into submissions, each with a name of its own. */
final class Roster {
  private Roster() {}

  /**
   * Returns a submission for each path, whatever is there.
   *
   * @param localPaths whether replay commands are for this machine, rather than a student's folder
   */
  static List<Submission> of(Workspace workspace, List<Path> paths, boolean localPaths) {
    Multiset<String> shortNames = HashMultiset.create();
    paths.forEach(path -> shortNames.add(shortName(workspace, path)));
    List<Submission> submissions = new ArrayList<>();
    for (Path path : paths) {
      String shortName = shortName(workspace, path);
      String name = shortNames.count(shortName) == 1 ? shortName : path.toString();
      Path location = workspace.resolve(path);
      submissions.add(
          Files.isDirectory(location)
              ? new FolderSubmission(
                  name, location, localPaths ? Optional.of(path + "/") : Optional.empty())
              : new ZipSubmission(name, location));
    }
    return submissions;
  }

  private static String shortName(Workspace workspace, Path path) {
    Path last = workspace.resolve(path).normalize().getFileName();
    return last == null ? path.toString() : last.toString().replaceFirst("(?i)(?<=.)[.]zip$", "");
  }
}
