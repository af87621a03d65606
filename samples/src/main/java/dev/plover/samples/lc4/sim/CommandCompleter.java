package dev.plover.samples.lc4.sim;

import dev.plover.api.lc4.Lc4Simulator;
import dev.plover.samples.cli.Workspace;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;

/** Completes the simulator's own words, and the names of the files that a command reads. */
final class CommandCompleter implements Completer {
  /** The suffix that each command adds to the name that it is given. */
  private static final Map<String, String> SUFFIXES =
      Map.of("as", ".asm", "ld", ".obj", "load", ".obj", "script", "", "input", "", "loadhex", "");

  private final Lc4Simulator simulator;
  private final Workspace files;

  CommandCompleter(Lc4Simulator simulator, Workspace files) {
    this.simulator = simulator;
    this.files = files;
  }

  @Override
  public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
    String suffix =
        line.wordIndex() == 0 ? null : SUFFIXES.get(line.words().get(0).toLowerCase(Locale.ROOT));
    List<String> words =
        suffix == null
            ? simulator.completions(line.line().substring(0, line.cursor()))
            : namesBeside(line.word(), suffix);
    for (String word : words) {
      boolean whole = !word.endsWith("/");
      candidates.add(new Candidate(word, word, null, null, null, null, whole));
    }
  }

  private List<String> namesBeside(String begun, String suffix) {
    String folder = begun.substring(0, begun.lastIndexOf('/') + 1);
    List<String> names = new ArrayList<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(files.resolve(Path.of(folder)))) {
      for (Path entry : entries) {
        String name = folder + entry.getFileName();
        if (Files.isDirectory(entry)) {
          names.add(name + "/");
        } else if (name.endsWith(suffix)) {
          names.add(name.substring(0, name.length() - suffix.length()));
        }
      }
      return names;
    } catch (IOException | DirectoryIteratorException | InvalidPathException noSuchFolder) {
      return List.of();
    }
  }
}
