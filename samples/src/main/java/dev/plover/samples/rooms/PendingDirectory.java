package dev.plover.samples.rooms;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.samples.cli.FileErrors;
import dev.plover.samples.cli.Workspace;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A directory that appears whole on {@link #commit}, or not at all. Until then its files go to a
 * hidden directory, whose name no game takes for a set of rooms.
 */
final class PendingDirectory implements AutoCloseable {
  private final Path parentAsTyped;
  private final Path draft;
  private final Thread onKill = new Thread(this::discardOnKill, "discard rooms");
  private boolean killed;

  PendingDirectory(Workspace files, Path parent) {
    parentAsTyped = parent.toString().isEmpty() ? Path.of(".") : parent;
    Path location = files.resolve(parent);
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    draft = location.resolve(".plover-" + unique + ".tmp");
    try {
      Files.createDirectories(draft);
    } catch (IOException e) {
      throw cannotWrite(e);
    }
    Runtime.getRuntime().addShutdownHook(onKill);
  }

  synchronized void write(Source file) {
    awaitExitIfKilled();
    try {
      Files.write(draft.resolve(file.name()), file.text().getBytes(UTF_8), CREATE_NEW);
    } catch (IOException e) {
      throw cannotWrite(e);
    }
  }

  /**
   * Gives the directory its name, which ends in the first free number from the one given. Process
   * ids are reused, in a container on every run, and an earlier set must not be lost to that.
   */
  synchronized void commit(String stem, long firstNumber) {
    awaitExitIfKilled();
    long number = firstNumber;
    while (Files.exists(draft.resolveSibling(stem + number), NOFOLLOW_LINKS)) {
      number++;
    }
    try {
      Files.move(draft, draft.resolveSibling(stem + number), ATOMIC_MOVE);
    } catch (IOException e) {
      throw cannotWrite(e);
    }
  }

  /** Abandons the directory, unless it was committed. */
  @Override
  public synchronized void close() {
    try {
      Runtime.getRuntime().removeShutdownHook(onKill);
    } catch (IllegalStateException alreadyExiting) {
      return;
    }
    discard();
  }

  private synchronized void discardOnKill() {
    killed = true;
    discard();
  }

  /**
   * The writing thread runs on during a shutdown, and would report the draft's loss as an error.
   */
  private void awaitExitIfKilled() {
    try {
      while (killed) {
        wait();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void discard() {
    if (Files.notExists(draft)) {
      return;
    }
    try {
      try (DirectoryStream<Path> files = Files.newDirectoryStream(draft)) {
        for (Path file : files) {
          Files.delete(file);
        }
      }
      Files.delete(draft);
    } catch (IOException e) {
      throw FileErrors.cannot("remove", draft, e);
    }
  }

  private InvalidInputException cannotWrite(IOException cause) {
    return FileErrors.cannot("write the rooms in", parentAsTyped, cause);
  }
}
