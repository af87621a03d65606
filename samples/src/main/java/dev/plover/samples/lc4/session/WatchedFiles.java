package dev.plover.samples.lc4.session;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Tells which of a build's inputs have changed since it read them. It compares times and sizes,
 * which works on network file systems too, and with editors that save by renaming.
 */
final class WatchedFiles {
  private record Stamp(FileTime modified, long size) {}

  private static final Stamp ABSENT = new Stamp(FileTime.fromMillis(0), -1);
  private static final Stamp OUT_OF_DATE = new Stamp(FileTime.fromMillis(0), -2);

  private final Map<Path, Stamp> inputs = new LinkedHashMap<>();
  private final Set<Path> outputs = new HashSet<>();

  void clear() {
    inputs.clear();
    outputs.clear();
  }

  /** Watches a file from its first reading on. */
  void addInput(Path file) {
    inputs.computeIfAbsent(file.normalize(), WatchedFiles::stampOf);
  }

  /** Counts a file as changed already. */
  void addChanged(Path file) {
    inputs.put(file.normalize(), OUT_OF_DATE);
  }

  /** Leaves out a file that the build itself writes. */
  void addOutput(Path file) {
    outputs.add(file.normalize());
  }

  /** Returns the names, without their folders, of the inputs that have changed. */
  List<String> changed() {
    return inputs.entrySet().stream()
        .filter(input -> !outputs.contains(input.getKey()))
        .filter(input -> !stampOf(input.getKey()).equals(input.getValue()))
        .map(input -> String.valueOf(input.getKey().getFileName()))
        .toList();
  }

  private static Stamp stampOf(Path file) {
    try {
      BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
      return attributes.isRegularFile()
          ? new Stamp(attributes.lastModifiedTime(), attributes.size())
          : ABSENT;
    } catch (IOException unreadable) {
      return ABSENT;
    }
  }
}
