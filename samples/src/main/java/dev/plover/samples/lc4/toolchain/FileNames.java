package dev.plover.samples.lc4.toolchain;

import dev.plover.samples.cli.FileErrors;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Questions about the files named on a command line. */
public final class FileNames {
  private FileNames() {}

  /** Ignores letter case, as the file systems that most students use do. */
  public static boolean hasExtension(Path file, String extension) {
    String name = file.toString();
    int start = name.length() - extension.length();
    return name.regionMatches(/* ignoreCase= */ true, start, extension, 0, extension.length());
  }

  /** Refuses an output that is one of the inputs, under whatever name. */
  public static void refuseToOverwrite(Host host, Path output, List<Path> inputs) {
    Path target = host.files().resolve(output);
    if (!Files.isRegularFile(target)) {
      return;
    }
    for (Path input : inputs) {
      try {
        if (Files.isSameFile(target, host.files().resolve(input))) {
          throw new UsageException(output + " is also an input; name another file to write");
        }
      } catch (IOException e) {
        throw FileErrors.cannot("read", input, e);
      }
    }
  }
}
