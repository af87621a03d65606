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

/** Finds and reads directories of room files. */
public final class RoomDirectories {
  private RoomDirectories() {}

  /** Reads the rooms of a directory. Their warnings are the caller's to show. */
  public static RoomGraph read(Host host, Path directory) {
    return readWith(host, directory, Rooms::read);
  }

  /** Hands a directory's name and its files to a reader. */
  static <T> T readWith(Host host, Path directory, BiFunction<String, List<Source>, T> reader) {
    try (Progress progress = new Progress(host, "Reading")) {
      return reader.apply(directory.toString(), DirectoryListing.of(host, directory, progress));
    }
  }

  /** Returns the room directory here that was modified last. */
  static Path newest(Workspace files) {
    Path here = Path.of(".");
    Path newest = null;
    FileTime newestTime = FileTime.fromMillis(Long.MIN_VALUE);
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(files.resolve(here))) {
      for (Path entry : entries) {
        Path name = entry.getFileName();
        if (name.toString().contains(DirectoryParameter.INFIX) && Files.isDirectory(entry)) {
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
