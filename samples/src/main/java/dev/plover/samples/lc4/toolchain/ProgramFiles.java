package dev.plover.samples.lc4.toolchain;

import dev.plover.api.Source;
import dev.plover.api.lc4.Linker;
import dev.plover.api.lc4.Program;
import dev.plover.lc4.Lc4;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Turns the files named on a command line into programs. */
public final class ProgramFiles {
  public static final int OBJECT_LIMIT_MIB = 64;

  private ProgramFiles() {}

  /** Returns the programs in loading order: the sources as one, then each object file. */
  public static List<Program> load(Host host, List<Path> files, CompilerOptions compiler) {
    List<Source> sources = new ArrayList<>();
    List<Program> programs = new ArrayList<>();
    Linker.Builder linker = Lc4.linker();
    for (Path file : files) {
      if (FileNames.hasExtension(file, ".h")) {
        throw new UsageException(file + " is a header, which #include finds; leave it out here");
      } else if (FileNames.hasExtension(file, ".obj")) {
        Program object = readObject(host, file);
        programs.add(object);
        linker.object(file.toString(), object);
      } else {
        sources.add(host.files().readSource(file));
        if (FileNames.hasExtension(file, ".c")) {
          linker.compiler(compiler.compiler(host));
        }
      }
    }
    if (!sources.isEmpty()) {
      programs.add(0, linker.build().link(sources));
    }
    for (Program program : programs) {
      host.report(program.warnings());
    }
    return programs;
  }

  public static Program readObject(Host host, Path file) {
    return Lc4.read(file.toString(), host.files().readBytes(file, OBJECT_LIMIT_MIB));
  }
}
