package dev.plover.lc4.grade;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import dev.plover.api.Diagnostic;
import dev.plover.api.InvalidInputException;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.ProgramFile;
import dev.plover.api.lc4.SourceLine;
import dev.plover.lc4.link.SourceLinker;
import dev.plover.lc4.runtime.BundledLibrary;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The files that one kind of test of one part is built from.
 *
 * @param given the staff's files of code
 * @param own the student's, headers and data included
 * @param standIns the solution's, for what the part does not test
 * @param problems why a file that the part tests is not among the student's
 * @param testsOs whether the operating system is among what the student must write for this
 */
record FileSet(
    List<ProgramFile> given,
    List<ProgramFile> own,
    List<ProgramFile> standIns,
    List<String> problems,
    boolean testsOs) {

  /** Starts the names of the solution's files. No path of a submission starts with a slash. */
  static final String SOLUTION_FOLDER = "/solution/";

  static FileSet select(
      Course course, SubmittedFiles submitted, Set<String> named, Subject.Type type) {
    // A trap needs no user code, so none is built for it.
    boolean onlyOs = type == Subject.Type.TRAP;
    List<ProgramFile> own = new ArrayList<>();
    List<ProgramFile> standIns = new ArrayList<>();
    List<String> problems = new ArrayList<>();
    boolean testsOs = onlyOs;
    for (String name : course.handIns()) {
      Optional<ProgramFile> model = course.solution().flatMap(files -> files.handIn(name));
      boolean isOs =
          FilePaths.key(name).equals("os.asm")
              || model.or(() -> submitted.handIn(name)).filter(FileSet::holdsOs).isPresent();
      if (named.isEmpty() ? isTestedByDefault(type, isOs) : named.contains(name)) {
        submitted.handIn(name).ifPresent(own::add);
        submitted.problem(name).ifPresent(problems::add);
        testsOs |= isOs;
      } else if (isOs || !onlyOs) {
        model.ifPresent(
            file -> standIns.add(ProgramFile.of(SOLUTION_FOLDER + file.name(), file.toBytes())));
      }
    }
    List<ProgramFile> given =
        course.given().values().stream()
            .filter(file -> FilePaths.isCode(file.name()) && (!onlyOs || holdsOs(file)))
            .toList();
    return new FileSet(given, own, standIns, problems, testsOs);
  }

  private static boolean isTestedByDefault(Subject.Type type, boolean isOs) {
    return switch (type) {
      case FUNCTION -> !isOs;
      case TRAP -> isOs;
      case PROGRAM, SCRIPT -> true;
    };
  }

  static boolean holdsOs(ProgramFile file) {
    try {
      return FilePaths.isCode(file.name()) && SourceLinker.holdsOs(file);
    } catch (InvalidInputException damaged) {
      // Building it will say what is wrong.
      return false;
    }
  }

  /** Returns the files that go into a program. */
  List<ProgramFile> code() {
    return Stream.of(given, standIns, own)
        .flatMap(List::stream)
        .filter(file -> FilePaths.isCode(file.name()))
        .toList();
  }

  /** Returns these without those of the student's files that some errors are about. */
  FileSet without(List<Diagnostic> errors) {
    Set<String> broken = errors.stream().map(Diagnostic::sourceName).collect(toImmutableSet());
    return new FileSet(
        given,
        own.stream().filter(file -> !broken.contains(file.name())).toList(),
        standIns,
        problems,
        testsOs);
  }

  /** Returns whether the instruction at an address is the student's. */
  boolean isOwn(Lc4Machine machine, int address) {
    String file = machine.sourceLine(address).map(SourceLine::file).orElse("");
    return !BundledLibrary.isBundled(file)
        && !file.startsWith(SOLUTION_FOLDER)
        && given.stream()
            .noneMatch(staffs -> FilePaths.key(staffs.name()).equals(FilePaths.key(file)));
  }
}
