package dev.plover.samples.rooms;

import static java.util.Objects.requireNonNull;

import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.Source;
import dev.plover.api.support.CommonCode;
import dev.plover.api.support.DiagnosticCode;
import dev.plover.samples.cli.FileCode;
import dev.plover.samples.cli.FileErrors;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.Progress;
import dev.plover.samples.cli.Workspace;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A directory's visible files and files of places, in name order, each read only when it is asked
 * for.
 */
final class DirectoryListing extends AbstractList<Source> {
  private static final int FILE_LIMIT_MIB = 16;

  private static final Pattern PLACES = Pattern.compile("\\.places(-\\d+)?");

  private final Workspace files;
  private final Path directory;
  private final List<Path> names;
  private final Progress progress;

  private DirectoryListing(Workspace files, Path directory, List<Path> names, Progress progress) {
    this.files = files;
    this.directory = directory;
    this.names = names;
    this.progress = progress;
  }

  static List<Source> of(Host host, Path directory, Progress progress) {
    List<Path> names = new ArrayList<>();
    try (DirectoryStream<Path> entries =
        Files.newDirectoryStream(host.files().resolve(directory))) {
      for (Path entry : entries) {
        Path name = entry.getFileName();
        boolean hidden =
            name.toString().startsWith(".") && !PLACES.matcher(name.toString()).matches();
        if (!hidden && isWanted(host, entry, directory.resolve(name))) {
          // A new Path, since the one just asked for its text now holds a second copy of it.
          names.add(entry.getFileName());
        }
      }
    } catch (DirectoryIteratorException e) {
      throw FileErrors.cannot("list", directory, requireNonNull(e.getCause()));
    } catch (IOException e) {
      throw FileErrors.cannot("list", directory, e);
    }
    Collections.sort(names);
    return new DirectoryListing(host.files(), directory, names, progress);
  }

  /** A core dump or a broken link among the rooms is no reason to refuse them. */
  private static boolean isWanted(Host host, Path entry, Path shown) throws IOException {
    DiagnosticCode code;
    String problem;
    try {
      BasicFileAttributes attributes = Files.readAttributes(entry, BasicFileAttributes.class);
      if (attributes.size() <= FILE_LIMIT_MIB << 20) {
        return attributes.isRegularFile();
      }
      code = CommonCode.TOO_LARGE;
      problem = "the file is over the limit of " + FILE_LIMIT_MIB + " MiB";
    } catch (NoSuchFileException e) {
      code = FileCode.FILE_ACCESS;
      problem = "this is a link to a file that is missing";
    }
    host.report(
        List.of(code.diagnostic(Severity.WARNING, shown.toString(), problem + " (ignored)")));
    return false;
  }

  @Override
  public Source get(int index) {
    progress.update((double) index / names.size());
    return files.readSource(directory.resolve(names.get(index)), FILE_LIMIT_MIB);
  }

  @Override
  public int size() {
    return names.size();
  }
}
