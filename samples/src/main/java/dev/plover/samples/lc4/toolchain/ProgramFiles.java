package dev.plover.samples.lc4.toolchain;

import dev.plover.api.lc4.Linker;
import dev.plover.api.lc4.Program;
import dev.plover.api.lc4.ProgramFile;
import dev.plover.lc4.Lc4;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads the files named on a command line for the linker, and shows its warnings. */
public final class ProgramFiles {
  public static final int OBJECT_LIMIT_MIB = 64;

  private ProgramFiles() {}

  /** Returns the programs in loading order: the sources as one, then each object file. */
  public static List<Program> load(Host host, List<Path> files, CompilerOptions compiler) {
    List<ProgramFile> contents = new ArrayList<>();
    Linker.Builder linker = Lc4.linker();
    for (Path file : files) {
      ProgramFile content = read(host, file);
      contents.add(content);
      if (content.kind() == ProgramFile.Kind.C) {
        linker.compiler(compiler.compiler(host));
      }
    }
    List<Program> programs = linker.build().linkFiles(contents);
    for (Program program : programs) {
      host.report(program.warnings());
    }
    return programs;
  }

  private static ProgramFile read(Host host, Path file) {
    if (FileNames.hasExtension(file, ".h")) {
      throw new UsageException(file + " is a header, which #include finds; leave it out here");
    }
    String name = file.toString();
    return ProgramFile.of(
        name,
        ProgramFile.Kind.of(name) == ProgramFile.Kind.OBJECT
            ? host.files().readBytes(file, OBJECT_LIMIT_MIB)
            : host.files().readBytes(file));
  }

  public static Program readObject(Host host, Path file) {
    return Lc4.read(file.toString(), host.files().readBytes(file, OBJECT_LIMIT_MIB));
  }
}
