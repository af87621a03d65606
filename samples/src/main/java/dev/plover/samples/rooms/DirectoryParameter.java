package dev.plover.samples.rooms;

import dev.plover.api.rooms.RoomGraph;
import dev.plover.samples.cli.Host;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** The room directory that a command works on: the one named, or else the newest here. */
final class DirectoryParameter {
  static final String INFIX = ".rooms.";

  @Parameters(
      arity = "0..1",
      paramLabel = "DIR",
      description = "The directory of room files (default: the newest *.rooms.* here).")
  @Nullable Path directory;

  RoomGraph read(Host host) {
    return RoomDirectories.read(
        host, directory == null ? RoomDirectories.newest(host.files()) : directory);
  }
}
