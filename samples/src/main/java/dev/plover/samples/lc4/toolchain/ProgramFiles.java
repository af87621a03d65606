package dev.plover.samples.lc4.toolchain;

import dev.plover.api.lc4.CCompiler;
import dev.plover.api.lc4.Linker;
import dev.plover.api.lc4.Program;
import dev.plover.api.lc4.ProgramFile;
import dev.plover.lc4.Lc4;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.UsageException;
import dev.plover.samples.cli.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Reads the files named on a command line for the linker, and shows its warnings. */
public final class ProgramFiles {
  public static final int OBJECT_LIMIT_MIB = 64;

  private ProgramFiles() {}

  /** Returns the programs in loading order: the sources as one, then each object file. */
  public static List<Program> load(Host host, List<Path> files, CompilerOptions compiler) {
    return load(host, files, compiler, /* needsMain= */ true);
  }

  /** As above; see {@link Linker.Builder#needsMain}. */
  public static List<Program> load(
      Host host, List<Path> files, CompilerOptions compiler, boolean needsMain) {
    List<Program> programs = link(host.files(), files, () -> compiler.compiler(host), needsMain);
    for (Program program : programs) {
      host.report(program.warnings());
    }
    return programs;
  }

  /** As {@link #load}, but leaves the warnings to the caller. */
  public static List<Program> link(
      Workspace workspace, List<Path> files, Supplier<CCompiler> compiler, boolean needsMain) {
    List<ProgramFile> contents = new ArrayList<>();
    Linker.Builder linker = Lc4.linker().needsMain(needsMain);
    for (Path file : files) {
      ProgramFile content = read(workspace, file);
      contents.add(content);
      if (content.kind() == ProgramFile.Kind.C) {
        linker.compiler(compiler.get());
      }
    }
    return linker.build().linkFiles(contents);
  }

  private static ProgramFile read(Workspace workspace, Path file) {
    if (FileNames.hasExtension(file, ".h")) {
      throw new UsageException(file + " is a header, which #include finds; leave it out here");
    }
    String name = file.toString();
    return ProgramFile.of(
        name,
        ProgramFile.Kind.of(name) == ProgramFile.Kind.OBJECT
            ? workspace.readBytes(file, OBJECT_LIMIT_MIB)
            : workspace.readBytes(file));
  }

  public static Program readObject(Host host, Path file) {
    return Lc4.read(file.toString(), host.files().readBytes(file, OBJECT_LIMIT_MIB));
  }
}
