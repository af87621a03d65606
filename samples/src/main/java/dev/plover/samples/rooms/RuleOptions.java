package dev.plover.samples.rooms;

import dev.plover.samples.cli.UsageException;
import picocli.CommandLine.Option;

/** The size of a room set, which {@code build} makes and {@code check} demands. */
final class RuleOptions {
  @Option(names = "--rooms", paramLabel = "N", description = "The number of rooms (default: 7).")
  int rooms = 7;

  @Option(
      names = "--links",
      paramLabel = "MIN-MAX",
      description = "The links of each room: a range, or one number (default: 3-6).")
  String links = "3-6";

  int minLinks() {
    int dash = links.indexOf('-');
    return number(dash < 0 ? links : links.substring(0, dash));
  }

  int maxLinks() {
    return number(links.substring(links.indexOf('-') + 1));
  }

  private int number(String text) {
    try {
      return Integer.parseInt(text.strip());
    } catch (NumberFormatException e) {
      throw new UsageException("--links takes a range such as 3-6, but got '" + links + "'");
    }
  }
}
