package dev.plover.samples.lc4.run;

import dev.plover.samples.cli.UsageException;
import dev.plover.samples.lc4.driver.MachineOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that runs a program to its end: a picocli mixin. */
public final class RunOptions {
  enum DisplayKind {
    AUTO,
    WINDOW,
    TERMINAL,
    NONE
  }

  @Option(
      names = "--input",
      paramLabel = "FILE",
      description = "Take the keys from this file, one for each byte.")
  @Nullable Path input;

  @Option(
      names = "--max-steps",
      paramLabel = "N",
      description = "Stop after N instructions, with status 5.")
  long maxSteps = Long.MAX_VALUE;

  @Option(
      names = "--until",
      paramLabel = "LABEL",
      description = "Stop on reaching this label, an address such as x80FF, or file:line.")
  @Nullable String until;

  @Option(
      names = "--trace",
      paramLabel = "FILE",
      description = "Write PennSim's trace: a line for each instruction.")
  @Nullable Path trace;

  @Option(
      names = "--screenshot",
      paramLabel = "FILE.png",
      description = "Write the screen as it is when the run stops.")
  @Nullable Path screenshot;

  @Option(
      names = "--display",
      paramLabel = "KIND",
      description =
          "auto (the default), window, terminal or none. Auto shows nothing when piped; otherwise,"
              + " once the program draws, it uses a window if it can and the terminal if not.")
  DisplayKind display = DisplayKind.AUTO;

  @Mixin MachineOptions machine = new MachineOptions();

  @Option(
      names = "--exit-status",
      description = "Exit with the result of main, or the argument of exit, modulo 256.")
  boolean exitStatus;

  @Option(
      names = "--stats",
      description = "End standard error with the registers, the instruction count and the speed.")
  boolean stats;

  /** Returns whether the run is checked, and C should be built for that. */
  public boolean isChecked() {
    return machine.isChecked();
  }

  void validate() {
    MachineOptions.checkMaxSteps(maxSteps);
    machine.validate();
    if (trace != null && screenshot != null && trace.normalize().equals(screenshot.normalize())) {
      throw new UsageException("--trace and --screenshot both name " + trace);
    }
  }

  /** Returns the files that a run will write. */
  List<Path> outputs() {
    List<Path> outputs = new ArrayList<>();
    if (trace != null) {
      outputs.add(trace);
    }
    if (screenshot != null) {
      outputs.add(screenshot);
    }
    return outputs;
  }
}
