package dev.plover.lc4.sim;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plover.api.lc4.SimulatorFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Files in a map. What is written appears when it is flushed or closed. */
public class MemoryFiles implements SimulatorFiles {
  private final Map<String, byte[]> files = new HashMap<>();

  public static MemoryFiles copyOf(Path directory) throws IOException {
    MemoryFiles copy = new MemoryFiles();
    try (Stream<Path> paths = Files.list(directory)) {
      for (Path path : paths.toList()) {
        copy.with(path.getFileName().toString(), Files.readAllBytes(path));
      }
    }
    return copy;
  }

  public MemoryFiles with(String name, String text) {
    return with(name, text.getBytes(UTF_8));
  }

  public MemoryFiles with(String name, byte[] bytes) {
    files.put(name, bytes);
    return this;
  }

  /** Returns a file's text, or "" if there is no such file. */
  public String text(String name) {
    return new String(files.getOrDefault(name, new byte[0]), UTF_8);
  }

  @Override
  public Optional<byte[]> read(String name) {
    return Optional.ofNullable(files.get(name));
  }

  @Override
  public OutputStream create(String name) throws IOException {
    return new ByteArrayOutputStream() {
      @Override
      public void flush() {
        files.put(name, toByteArray());
      }

      @Override
      public void close() {
        flush();
      }
    };
  }
}
