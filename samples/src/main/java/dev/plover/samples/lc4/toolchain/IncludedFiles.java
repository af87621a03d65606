package dev.plover.samples.lc4.toolchain;

import dev.plover.api.Source;
import dev.plover.api.lc4.IncludeResolver;
import dev.plover.samples.cli.Workspace;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds included files: a quoted name beside the file that names it, and then in the -I folders.
 */
final class IncludedFiles implements IncludeResolver {
  private final Workspace files;
  private final List<Path> folders;
  private final Map<Path, Source> read = new HashMap<>();

  IncludedFiles(Workspace files, List<Path> folders) {
    this.files = files;
    this.folders = folders;
  }

  @Override
  public Optional<Source> resolve(String name, boolean angled, Source includer) {
    List<Path> candidates = new ArrayList<>();
    try {
      String portable = name.replace('\\', '/');
      if (!angled) {
        candidates.add(Path.of(includer.name()).resolveSibling(portable));
      }
      for (Path folder : folders) {
        candidates.add(folder.resolve(portable));
      }
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
    for (Path candidate : candidates) {
      if (Files.isRegularFile(files.resolve(candidate))) {
        return Optional.of(read(candidate));
      }
    }
    return Optional.empty();
  }

  /**
   * A file that is reached by two paths keeps its first name, which is how #pragma once knows it.
   */
  private Source read(Path path) {
    Path key = files.resolve(path).normalize();
    Source source = read.get(key);
    if (source == null) {
      source = files.readSource(path);
      read.put(key, source);
    }
    return source;
  }
}
