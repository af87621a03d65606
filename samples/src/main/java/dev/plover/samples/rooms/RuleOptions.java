package dev.plover.samples.rooms;

import dev.plover.samples.cli.UsageException;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The size of a room set, which {@code build} makes and {@code check} demands. */
final class RuleOptions {
  @Option(names = "--rooms", paramLabel = "N", description = "The number of rooms (default: 7).")
  int rooms = 7;

  @Option(
      names = "--links",
      paramLabel = "MIN-MAX",
      description =
          "The links of each room: a range, or one number (default: 3-6, or 1-4 on a grid).")
  @Nullable String links;

  /** Hands the least and the most links to a builder, if they were given. */
  void ifLinksGiven(BiConsumer<Integer, Integer> builder) {
    if (links != null) {
      int dash = links.indexOf('-');
      builder.accept(
          number(dash < 0 ? links : links.substring(0, dash)), number(links.substring(dash + 1)));
    }
  }

  private int number(String text) {
    try {
      return Integer.parseInt(text.strip());
    } catch (NumberFormatException e) {
      throw new UsageException("--links takes a range such as 3-6, but got '" + links + "'");
    }
  }
}
