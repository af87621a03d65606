package dev.plover.lc4.grade;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.Lists;
import dev.plover.api.Diagnostic;
import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.CCompiler;
import dev.plover.api.lc4.Caller;
import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Linker;
import dev.plover.api.lc4.Program;
import dev.plover.api.lc4.ProgramFile;
import dev.plover.lc4.c.FileCompiler;
import dev.plover.lc4.call.ForkingCaller;
import dev.plover.lc4.link.SourceLinker;
import dev.plover.lc4.runtime.BundledLibrary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What one submission's files came to for one kind of test. It belongs to one thread. */
final class Build {
  private static final int MAX_ERRORS_SHOWN = 10;

  private final AssignmentSettings settings;
  private final SubmittedFiles submitted;
  private final FileSet files;
  private final Subject.Type type;
  private final CCompiler compiler;
  private final List<String> errors = new ArrayList<>();
  private final List<String> problems;
  private final Map<Long, Caller> callers = new HashMap<>();
  private final List<ProgramFile> compiled = new ArrayList<>();
  private final Optional<Lc4Machine> loaded;

  Build(AssignmentSettings settings, SubmittedFiles submitted, FileSet files, Subject.Type type) {
    this.settings = settings;
    this.submitted = submitted;
    this.files = files;
    this.type = type;
    problems = new ArrayList<>(files.problems());
    // Unoptimized, so that a call which the student wrote is made, and a replay shows every
    // variable.
    compiler =
        FileCompiler.builder(BundledLibrary.headers())
            .optimize(false)
            .debug(true)
            .checked(!settings.checks().isEmpty())
            .guardWords(settings.checks().contains(Finding.Kind.OUT_OF_BOUNDS))
            .lccCompatible(settings.lcc())
            .includes(new Includes(settings, submitted, files.standIns()))
            .build();
    if (type == Subject.Type.SCRIPT) {
      compileEach();
      loaded = Optional.empty();
    } else {
      loaded = type == Subject.Type.FUNCTION || problems.isEmpty() ? link(files) : Optional.empty();
    }
  }

  FileSet files() {
    return files;
  }

  /** Returns the compiler's and assembler's errors, for the notes on the submission. */
  List<String> errors() {
    return errors;
  }

  /** Returns a sentence for each file that is missing or does not build. */
  List<String> problems() {
    return problems;
  }

  /** Returns the assembly of each C file, for a script to assemble. */
  List<ProgramFile> compiled() {
    return compiled;
  }

  /** Returns whether there is anything to run. A script needs only the files that it names. */
  boolean succeeded() {
    return type == Subject.Type.SCRIPT || loaded.isPresent();
  }

  /** Returns a machine that holds the program and has not run. Only its forks may. */
  Lc4Machine machine() {
    return loaded.orElseThrow();
  }

  Caller caller(long maxSteps) {
    return callers.computeIfAbsent(
        maxSteps, limit -> ForkingCaller.builder(machine()).maxSteps(limit).build());
  }

  private Optional<Lc4Machine> link(FileSet chosen) {
    if (chosen.own().isEmpty()) {
      if (problems.isEmpty()) {
        problems.add(
            type == Subject.Type.TRAP
                ? "Nothing that was handed in has code under .OS."
                : "Nothing that was handed in has user code.");
      }
      return Optional.empty();
    }
    Linker linker =
        SourceLinker.lenientBuilder()
            .withhold(settings.testedFunctions())
            .bundledOs(!chosen.testsOs())
            .compiler(compiler)
            .needsMain(type == Subject.Type.PROGRAM)
            .build();
    try {
      List<Program> programs = linker.linkFiles(chosen.code());
      Lc4Machine machine = settings.machine().haltAtFfee(true).bundledOs(!chosen.testsOs()).build();
      programs.forEach(machine::load);
      return Optional.of(machine);
    } catch (InvalidInputException e) {
      Set<String> blamed = report(e).stream().map(Diagnostic::sourceName).collect(toImmutableSet());
      if (type != Subject.Type.FUNCTION) {
        return Optional.empty();
      }
      // A function in another of the student's files may still be right. An error in a header, or
      // after #line, does not name the file that it spoils.
      FileSet rest = chosen.without(file -> blamed.contains(file.name()) || failsToCompile(file));
      return rest.own().size() < chosen.own().size() ? link(rest) : Optional.empty();
    }
  }

  private boolean failsToCompile(ProgramFile file) {
    try {
      if (file.kind() == ProgramFile.Kind.C) {
        compile(file);
      }
      return false;
    } catch (InvalidInputException alreadyReported) {
      return true;
    }
  }

  private ProgramFile compile(ProgramFile file) {
    return ProgramFile.of(compiler.compile(Source.decode(file.name(), file.toBytes())).assembly());
  }

  private void compileEach() {
    for (ProgramFile file : files.code()) {
      if (file.kind() == ProgramFile.Kind.C) {
        try {
          compiled.add(compile(file));
        } catch (InvalidInputException e) {
          report(e);
        }
      }
    }
  }

  /** Notes a failure to build, and returns its errors. */
  private List<Diagnostic> report(InvalidInputException failure) {
    List<Diagnostic> found =
        failure.diagnostics().stream()
            .filter(diagnostic -> diagnostic.severity() == Severity.ERROR)
            .toList();
    found.stream().limit(MAX_ERRORS_SHOWN).map(Build::render).forEach(errors::add);
    if (found.size() > MAX_ERRORS_SHOWN) {
      errors.add("More errors in " + found.get(MAX_ERRORS_SHOWN).sourceName() + " are not shown.");
    }
    problems.add("The code does not build: " + found.get(0));
    return found;
  }

  /** Never quotes a line of the solution. */
  static String render(Diagnostic error) {
    return error.sourceName().startsWith(FileSet.SOLUTION_FOLDER)
        ? error.toString()
        : error.render().stripTrailing();
  }

  /** Returns every handed-in file that was found, code or not, as a command names it. */
  List<String> submittedNames() {
    return settings.handIns().stream()
        .flatMap(name -> submitted.handIn(name).stream())
        .map(submitted::commandName)
        .toList();
  }

  /**
   * Returns the files as a command names them. The bundled OS takes the place of the solution's.
   */
  List<String> commandNames() {
    List<String> names = new ArrayList<>(Lists.transform(files.given(), ProgramFile::name));
    for (ProgramFile file : files.standIns()) {
      if (FilePaths.isCode(file.name()) && (files.testsOs() || !FileSet.holdsOs(file))) {
        names.add(submitted.commandName(ProgramFile.of(FilePaths.name(file.name()), new byte[0])));
      }
    }
    files.own().stream()
        .filter(file -> FilePaths.isCode(file.name()))
        .map(submitted::commandName)
        .forEach(names::add);
    return names;
  }
}
