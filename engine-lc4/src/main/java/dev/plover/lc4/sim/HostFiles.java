package dev.plover.lc4.sim;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.Frame;
import dev.plover.api.lc4.SimulatorFiles;
import dev.plover.api.support.Limits;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;

/** The host's files, with each failure turned into the reply that the command gives for it. */
final class HostFiles {
  private final SimulatorFiles files;

  HostFiles(SimulatorFiles files) {
    this.files = files;
  }

  Optional<byte[]> read(String name) {
    try {
      return files.read(name);
    } catch (IOException | InvalidInputException e) {
      throw failure("Error opening or reading file: " + name, name, e);
    }
  }

  Optional<Source> readSource(String name) {
    Optional<Source> source = read(name).map(bytes -> Source.decode(name, bytes));
    source.ifPresent(Limits::checkLength);
    return source;
  }

  OutputStream create(String name) {
    try {
      return files.create(name);
    } catch (IOException | InvalidInputException e) {
      throw failure("Error opening file: " + name, name, e);
    }
  }

  void write(String name, byte[] bytes) {
    try (OutputStream out = create(name)) {
      out.write(bytes);
    } catch (IOException | InvalidInputException e) {
      throw cannotWrite(name, e);
    }
  }

  void writePicture(String name, Frame frame) {
    try {
      files.writePicture(name, frame);
    } catch (IOException | InvalidInputException e) {
      throw cannotWrite(name, e);
    }
  }

  static CommandException cannotWrite(String name, Exception cause) {
    return failure("Error writing file: " + name, name, cause);
  }

  private static CommandException failure(String reply, String name, Exception cause) {
    return new CommandException(reply, name + ": " + CommandException.reason(cause));
  }
}
