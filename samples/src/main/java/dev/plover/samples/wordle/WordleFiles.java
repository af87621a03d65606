package dev.plover.samples.wordle;

import dev.plover.api.Source;
import dev.plover.api.lc4.IncludeResolver;
import dev.plover.lc4.Lc4;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The game's sources, which come in the jar. */
public final class WordleFiles {
  private static final List<String> HEADERS = List.of("alpha_sprites.h", "dict.h");
  private static final List<String> FROM_LIBRARY = List.of("lc4libc.h", "libc.asm", "os.asm");

  private WordleFiles() {}

  /** Returns Wordle.c. */
  public static Source game() {
    return read("Wordle.c");
  }

  /** Returns a resolver of the game's own headers. */
  public static IncludeResolver headers() {
    return (name, angled, includer) ->
        HEADERS.contains(name) ? Optional.of(read(name)) : Optional.empty();
  }

  /** Returns all that it takes to build and load the game as the homework does. */
  static List<Source> all() {
    List<Source> files = new ArrayList<>(List.of(game(), read("WordleScript.txt")));
    HEADERS.forEach(name -> files.add(read(name)));
    Lc4.library().stream().filter(file -> FROM_LIBRARY.contains(file.name())).forEach(files::add);
    return files;
  }

  static Source read(String name) {
    try (InputStream in = WordleFiles.class.getResourceAsStream(name)) {
      if (in == null) {
        throw new IllegalStateException("the jar has lost its " + name);
      }
      return Source.decode(name, in.readAllBytes());
    } catch (IOException e) {
      throw new IllegalStateException("cannot read " + name + " from the jar", e);
    }
  }
}
