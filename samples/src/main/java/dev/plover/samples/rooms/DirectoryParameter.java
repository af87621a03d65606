package dev.plover.samples.rooms;

import dev.plover.api.Source;
import dev.plover.api.rooms.RoomGraph;
import dev.plover.rooms.Rooms;
import dev.plover.samples.cli.FileCode;
import dev.plover.samples.cli.FileErrors;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.Progress;
import dev.plover.samples.cli.Workspace;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.function.BiFunction;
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
    return readWith(host, Rooms::read);
  }

  /** Hands the directory's name and its files to a reader. */
  <T> T readWith(Host host, BiFunction<String, List<Source>, T> reader) {
    Path path = path(host);
    try (Progress progress = new Progress(host, "Reading")) {
      return reader.apply(path.toString(), DirectoryListing.of(host, path, progress));
    }
  }

  Path path(Host host) {
    if (directory == null) {
      directory = newest(host.files());
    }
    return directory;
  }

  private static Path newest(Workspace files) {
    Path here = Path.of(".");
    Path newest = null;
    FileTime newestTime = FileTime.fromMillis(Long.MIN_VALUE);
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(files.resolve(here))) {
      for (Path entry : entries) {
        Path name = entry.getFileName();
        if (name.toString().contains(INFIX) && Files.isDirectory(entry)) {
          FileTime time = Files.getLastModifiedTime(entry);
          int order = time.compareTo(newestTime);
          if (newest == null || order > 0 || (order == 0 && name.compareTo(newest) > 0)) {
            newest = name;
            newestTime = time;
          }
        }
      }
    } catch (IOException e) {
      throw FileErrors.cannot("list", here, e);
    }
    if (newest == null) {
      throw FileCode.FILE_ACCESS.exception(
          here.toString(),
          "there is no *.rooms.* directory here; name one, or run 'plover rooms build' first");
    }
    return newest;
  }
}
