package dev.plover.samples.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Snapshot;
import dev.plover.api.support.CommonCode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The files that games are saved in. Every failure is an {@link InvalidInputException}. */
public final class SaveFiles {
  private static final int LIMIT_MIB = 16;

  /** How {@link Snapshot#toBytes} starts. */
  private static final String MARK = "PLVR";

  private final Workspace files;

  public SaveFiles(Host host) {
    files = host.files();
  }

  /** Returns the file that a player named at a prompt, in double quotes or without. */
  public static Path named(String typed) {
    boolean quoted = typed.length() > 2 && typed.startsWith("\"") && typed.endsWith("\"");
    return Workspace.pathOf(quoted ? typed.substring(1, typed.length() - 1) : typed);
  }

  public Snapshot read(Path file) {
    return Snapshot.fromBytes(file.toString(), files.readBytes(file, LIMIT_MIB));
  }

  /** Replaces only an earlier save: the game's own files are one slip of the fingers away. */
  public void write(Path file, Snapshot snapshot) {
    byte[] bytes = snapshot.toBytes();
    if (bytes.length > LIMIT_MIB << 20) {
      throw CommonCode.TOO_LARGE.exception(
          file.toString(), "the save would be over the limit of " + LIMIT_MIB + " MiB");
    } else if (holdsSomethingElse(file)) {
      throw FileCode.WOULD_OVERWRITE.exception(
          file.toString(), "this file exists and is not a save; choose another name");
    }
    files.write(file, bytes);
  }

  private boolean holdsSomethingElse(Path file) {
    if (!Files.isRegularFile(files.resolve(file))) {
      return false;
    }
    try (InputStream in = Files.newInputStream(files.resolve(file))) {
      return !MARK.startsWith(new String(in.readNBytes(MARK.length()), US_ASCII));
    } catch (IOException e) {
      throw FileErrors.cannot("read", file, e);
    }
  }
}
