package dev.plover.lc4.grade;

import dev.plover.api.Source;
import dev.plover.api.lc4.IncludeResolver;
import dev.plover.api.lc4.ProgramFile;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds included files among the given ones first, so that a submission cannot replace them, and
 * then among the includer's own. So a student's file can reach nothing of the solution's.
 */
final class Includes implements IncludeResolver {
  private final AssignmentSettings settings;
  private final SubmittedFiles submitted;

  /** Known by their text too, since a name alone is something that a student could imitate. */
  private final Set<Source> solutionSources = new HashSet<>();

  Includes(AssignmentSettings settings, SubmittedFiles submitted, List<ProgramFile> standIns) {
    this.settings = settings;
    this.submitted = submitted;
    standIns.forEach(file -> solutionSources.add(decode(file.name(), file)));
  }

  @Override
  public Optional<Source> resolve(String name, boolean angled, Source includer) {
    ProgramFile given = settings.given().get(FilePaths.key(name));
    if (given != null) {
      return Optional.of(decode(given.name(), given));
    }
    if (angled) {
      return Optional.empty();
    }
    if (!solutionSources.contains(includer)) {
      return submitted.included(includer.name(), name).map(file -> decode(file.name(), file));
    }
    Optional<Source> source =
        settings
            .solution()
            .orElseThrow()
            .included(includer.name().substring(FileSet.SOLUTION_FOLDER.length()), name)
            .map(file -> decode(FileSet.SOLUTION_FOLDER + file.name(), file));
    source.ifPresent(solutionSources::add);
    return source;
  }

  private static Source decode(String name, ProgramFile file) {
    return Source.decode(name, file.toBytes());
  }
}
