package dev.plover.samples.lc4.session;

import dev.plover.api.Source;
import dev.plover.api.lc4.Lc4Simulator;
import dev.plover.api.lc4.ProgramFile;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The source files that the window shows, each as it was when its program was loaded. */
final class OpenSources {
  private final Map<String, Source> open = new LinkedHashMap<>();

  /** Opens a file unless it is open, and returns whether it could be read. */
  boolean open(Lc4Simulator simulator, String file) {
    return open.computeIfAbsent(file, name -> simulator.source(name).orElse(null)) != null;
  }

  /** Returns the name of the open file of which a link in a sentence has only the last word. */
  String fullName(String file) {
    return open.containsKey(file)
        ? file
        : open.keySet().stream().filter(name -> name.endsWith(" " + file)).findFirst().orElse(file);
  }

  void closeAll() {
    open.clear();
  }

  Optional<Source> get(String file) {
    return Optional.ofNullable(open.get(file));
  }

  /** Returns the open files, with C first. */
  List<Source> list() {
    return open.values().stream()
        .sorted(
            Comparator.comparing(
                source -> ProgramFile.Kind.of(source.name()) != ProgramFile.Kind.C))
        .toList();
  }
}
