package dev.plover.lc4.grade;

import dev.plover.api.InvalidInputException;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.ProgramFile;
import dev.plover.api.lc4.SourceLine;
import dev.plover.lc4.link.Privilege;
import dev.plover.lc4.runtime.BundledLibrary;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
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
      AssignmentSettings settings, SubmittedFiles submitted, Part.Files named, Subject.Type type) {
    // A trap needs no user code, so none is built for it.
    boolean onlyOs = type == Subject.Type.TRAP;
    List<ProgramFile> own = new ArrayList<>();
    List<ProgramFile> standIns = new ArrayList<>();
    List<String> problems = new ArrayList<>();
    boolean testsOs = onlyOs;
    for (String name : settings.handIns()) {
      Optional<ProgramFile> model = settings.solution().flatMap(files -> files.handIn(name));
      Set<Privilege> privileges =
          FilePaths.key(name).equals("os.asm")
              ? Set.of(Privilege.OS)
              : model
                  .or(() -> submitted.handIn(name))
                  .map(FileSet::privilegesOf)
                  .orElse(Set.of(Privilege.USER));
      boolean isOs = privileges.contains(Privilege.OS);
      if (named.tested().isEmpty()
          ? isTestedByDefault(type, privileges)
          : named.tested().contains(name)) {
        submitted.handIn(name).ifPresent(own::add);
        // The compiler misses a header that is needed, and nothing needs a README.
        submitted.problem(name).filter(problem -> FilePaths.isCode(name)).ifPresent(problems::add);
        testsOs |= isOs;
      } else if ((isOs || !onlyOs) && named.takes(name)) {
        model.ifPresent(
            file -> standIns.add(ProgramFile.of(SOLUTION_FOLDER + file.name(), file.toBytes())));
      }
    }
    List<ProgramFile> given =
        settings.given().values().stream()
            .filter(
                file ->
                    FilePaths.isCode(file.name())
                        && named.takes(file.name())
                        && (!onlyOs || holdsOs(file)))
            .toList();
    return new FileSet(given, own, standIns, problems, testsOs);
  }

  private static boolean isTestedByDefault(Subject.Type type, Set<Privilege> privileges) {
    return switch (type) {
      case FUNCTION -> privileges.contains(Privilege.USER);
      case TRAP -> privileges.contains(Privilege.OS);
      case PROGRAM, SCRIPT -> true;
    };
  }

  static boolean holdsOs(ProgramFile file) {
    return privilegesOf(file).contains(Privilege.OS);
  }

  private static Set<Privilege> privilegesOf(ProgramFile file) {
    try {
      return FilePaths.isCode(file.name()) ? Privilege.of(file) : Set.of(Privilege.USER);
    } catch (InvalidInputException damaged) {
      // Building it will say what is wrong.
      return Set.of(Privilege.USER);
    }
  }

  /** Returns the files that go into a program. */
  List<ProgramFile> code() {
    return Stream.of(given, standIns, own)
        .flatMap(List::stream)
        .filter(file -> FilePaths.isCode(file.name()))
        .toList();
  }

  boolean hasC() {
    return code().stream().anyMatch(file -> file.kind() == ProgramFile.Kind.C);
  }

  /** Returns these without some of the student's files. */
  FileSet without(Predicate<ProgramFile> broken) {
    return new FileSet(
        given, own.stream().filter(broken.negate()).toList(), standIns, problems, testsOs);
  }

  /** Returns whether the instruction at an address is the student's. */
  boolean isOwn(Lc4Machine machine, int address) {
    String file = machine.sourceLine(address).map(SourceLine::file).orElse("");
    if (own.stream().anyMatch(students -> students.name().equals(file))) {
      return true;
    }
    return !BundledLibrary.isBundled(file)
        && !file.startsWith(SOLUTION_FOLDER)
        && given.stream()
            .noneMatch(staffs -> FilePaths.key(staffs.name()).equals(FilePaths.key(file)));
  }
}
