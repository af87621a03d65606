package dev.plover.api.lc4;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;

/**
 * The files that a simulator's commands name. Names arrive as they were typed, so a host that runs
 * scripts it does not trust must confine them. An {@link IOException} or {@link
 * dev.plover.api.InvalidInputException} from a method here, or from a stream that it returned,
 * fails the one command.
 */
public interface SimulatorFiles {
  /** Returns the bytes of a file, or nothing if there is no such file. */
  Optional<byte[]> read(String name) throws IOException;

  /**
   * Starts a file, which replaces any of that name. The simulator closes the stream when the file
   * is complete. It also flushes a trace whenever a run stops, so that it can be read meanwhile.
   */
  OutputStream create(String name) throws IOException;

  /** Saves a picture for the {@code screenshot} command. By default this fails. */
  default void writePicture(String name, Frame frame) throws IOException {
    throw new IOException("this host cannot save pictures");
  }
}
