package dev.plover.samples.lc4.driver;

import dev.plover.api.lc4.Frame;
import dev.plover.api.lc4.SimulatorFiles;
import dev.plover.samples.cli.FileErrors;
import dev.plover.samples.cli.Workspace;
import dev.plover.samples.lc4.display.FrameImages;
import dev.plover.samples.lc4.toolchain.FileNames;
import dev.plover.samples.lc4.toolchain.ProgramFiles;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;

/** The files that a simulator's commands name, as seen from the working directory. */
public final class SimFiles implements SimulatorFiles {
  private final Workspace files;

  public SimFiles(Workspace files) {
    this.files = files;
  }

  @Override
  public Optional<byte[]> read(String name) {
    Path path = Workspace.pathOf(name);
    if (Files.notExists(files.resolve(path))) {
      return Optional.empty();
    }
    return Optional.of(
        FileNames.hasExtension(path, ".obj")
            ? files.readBytes(path, ProgramFiles.OBJECT_LIMIT_MIB)
            : files.readBytes(path));
  }

  @Override
  public OutputStream create(String name) {
    Path path = Workspace.pathOf(name);
    Path location = files.resolve(path);
    if (Files.notExists(location) || Files.isRegularFile(location)) {
      return new FlushableFile(files.create(path), location);
    }
    // A pipe must stay open between flushes, or its reader would take the first for the end.
    try {
      return new BufferedOutputStream(Files.newOutputStream(location, StandardOpenOption.APPEND));
    } catch (IOException e) {
      throw FileErrors.cannot("write", path, e);
    }
  }

  @Override
  public void writePicture(String name, Frame frame) {
    files.write(Workspace.pathOf(name), FrameImages.toPng(frame));
  }
}
