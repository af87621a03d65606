package dev.plover.samples.cli;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * A file that appears whole on {@link #commit}, or not at all. Until then its bytes go to a hidden
 * file beside it. Every failure is an {@link dev.plover.api.InvalidInputException}.
 */
public final class PendingFile extends OutputStream {
  private static final int BUFFER_BYTES = 1 << 16;

  private final Path name;
  private final Path target;
  private final @Nullable Path draft;
  private final OutputStream out;

  PendingFile(Path name, Path location) {
    this.name = name;
    try {
      boolean exists = Files.exists(location);
      if (exists && (location.startsWith("/dev/fd") || isStream(location))) {
        target = location;
        draft = null;
        out = new BufferedOutputStream(Files.newOutputStream(target, APPEND), BUFFER_BYTES);
        return;
      }
      if (exists && !Files.isWritable(location)) {
        throw new AccessDeniedException(name.toString());
      }
      // Writing through a symbolic link must not replace the link.
      target = exists ? location.toRealPath() : location;
      String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
      draft = target.resolveSibling(".plover-" + unique + ".tmp");
      // Covers Ctrl-C and a plain kill, which skip close().
      draft.toFile().deleteOnExit();
      out = new BufferedOutputStream(Files.newOutputStream(draft, CREATE_NEW), BUFFER_BYTES);
    } catch (IOException e) {
      throw FileErrors.cannot("write", name, e);
    }
  }

  /** A device or pipe has no old content to keep, and must never be renamed over. */
  private static boolean isStream(Path location) {
    return !Files.isRegularFile(location)
        || location.equals(Path.of("/dev/stdout"))
        || location.equals(Path.of("/dev/stderr"));
  }

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b});
  }

  @Override
  public void write(byte[] bytes) {
    write(bytes, 0, bytes.length);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    try {
      out.write(bytes, offset, length);
    } catch (IOException e) {
      throw FileErrors.cannot("write", name, e);
    }
  }

  /** Puts the file in place, replacing any old one but keeping its permissions. */
  public void commit() {
    try {
      out.close();
      if (draft != null) {
        PosixFileAttributeView view =
            Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        if (view != null && Files.exists(target)) {
          view.setPermissions(Files.getPosixFilePermissions(target));
        }
        Files.move(draft, target, ATOMIC_MOVE);
      }
    } catch (IOException e) {
      throw FileErrors.cannot("write", name, e);
    }
  }

  /** Abandons the file, unless it was committed. */
  @Override
  public void close() {
    try (out) {
      if (draft != null) {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw FileErrors.cannot("write", name, e);
    }
  }
}
