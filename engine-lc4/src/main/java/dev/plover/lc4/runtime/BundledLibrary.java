package dev.plover.lc4.runtime;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.plover.api.Source;
import dev.plover.api.lc4.IncludeResolver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The start-up code, the trap wrappers, the headers and the C library. */
public final class BundledLibrary {
  /** The one label among the {@link #routines} that is a word of data. */
  public static final String STACK_SAVER = "STACK_SAVER";

  private static final String ASSEMBLY = "libc.asm";

  private static final Splitter LINES = Splitter.on('\n');

  private static final List<String> HEADERS =
      List.of(
          "assert.h",
          "ctype.h",
          "errno.h",
          "inttypes.h",
          "lc4libc.h",
          "limits.h",
          "stdarg.h",
          "stdbool.h",
          "stddef.h",
          "stdint.h",
          "stdio.h",
          "stdlib.h",
          "string.h");

  private static final List<String> C_FILES =
      List.of(
          "assert.c",
          "ctype.c",
          "malloc.c",
          "printf.c",
          "scanf.c",
          "sort.c",
          "stdio.c",
          "stdlib.c",
          "string.c");

  /** libc.asm, cut before each line that starts with three semicolons. */
  private static final class AssemblyParts {
    static final Source START_UP;
    static final Map<String, Source> ROUTINES;

    static {
      Source whole = BundledFiles.read(ASSEMBLY);
      String text = whole.text();
      int start = endOfPart(text, 0);
      START_UP = Source.of(whole.name(), text.substring(0, start));
      Map<String, Source> routines = new LinkedHashMap<>();
      int linesBefore = CharMatcher.is('\n').countIn(START_UP.text());
      while (start < text.length()) {
        String part = text.substring(start, endOfPart(text, start));
        List<String> lines = LINES.splitToList(part);
        // The blank lines keep each instruction's line number true.
        routines.put(labelOf(lines), Source.of(whole.name(), "\n".repeat(linesBefore) + part));
        linesBefore += lines.size() - 1;
        start += part.length();
      }
      ROUTINES = Collections.unmodifiableMap(routines);
    }

    private static int endOfPart(String text, int start) {
      int newline = text.indexOf("\n;;;", start);
      return newline < 0 ? text.length() : newline + 1;
    }

    private static String labelOf(List<String> lines) {
      for (String line : lines) {
        if (startsWithName(line)) {
          return line.split(" ", -1)[0];
        }
      }
      throw new IllegalStateException("a part of " + ASSEMBLY + " has no label: " + lines.get(0));
    }
  }

  /**
   * Which file defines each function. Compiling them all to find out would cost more than most
   * programs do, so this goes by their layout: a definition starts its line.
   */
  private static final class FunctionIndex {
    static final Map<String, Source> FILES = index();

    private static Map<String, Source> index() {
      Map<String, Source> files = new LinkedHashMap<>();
      for (String name : C_FILES) {
        Source file = BundledFiles.read(name);
        for (String line : LINES.split(file.text())) {
          int end = line.indexOf('(');
          if (end > 0
              && startsWithName(line)
              && !line.startsWith("static ")
              && !line.startsWith("typedef ")) {
            int start = Math.max(line.lastIndexOf(' ', end), line.lastIndexOf('*', end)) + 1;
            files.put(line.substring(start, end), file);
          }
        }
      }
      return Collections.unmodifiableMap(files);
    }
  }

  private enum BundledHeaders implements IncludeResolver {
    INSTANCE;

    @Override
    public Optional<Source> resolve(String name, boolean angled, Source includer) {
      return HEADERS.contains(name) ? Optional.of(BundledFiles.read(name)) : Optional.empty();
    }
  }

  private BundledLibrary() {}

  public static IncludeResolver headers() {
    return BundledHeaders.INSTANCE;
  }

  /** Returns the code at x0000 that calls main. It leaves the data counter at x2000. */
  public static Source startUp() {
    return AssemblyParts.START_UP;
  }

  /** Returns the other parts of libc.asm, by the label that each defines, spelled as in C. */
  public static Map<String, Source> routines() {
    return AssemblyParts.ROUTINES;
  }

  /** Returns the C file that defines each of the library's other functions. */
  public static Map<String, Source> functions() {
    return FunctionIndex.FILES;
  }

  /** Returns whether a name in a line record is that of a bundled file. */
  public static boolean isBundled(String recordedName) {
    return recordedName.startsWith(BundledFiles.FOLDER);
  }

  /** Returns the bundled file that a line record names, if it names one. */
  public static Optional<Source> recordedAs(String recordedName) {
    return files().stream()
        .filter(file -> recordedName.equals(BundledFiles.FOLDER + file.name()))
        .findFirst();
  }

  /** Returns every file, the operating system too, under its bare name. */
  public static List<Source> files() {
    List<String> names = new ArrayList<>(List.of(BundledOs.FILE, ASSEMBLY));
    names.addAll(HEADERS);
    names.addAll(C_FILES);
    return names.stream().map(name -> Source.of(name, BundledFiles.read(name).text())).toList();
  }

  private static boolean startsWithName(String line) {
    return !line.isEmpty() && (Character.isLetter(line.charAt(0)) || line.charAt(0) == '_');
  }
}
