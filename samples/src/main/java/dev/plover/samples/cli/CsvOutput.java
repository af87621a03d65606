package dev.plover.samples.cli;

import com.google.common.base.Ascii;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The target of a {@code --csv [FILE]} option: a file, or standard output if none is named. */
public final class CsvOutput {
  /** The option's value when it is given alone. */
  public static final String STANDARD_OUTPUT = "-";

  private CsvOutput() {}

  public static boolean isStandardOutput(@Nullable Path target) {
    return target != null && target.toString().equals(STANDARD_OUTPUT);
  }

  /** In {@code --csv *.txt} the first input would be taken as the target, and lost. */
  public static void checkName(@Nullable Path target) {
    if (target != null
        && !isStandardOutput(target)
        && !target.startsWith("/dev")
        && !Ascii.toLowerCase(target.toString()).endsWith(".csv")) {
      throw new UsageException(
          "--csv would write to "
              + target
              + "; name a .csv file, or put --csv last to print the rows");
    }
  }

  public static void write(Host host, Path target, List<? extends List<?>> rows) {
    if (isStandardOutput(target)) {
      host.out().print(CsvFile.of(rows));
    } else {
      host.files().write(target, CsvFile.of(rows));
    }
  }
}
