package dev.plover.samples.lc4.toolchain;

import dev.plover.api.lc4.CompiledC;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import dev.plover.samples.cli.UsageException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "cc",
    description = "Compile a C file to assembly.",
    footer = {"%nExample:", "  plover lc4 cc -g -o game.asm game.c"})
public class CompileCommand extends PloverCommand {
  @Mixin CompilerOptions options = new CompilerOptions();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT.asm",
      description = "The file to write, or - for standard output (default: IN.asm).")
  @Nullable Path output;

  @Option(
      names = "--check",
      description = "As -g, and let 'lc4 sim --check' find overruns of this file's arrays.")
  boolean checked;

  @Parameters(paramLabel = "IN.c", description = "The source.")
  Path input = Path.of("");

  @Override
  protected ExitStatus run(Host host) {
    if (FileNames.hasExtension(input, ".obj") || FileNames.hasExtension(input, ".asm")) {
      throw new UsageException(input + " is not C; 'lc4 run' takes every kind of file");
    }
    // The checks read the compiler's table, which reaches the assembly only with -g.
    options.debug |= checked;
    options.checked(checked);
    CompiledC compiled = options.compiler(host).compile(host.files().readSource(input));
    host.report(compiled.warnings());
    Path target = output == null ? Path.of(compiled.assembly().name()) : output;
    if (target.toString().equals("-")) {
      host.out().print(compiled.assembly().text());
    } else {
      FileNames.refuseToOverwrite(host, target, List.of(input));
      host.files().write(target, compiled.assembly().text());
    }
    return ExitStatus.SUCCESS;
  }
}
