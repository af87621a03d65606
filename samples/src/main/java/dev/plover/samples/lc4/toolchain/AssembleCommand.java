package dev.plover.samples.lc4.toolchain;

import dev.plover.api.Source;
import dev.plover.api.lc4.Program;
import dev.plover.lc4.Lc4;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import dev.plover.samples.cli.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "as",
    description = "Assemble to an object file, byte for byte as PennSim does.",
    footer = {"%nExample:", "  plover lc4 as -o game.obj libc.asm game.asm"})
public final class AssembleCommand extends PloverCommand {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT.obj",
      description = "The file to write (default: the last input's name, ending in .obj).")
  @Nullable Path output;

  @Parameters(
      arity = "1..*",
      paramLabel = "IN.asm",
      description = "The sources, which act as one file in this order.")
  List<Path> inputs = new ArrayList<>();

  @Override
  protected ExitStatus run(Host host) {
    List<Source> sources = new ArrayList<>();
    for (Path input : inputs) {
      if (FileNames.hasExtension(input, ".obj") || FileNames.hasExtension(input, ".c")) {
        throw new UsageException(input + " is not assembly; 'lc4 run' takes every kind of file");
      }
      sources.add(host.files().readSource(input));
    }
    Path target = output == null ? objectFileFor(inputs.get(inputs.size() - 1)) : output;
    FileNames.refuseToOverwrite(host, target, inputs);
    Program program = Lc4.assemble(sources);
    host.report(program.warnings());
    host.files().write(target, program.toBytes());
    return ExitStatus.SUCCESS;
  }

  private static Path objectFileFor(Path source) {
    String name = source.toString();
    int stem = name.length() - (FileNames.hasExtension(source, ".asm") ? ".asm".length() : 0);
    return Path.of(name.substring(0, stem) + ".obj");
  }
}
