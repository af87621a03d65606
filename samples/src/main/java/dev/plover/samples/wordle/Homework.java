package dev.plover.samples.wordle;

import dev.plover.api.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** Makes the Wordle homework out of the game: a skeleton, its solution and their tests. */
public final class Homework {
  private static final String FUNCTIONS = "toupper|str_equals|update_status|check_win";

  /** A function's heading, and its body up to the first brace that starts a line. */
  private static final Pattern FUNCTION =
      Pattern.compile("(?ms)^((\\w+) (?:" + FUNCTIONS + ")\\([^)]*\\) \\{\n).*?^\\}");

  /** A trap's label, and its code up to the comment that opens the next trap. */
  private static final Pattern TRAP =
      Pattern.compile("(?ms)^(TRAP_PUTS|TRAP_DRAW_SQUARE)\n.*?(?=^\n;;; )");

  private Homework() {}

  /** Returns every file, under its path from the homework's folder. */
  public static List<Source> files() {
    List<Source> files = new ArrayList<>();
    for (Source file : WordleFiles.all()) {
      files.add(Source.of("skeleton/" + file.name(), blanked(file)));
      files.add(Source.of("solution/" + file.name(), file.text()));
    }
    files.add(WordleFiles.read("tests.yaml"));
    files.sort(Comparator.comparing(Source::name));
    return files;
  }

  private static String blanked(Source file) {
    return switch (file.name()) {
      case "Wordle.c" ->
          FUNCTION
              .matcher(file.text())
              .replaceAll(
                  found ->
                      "$1  // YOUR CODE HERE\n"
                          + (found.group(2).equals("void") ? "" : "  return 0;\n")
                          + "}");
      case "os.asm" -> TRAP.matcher(file.text()).replaceAll("$1\n  ;;; YOUR CODE HERE\n  RTI\n");
      default -> file.text();
    };
  }
}
