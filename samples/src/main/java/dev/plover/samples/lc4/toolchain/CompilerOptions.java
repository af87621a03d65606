package dev.plover.samples.lc4.toolchain;

import dev.plover.api.lc4.CCompiler;
import dev.plover.lc4.Lc4;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.UsageException;
import dev.plover.samples.cli.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options of every command that compiles C. */
public final class CompilerOptions {
  @Option(
      names = "-g",
      description = "Compile C for debugging: with source lines, and no inlining.")
  boolean debug;

  @Option(names = "-O0", description = "Do not optimize C: keep every variable in lcc's frame.")
  boolean unoptimized;

  @Option(names = "--lcc", description = "Compile / and %% to a bare DIV and MOD, as lcc does.")
  boolean lcc;

  @Option(names = "-I", paramLabel = "DIR", description = "Look in this folder for included files.")
  List<Path> includeFolders = new ArrayList<>();

  @Option(names = "-D", paramLabel = "NAME[=V]", description = "Define a macro (default value: 1).")
  List<String> macros = new ArrayList<>();

  @Option(
      names = "-W",
      paramLabel = "OPTION",
      description = {
        "As in gcc: -Wno-NAME turns a warning off, and -Werror or -Werror=NAME refuses the file for"
            + " one. All are on, so -Wall and -Wextra add none."
      })
  List<String> warnings = new ArrayList<>();

  @Option(names = "-w", description = "Give no warnings about C.")
  boolean silent;

  private boolean checked;
  private boolean guardWords = true;

  /** Sets whether C is built for a checked run, which is an option of the machine. */
  public CompilerOptions checked(boolean forChecking) {
    checked = forChecking;
    return this;
  }

  public boolean isChecked() {
    return checked;
  }

  /** Returns whether an option says how well the code is to be optimized. */
  public boolean choosesCode() {
    return debug || unoptimized;
  }

  /** Sets whether such a build has guard words, which serve only the check of bounds. */
  public CompilerOptions guardWords(boolean on) {
    guardWords = on;
    return this;
  }

  public CCompiler compiler(Host host) {
    return builder(host.files()).build();
  }

  public CCompiler.Builder builder(Workspace files) {
    CCompiler.Builder builder =
        Lc4.compiler()
            .debug(debug)
            .checked(checked)
            .guardWords(guardWords)
            .optimize(!unoptimized)
            .lccCompatible(lcc)
            .includes(new IncludedFiles(files, includeFolders));
    if (silent) {
      builder.warnings("-w");
    }
    for (String warning : warnings) {
      try {
        builder.warnings("-W" + warning);
      } catch (IllegalArgumentException e) {
        throw new UsageException("-W" + warning + ": " + e.getMessage());
      }
    }
    for (String macro : macros) {
      int equals = macro.indexOf('=');
      try {
        builder.define(
            equals < 0 ? macro : macro.substring(0, equals),
            equals < 0 ? "1" : macro.substring(equals + 1));
      } catch (IllegalArgumentException e) {
        throw new UsageException("-D takes NAME or NAME=VALUE on one line, not '" + macro + "'");
      }
    }
    return builder;
  }
}
