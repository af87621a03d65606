package dev.plover.lc4.link;

import static java.util.Objects.requireNonNull;

import dev.plover.api.Source;
import dev.plover.api.lc4.CCompiler;
import dev.plover.api.lc4.Linker;
import dev.plover.api.lc4.Program;
import dev.plover.api.lc4.ProgramFile;
import dev.plover.lc4.asm.Assembler;
import dev.plover.lc4.c.CompileOptions;
import dev.plover.lc4.c.Fallback;
import dev.plover.lc4.program.ObjectFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The linker. It sorts files by language, and only assembles a program that needs no C runtime. */
public final class SourceLinker implements Linker {
  private final LinkOptions options;
  private final Map<String, ObjectFile> objects;

  private SourceLinker(LinkOptions options, Map<String, ObjectFile> objects) {
    this.options = options;
    this.objects = new LinkedHashMap<>(objects);
  }

  public static LinkerBuilder builder() {
    return new LinkerBuilder(/* stubUndefined= */ false);
  }

  /** Returns a builder of linkers that accept {@link UndefinedFunctions}. */
  public static LinkerBuilder lenientBuilder() {
    return new LinkerBuilder(/* stubUndefined= */ true);
  }

  @Override
  public List<Program> linkFiles(List<ProgramFile> files) {
    List<Source> sources = new ArrayList<>();
    List<Program> programs = new ArrayList<>();
    Map<String, ObjectFile> allObjects = new LinkedHashMap<>(objects);
    for (ProgramFile file : files) {
      if (file.kind() == ProgramFile.Kind.OBJECT) {
        ObjectFile object = ObjectFile.read(file.name(), file.toBytes());
        programs.add(object);
        allObjects.put(file.name(), object);
      } else {
        sources.add(Source.decode(file.name(), file.toBytes()));
      }
    }
    if (!sources.isEmpty()) {
      programs.add(0, link(sources, allObjects));
    }
    return List.copyOf(programs);
  }

  @Override
  public Program link(List<Source> sources) {
    return link(sources, objects);
  }

  private Program link(List<Source> sources, Map<String, ObjectFile> objects) {
    List<Source> cFiles = new ArrayList<>();
    List<Source> assemblyFiles = new ArrayList<>();
    for (Source source : sources) {
      boolean isC = ProgramFile.Kind.of(source.name()) == ProgramFile.Kind.C;
      (isC ? cFiles : assemblyFiles).add(source);
    }
    AssemblyInputs assembly = new AssemblyInputs(assemblyFiles);
    if (!cFiles.isEmpty() || assembly.hasCompiledMain()) {
      Fallback fallback = new Fallback(options.compiler());
      Optional<ObjectFile> program = new LinkJob(assembly, objects, options).run(cFiles, fallback);
      while (program.isEmpty()) {
        program =
            new LinkJob(new AssemblyInputs(assemblyFiles), objects, options).run(cFiles, fallback);
      }
      return program.get();
    }
    ObjectFile user = Assembler.assemble(assembly.userSources());
    List<Source> os = assembly.separateOsSources();
    return os.isEmpty() ? user : ObjectFile.merge(List.of(Assembler.assemble(os), user));
  }

  /** Adds the options that only the grader needs. */
  public static final class LinkerBuilder implements Builder {
    private CompileOptions compileOptions = CompileOptions.defaults();
    private final Map<String, ObjectFile> objects = new LinkedHashMap<>();
    private boolean needsMain = true;
    private boolean bundledOs = true;
    private final List<String> withheld = new ArrayList<>();
    private final boolean stubUndefined;

    LinkerBuilder(boolean stubUndefined) {
      this.stubUndefined = stubUndefined;
    }

    @Override
    public Builder compiler(CCompiler compiler) {
      compileOptions = CompileOptions.of(requireNonNull(compiler, "compiler"));
      return this;
    }

    @Override
    public Builder object(String name, Program object) {
      objects.put(requireNonNull(name, "name"), ObjectFile.from(object));
      return this;
    }

    @Override
    public Builder needsMain(boolean needed) {
      needsMain = needed;
      return this;
    }

    /**
     * Keeps the library from supplying these functions, whatever their letter case. The rest of the
     * library then calls copies of its own, whatever the program defines.
     */
    public LinkerBuilder withhold(Collection<String> functions) {
      withheld.addAll(List.copyOf(functions));
      return this;
    }

    /** Sets whether C that brings no operating system gets the bundled one. */
    public LinkerBuilder bundledOs(boolean on) {
      bundledOs = on;
      return this;
    }

    @Override
    public Linker build() {
      return new SourceLinker(
          new LinkOptions(
              compileOptions, needsMain, bundledOs, new WithheldFunctions(withheld), stubUndefined),
          objects);
    }
  }
}
