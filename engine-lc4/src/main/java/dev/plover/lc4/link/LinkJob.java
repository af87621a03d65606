package dev.plover.lc4.link;

import static java.util.Objects.requireNonNull;

import dev.plover.api.Diagnostic;
import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.support.Diagnostics;
import dev.plover.api.support.Interrupts;
import dev.plover.api.support.Limits;
import dev.plover.api.support.Spelling;
import dev.plover.lc4.asm.AsmToken;
import dev.plover.lc4.asm.Assembler;
import dev.plover.lc4.asm.Placement;
import dev.plover.lc4.c.Compilation;
import dev.plover.lc4.c.CompileOptions;
import dev.plover.lc4.c.CompiledUnit;
import dev.plover.lc4.c.ExternalName;
import dev.plover.lc4.c.Fallback;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.program.ObjectFile;
import dev.plover.lc4.program.Segment;
import dev.plover.lc4.runtime.BundledLibrary;
import dev.plover.lc4.runtime.BundledOs;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One link of a C program: compile, resolve names, lay out, assemble.
 *
 * <p>Assembly has no relocatable form and places itself, so it is assembled twice: once to see what
 * memory it leaves for the rest, and then with the rest.
 */
final class LinkJob {
  private static final String EMPTY_MAIN = ".FALIGN\nmain\nCONST R0, #0\nSTR R0, R6, #-1\nRET\n";

  private final AssemblyInputs assembly;
  private final Map<String, ObjectFile> objects;
  private final LinkOptions options;
  private final @Nullable Source ownStartUp;
  private final Compilation compilation = new Compilation();
  private final Diagnostics diagnostics = new Diagnostics();
  private final List<CompiledUnit> units = new ArrayList<>();
  private final List<InputSection> sections = new ArrayList<>();
  private int undefinedNames;

  LinkJob(AssemblyInputs assembly, Map<String, ObjectFile> objects, LinkOptions options) {
    this.assembly = assembly;
    this.objects = objects;
    this.options = options;
    Optional<AssemblySummary> startUp = assembly.startUp();
    ownStartUp = startUp.map(AssemblySummary::source).orElse(null);
    if (startUp.isPresent()) {
      assembly.startWith(startUp.get());
    } else if (!anObjectFills(MemoryMap.USER_CODE, 1)) {
      assembly.startWith(AssemblySummary.of(BundledLibrary.startUp()));
    }
  }

  /**
   * Returns the program, or nothing if it does not fit and the fallback has smaller options to try.
   */
  Optional<ObjectFile> run(List<Source> cFiles, Fallback fallback) {
    compile(cFiles, fallback.options());
    Placement placedAssembly = assembleWithPlaceholders();
    Optional<ObjectFile> os = operatingSystem();
    diagnostics.throwIfErrors();

    GlobalSymbols definitions = new GlobalSymbols(units, assembly.defined(), diagnostics);
    checkMain(definitions.names());
    assembly.checkCalls(calledLabels(), diagnostics);
    sections.addAll(definitions.sections());
    LibraryResolver resolver =
        new LibraryResolver(compilation, objects.values(), options.withheld());
    CaseAliases aliases =
        new CaseAliases(definitions.names(), resolver, options.compiler().warnings(), diagnostics);
    resolve(definitions.names(), resolver, aliases);
    sections.addAll(resolver.sections());
    MemoryLayout layout = new MemoryLayout(placedAssembly, ownStartUp, objects, diagnostics);
    List<Source> sources = layout.place(sections);
    if (fallback.shouldRetry(units, layout.codeExcess(), layout.dataExcess())) {
      return Optional.empty();
    }
    diagnostics.throwIfErrors();

    Map<String, Integer> labels = new LinkedHashMap<>(resolver.imports());
    labels.putAll(aliases.addresses(layout));
    if (resolver.needsHeap()) {
      labels.putAll(layout.heap());
    }
    sources.add(MemoryLayout.define(labels));
    ObjectFile user = assembleOrReport(withAssembly(sources));
    report(user.warnings());
    diagnostics.throwIfErrors();

    List<ObjectFile> parts = new ArrayList<>(os.stream().toList());
    parts.add(user);
    parts.add(symbolsFor(definitions.names(), user));
    // The note comes after the limit on warnings, so that no number of them can hide it.
    List<Diagnostic> warnings = new ArrayList<>(diagnostics.toList());
    if (!units.isEmpty()) {
      fallback.note(units.get(0).source().name()).ifPresent(warnings::add);
    }
    return Optional.of(ObjectFile.merge(parts).withWarnings(warnings));
  }

  private void compile(List<Source> cFiles, CompileOptions given) {
    for (String label : BundledLibrary.routines().keySet()) {
      compilation.reserve(label);
    }
    compilation.reserve("main");
    CompileOptions compiler = given.withLineInfo(true).withSystemHeaders(BundledLibrary.headers());

    for (Source file : cFiles) {
      try {
        CompiledUnit unit = compilation.compile(file, compiler);
        units.add(unit);
        report(unit.warnings());

      } catch (InvalidInputException e) {
        report(e.diagnostics());
      }
    }
  }

  private Set<String> calledLabels() {
    Set<String> labels = new HashSet<>();
    for (CompiledUnit unit : units) {
      for (ExternalName use : unit.referenced()) {
        labels.add(LibraryResolver.asLabel(use.label()));
      }
    }
    return labels;
  }

  private void checkMain(Collection<ExternalName> defined) {
    for (ExternalName name : defined) {
      if (!name.name().equals("main")) {
        continue;
      }
      if (!name.function()) {
        diagnostics.add(
            name.error(
                LinkCode.MAIN_NOT_A_FUNCTION,
                "the program starts at 'main', so it must be a function"));
      } else if (anObjectFills(MemoryMap.USER_CODE, 1)) {
        diagnostics.add(
            LinkCode.MAIN_NOT_CALLED.diagnostic(
                Severity.WARNING,
                name.place().sourceName(),
                "an object file starts the program, and cannot know where this 'main' is;"
                    + " give its source instead"));
      }
    }
  }

  private Optional<ObjectFile> operatingSystem() {
    if (!assembly.separateOsSources().isEmpty()) {
      ObjectFile os = assembleOrReport(assembly.separateOsSources());
      report(os.warnings());
      return Optional.of(os);
    }
    boolean given = assembly.hasOs() || anObjectFills(MemoryMap.OS_CODE, MemoryMap.CODE_SIZE);
    return given || !options.bundledOs() ? Optional.empty() : Optional.of(BundledOs.program());
  }

  private void resolve(
      Collection<ExternalName> defined, LibraryResolver resolver, CaseAliases aliases) {
    for (String label : assembly.defined().keySet()) {
      resolver.define(label);
    }
    for (ExternalName name : defined) {
      resolver.define(name.label());
    }
    for (CompiledUnit unit : units) {
      for (ExternalName use : unit.referenced()) {
        Interrupts.check();
        if (resolver.resolve(use.name(), use.label())
            || (options.compiler().lccMode() && aliases.resolve(use))) {
          continue;
        }
        if (options.stubUndefined() && use.function()) {
          resolver.define(use.label());
          sections.add(UndefinedFunctions.stub(use));
        } else {
          diagnostics.add(use.error(undefinedCode(use.name()), undefined(use.name(), defined)));
        }
      }
    }
    for (AsmToken use : assembly.undefined().values()) {
      Interrupts.check();
      if (resolver.resolve(use.text())) {
        continue;
      }
      boolean isMain = use.text().equals(AssemblySummary.MAIN);
      if (isMain && !options.needsMain()) {
        sections.add(
            InputSection.of(
                "main", AssemblySummary.of(Source.of(MemoryLayout.GENERATED, EMPTY_MAIN))));
      } else if (isMain && !units.isEmpty()) {
        diagnostics.add(
            LinkCode.MISSING_MAIN.diagnostic(
                Severity.ERROR,
                units.get(0).source().name(),
                "the program has no function 'main' to start at; it must not be static"));
      } else {
        diagnostics.error(
            undefinedCode(use.text()),
            use.source(),
            use.line(),
            use.column(),
            undefined(use.text(), defined));
      }
    }
  }

  private LinkCode undefinedCode(String name) {
    return options.withheld().contains(name)
        ? LinkCode.WITHHELD_FUNCTION
        : LinkCode.UNDEFINED_SYMBOL;
  }

  private String undefined(String name, Collection<ExternalName> defined) {
    if (options.withheld().contains(name)) {
      return "'" + name + "' is not defined; the library's may not be used here, so write it";
    }
    String cause = "'" + name + "' is not defined, by the program or by the library";
    if (++undefinedNames > Limits.DIAGNOSTICS) {
      return cause;
    }
    List<String> known = new ArrayList<>(defined.stream().map(ExternalName::name).toList());
    LibraryResolver.libraryNames().stream()
        .filter(own -> !options.withheld().contains(own))
        .forEach(known::add);
    known.addAll(assembly.defined().keySet());
    String guess = Spelling.didYouMean(name, known);
    return cause + (guess.isEmpty() ? "; define it, or add the file that does" : guess);
  }

  /**
   * Returns a symbol for each C name that its label would not be found by: {@code add}, which the
   * assembler takes for an instruction, or both of {@code n} and {@code N}.
   */
  private static ObjectFile symbolsFor(Collection<ExternalName> names, ObjectFile program) {
    Map<String, Integer> symbols = new LinkedHashMap<>();
    for (ExternalName name : names) {
      if (!name.label().equalsIgnoreCase(name.name())) {
        symbols.put(name.name(), addressOf(name, program));
      }
    }
    for (ExternalName name : names) {
      if (symbols.containsKey(LibraryResolver.asLabel(name.name()))) {
        symbols.put(name.name(), addressOf(name, program));
      }
    }
    return new ObjectFile(new byte[0], List.of(), symbols, List.of(), List.of());
  }

  private static int addressOf(ExternalName name, ObjectFile program) {
    return requireNonNull(program.symbols().get(LibraryResolver.asLabel(name.label())));
  }

  private List<Source> withAssembly(List<Source> generated) {
    List<Source> sources = new ArrayList<>(generated);
    sources.addAll(assembly.userSources());
    return sources;
  }

  private Placement assembleWithPlaceholders() {
    Placeholders placeholders = new Placeholders(assembly.undefined().values());
    try {
      return Assembler.place(
          withAssembly(List.of(placeholders.source(), MemoryLayout.define(Map.of()))));
    } catch (InvalidInputException e) {
      for (Diagnostic diagnostic : e.diagnostics()) {
        placeholders.report(diagnostic, diagnostics);
      }
      return Placement.empty();
    }
  }

  /** Goes on after errors, with an empty program, so that one run reports those of every file. */
  private ObjectFile assembleOrReport(List<Source> sources) {
    try {
      return Assembler.assemble(sources);
    } catch (InvalidInputException e) {
      report(e.diagnostics());
      return ObjectFile.merge(List.of());
    }
  }

  private boolean anObjectFills(int start, int length) {
    for (ObjectFile object : objects.values()) {
      for (Segment segment : object.segments()) {
        if (Math.max(start, segment.address())
            < Math.min(start + length, segment.address() + segment.length())) {
          return true;
        }
      }
    }
    return false;
  }

  private void report(List<Diagnostic> found) {
    for (Diagnostic diagnostic : found) {
      if (!GeneratedAssembly.isOnlyAboutPennSim(diagnostic)) {
        diagnostics.add(GeneratedAssembly.moveToC(diagnostic, units));
      }
    }
  }
}
