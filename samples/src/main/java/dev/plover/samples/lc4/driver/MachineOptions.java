package dev.plover.samples.lc4.driver;

import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Lc4Machine.Backend;
import dev.plover.lc4.Lc4;
import dev.plover.samples.cli.UsageException;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that describe the machine itself: a picocli mixin. */
public final class MachineOptions {
  @Option(
      names = "--mips",
      paramLabel = "N",
      description = "Run at most N million instructions a second. PennSim runs about 5.")
  @Nullable Double mips;

  @Option(
      names = "--engine",
      paramLabel = "KIND",
      description = "jit (the default) or interpreter.")
  Backend engine = Backend.JIT;

  @Option(names = "--unsigned-div", description = "Make DIV unsigned, as in PennSim 1.4.2.")
  boolean unsignedDivision;

  @Option(
      names = {"-d", "--double-buffer"},
      description = "Change the screen only when the program asks, as PennSim's -d does.")
  boolean doubleBuffered;

  @Mixin CheckOptions checks = new CheckOptions();

  private boolean checksSuspended;

  public void validate() {
    checks.kinds();
    if (mips != null && !(mips >= 1e-6 && mips < Double.POSITIVE_INFINITY)) {
      throw new UsageException("--mips must be at least 0.000001, but is " + mips);
    }
  }

  public static void checkMaxSteps(long maxSteps) {
    if (maxSteps < 0) {
      throw new UsageException("--max-steps must be 0 or more, but is " + maxSteps);
    }
  }

  /** Returns the speed limit in millions of instructions a second, or 0 for none. */
  public double speedLimit() {
    return mips == null ? 0 : mips;
  }

  /** Returns whether runs are checked, and C should be built for that. */
  public boolean isChecked() {
    return checks.check && !checksSuspended;
  }

  /** Turns {@code --check} on or off for the machines built from now on. */
  public void setChecked(boolean checked) {
    checks.check |= checked;
    checksSuspended = !checked;
  }

  /** Returns whether the program may go outside its variables on purpose. */
  public boolean allowsOverruns() {
    return checks.check && !checks.kinds().contains(Finding.Kind.OUT_OF_BOUNDS);
  }

  public Lc4Machine.Builder builder() {
    return Lc4.machine()
        .backend(engine)
        .translateOn(new TranslatorThread())
        .checks(isChecked() ? checks.kinds() : Set.of())
        .unsignedDivision(unsignedDivision)
        .doubleBuffered(doubleBuffered);
  }
}
