package dev.plover.samples.lc4.run;

import dev.plover.api.lc4.Program;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import dev.plover.samples.lc4.toolchain.CompilerOptions;
import dev.plover.samples.lc4.toolchain.FileNames;
import dev.plover.samples.lc4.toolchain.ProgramFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "run",
    description = "Run a program. Its console is standard output, and its keys standard input.",
    sortOptions = false,
    footer = {
      "%nExamples:",
      "  plover lc4 run hello.asm",
      "  plover lc4 run os.obj game.obj --input keys.txt --screenshot end.png"
    })
public final class RunCommand extends PloverCommand {
  @Parameters(arity = "1..*", paramLabel = "FILE", description = "C, assembly and object files.")
  List<Path> files = new ArrayList<>();

  @Mixin RunOptions options = new RunOptions();

  @Mixin CompilerOptions compiler = new CompilerOptions();

  @Override
  protected ExitStatus run(Host host) {
    ProgramRunner runner = new ProgramRunner(host, options);
    compiler.checked(options.isChecked()).guardWords(!options.machine.allowsOverruns());
    List<Program> programs = ProgramFiles.load(host, files, compiler);
    for (Path output : options.outputs()) {
      FileNames.refuseToOverwrite(host, output, files);
    }
    return runner.run(String.valueOf(files.get(files.size() - 1).getFileName()), programs);
  }
}
