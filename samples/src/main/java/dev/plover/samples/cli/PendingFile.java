package dev.plover.samples.cli;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * A file that appears whole on {@link #commit}, or not at all. Until then its bytes go to a hidden
 * file beside it. Every failure is an {@link dev.plover.api.InvalidInputException}.
 */
public final class PendingFile extends OutputStream {
  private static final int BUFFER_BYTES = 1 << 16;
  private static final int MAX_LINKS = 40;

  private final Path name;
  private final Path target;
  private final @Nullable Path draft;
  private final OutputStream out;

  PendingFile(Path name, Path location) {
    this.name = name;
    try {
      target = followLinks(location);
      boolean exists = Files.exists(target);
      // A device, pipe or open descriptor has no old content to keep, and must not be renamed over.
      if (exists && (isDescriptor(target) || !Files.isRegularFile(target))) {
        draft = null;
        out = new BufferedOutputStream(Files.newOutputStream(target, APPEND), BUFFER_BYTES);
        return;
      }
      if (exists && !Files.isWritable(target)) {
        throw new AccessDeniedException(name.toString());
      }
      String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
      draft = target.resolveSibling(".plover-" + unique + ".tmp");
      // Covers Ctrl-C and a plain kill, which skip close().
      draft.toFile().deleteOnExit();
      out = new BufferedOutputStream(open(draft, exists && isPosix(target)), BUFFER_BYTES);
    } catch (IOException e) {
      throw FileErrors.cannot("write", name, e);
    }
  }

  /** Returns the file that a path leads to, which need not exist, so that no link is replaced. */
  private static Path followLinks(Path location) throws IOException {
    Path path = location;
    for (int links = 0; Files.isSymbolicLink(path) && !isDescriptor(path); links++) {
      if (links == MAX_LINKS) {
        throw new FileSystemException(
            location.toString(), null, "too many levels of symbolic links");
      }
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    return path;
  }

  /** Returns whether a path names an open file by number, as {@code /dev/stdout} links to. */
  private static boolean isDescriptor(Path path) throws IOException {
    Path folder = path.getParent();
    return folder != null && folder.toRealPath().toString().matches("/dev/fd|/proc/.*/fd");
  }

  private static boolean isPosix(Path path) {
    return path.getFileSystem().supportedFileAttributeViews().contains("posix");
  }

  /** The draft of a file that may be private is itself private from its first moment. */
  private static OutputStream open(Path draft, boolean ownerOnly) throws IOException {
    FileAttribute<?>[] attributes =
        ownerOnly
            ? new FileAttribute<?>[] {
              PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"))
            }
            : new FileAttribute<?>[0];
    return Channels.newOutputStream(
        Files.newByteChannel(draft, Set.of(CREATE_NEW, WRITE), attributes));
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

  /** Puts the file in place, replacing any old one but keeping its owner and permissions. */
  public void commit() {
    try {
      out.close();
      if (draft != null) {
        if (isPosix(target) && Files.exists(target)) {
          copyOwnership(target, draft);
        }
        Files.move(draft, target, ATOMIC_MOVE);
      }
    } catch (IOException e) {
      throw FileErrors.cannot("write", name, e);
    }
  }

  private static void copyOwnership(Path from, Path to) throws IOException {
    PosixFileAttributes old = Files.readAttributes(from, PosixFileAttributes.class);
    PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
    try {
      view.setGroup(old.group());
      view.setOwner(old.owner());
    } catch (FileSystemException notPermitted) {
      // Only root may give a file away, and only a member may choose its group.
    }
    view.setPermissions(old.permissions());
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
