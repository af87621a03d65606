package dev.plover.samples.maze;

import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.Progress;
import java.util.function.Supplier;

/** Shows {@link Progress} for one call, in case it takes long. */
final class LongRun {
  private LongRun() {}

  static <T> T of(Host host, String activity, Supplier<T> work) {
    Progress progress = new Progress(host, activity);
    try (progress) {
      return work.get();
    }
  }
}
