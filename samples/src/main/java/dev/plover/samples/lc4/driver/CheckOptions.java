package dev.plover.samples.lc4.driver;

import static java.util.stream.Collectors.joining;

import dev.plover.api.lc4.Finding;
import dev.plover.samples.cli.UsageException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Option;

/** The options that say which mistakes stop a run: a picocli mixin. */
final class CheckOptions {
  @Option(
      names = "--check",
      description =
          "Stop at the first mistake, such as a value never set, an overrun array or a lost R7,"
              + " and name its line.")
  boolean check;

  @Option(
      names = "--no-check",
      paramLabel = "KIND",
      split = ",",
      description =
          "With --check, allow this kind of mistake. A report gives its kind in brackets.")
  List<String> allowed = new ArrayList<>();

  /** Returns the kinds to look for, or refuses options that make no sense. */
  Set<Finding.Kind> kinds() {
    if (!check) {
      if (!allowed.isEmpty()) {
        throw new UsageException("--no-check leaves one kind out of --check; give that too");
      }
      return Set.of();
    }
    Set<Finding.Kind> kinds = EnumSet.allOf(Finding.Kind.class);
    allowed.forEach(id -> kinds.remove(kindNamed(id)));
    return kinds;
  }

  private static Finding.Kind kindNamed(String id) {
    for (Finding.Kind kind : Finding.Kind.values()) {
      if (kind.id().equalsIgnoreCase(id)) {
        return kind;
      }
    }
    String ids = Arrays.stream(Finding.Kind.values()).map(Finding.Kind::id).collect(joining(", "));
    throw new UsageException("--no-check: there is no kind '" + id + "'; the kinds are " + ids);
  }
}
