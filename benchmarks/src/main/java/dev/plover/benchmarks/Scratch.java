package dev.plover.benchmarks;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A temporary folder that is deleted on closing. */
public record Scratch(Path folder) implements AutoCloseable {
  public Scratch() throws IOException {
    this(Files.createTempDirectory("plover-benchmark"));
  }

  @Override
  public void close() throws IOException {
    MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
  }
}
