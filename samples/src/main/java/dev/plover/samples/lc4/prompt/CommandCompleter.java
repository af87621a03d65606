package dev.plover.samples.lc4.prompt;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.plover.api.support.text.VisibleText;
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
import java.util.function.Function;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;

/** Completes the simulator's own words, and the names of the files that a command reads. */
public final class CommandCompleter implements Completer {
  /** The suffix that each command adds to the name that it is given. */
  private static final Map<String, String> SUFFIXES =
      Map.of("as", ".asm", "ld", ".obj", "load", ".obj", "script", "", "input", "", "loadhex", "");

  private final Function<String, List<String>> simulatorWords;
  private final Workspace files;

  public CommandCompleter(Function<String, List<String>> simulatorWords, Workspace files) {
    this.simulatorWords = simulatorWords;
    this.files = files;
  }

  @Override
  public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
    for (String word : candidates(line.line().substring(0, line.cursor()))) {
      boolean whole = !word.endsWith("/");
      candidates.add(new Candidate(word, VisibleText.of(word), null, null, null, null, whole));
    }
  }

  /** Returns what could take the place of the last word of a line. A folder ends with a slash. */
  public List<String> candidates(String line) {
    List<String> words = Splitter.on(CharMatcher.whitespace()).splitToList(line.stripLeading());
    String suffix = words.size() == 1 ? null : SUFFIXES.get(words.get(0).toLowerCase(Locale.ROOT));
    return suffix == null
        ? simulatorWords.apply(line)
        : namesBeside(words.get(words.size() - 1), suffix);
  }

  private List<String> namesBeside(String begun, String suffix) {
    String folder = begun.substring(0, begun.lastIndexOf('/') + 1);
    List<String> names = new ArrayList<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(files.resolve(Path.of(folder)))) {
      for (Path entry : entries) {
        String name = folder + entry.getFileName();
        if (!name.regionMatches(/* ignoreCase= */ true, 0, begun, 0, begun.length())) {
          continue;
        }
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
