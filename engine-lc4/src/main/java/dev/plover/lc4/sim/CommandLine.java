package dev.plover.lc4.sim;

import com.google.common.base.CharMatcher;
import dev.plover.lc4.debug.expression.NumberParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** One line, split into words and without its comment. */
final class CommandLine {
  private static final int MAX_LENGTH = 1 << 16;

  private static final CharMatcher BLANK = CharMatcher.forPredicate(CommandLine::isBlank);

  /** What makes {@code set} or {@code check} complete with one argument. */
  private static final Set<String> COMPLETE_ARGUMENTS =
      Set.of("n", "z", "p", "count", "cumulative", "reset");

  private final String line;
  private final List<String> words = new ArrayList<>();

  /** The offset after each word. */
  private final List<Integer> ends = new ArrayList<>();

  CommandLine(String line) {
    this.line = line;
    int end = 0;
    while (true) {
      int start = end;
      while (start < line.length() && isBlank(line.charAt(start))) {
        start++;
      }
      if (start == line.length()) {
        return;
      }
      int closingQuote = closingQuote(line, start, words);
      end = closingQuote < 0 ? endOfPlainWord(line, start) : closingQuote + 1;
      String word = line.substring(start, end);
      if (word.startsWith("#") && !isRequiredNumber(word, words)) {
        return;
      }
      if (end > MAX_LENGTH) {
        throw new CommandException("Error: the line is over the limit of 65,536 characters");
      }
      words.add(closingQuote < 0 ? word : line.substring(start + 1, closingQuote));
      ends.add(end);
    }
  }

  boolean isEmpty() {
    return words.isEmpty();
  }

  String name() {
    return words.get(0);
  }

  List<String> arguments() {
    return words.subList(1, words.size());
  }

  /** Returns the C that follows some arguments, in which a quoted {@code #} starts no comment. */
  String textAfter(int arguments) {
    int start = ends.get(arguments);
    int end = start;
    char quote = 0;
    for (; end < line.length() && (quote != 0 || line.charAt(end) != '#'); end++) {
      char c = line.charAt(end);
      if (quote == 0) {
        quote = c == '"' || c == '\'' ? c : 0;
      } else if (c == '\\') {
        end++;
      } else if (c == quote) {
        quote = 0;
      }
    }
    return BLANK.trimFrom(line.substring(start, Math.min(end, line.length())));
  }

  private static int endOfPlainWord(String line, int start) {
    int end = start + 1;
    while (end < line.length() && !isBlank(line.charAt(end)) && line.charAt(end) != '#') {
      end++;
    }
    return end;
  }

  /** Returns where a name in double quotes ends, or -1. To {@code type}, a quote is a key. */
  private static int closingQuote(String line, int start, List<String> before) {
    boolean opens = line.charAt(start) == '"' && !before.isEmpty() && !isFor(Command.TYPE, before);
    return opens ? line.indexOf('"', start + 2) : -1;
  }

  private static boolean isFor(Command command, List<String> words) {
    return Command.named(words.get(0)).equals(Optional.of(command));
  }

  /**
   * To PennSim every {@code #} starts a comment. {@code #5} is a number here only where the line
   * would otherwise be an error, so no line that worked there changes its meaning.
   */
  private static boolean isRequiredNumber(String word, List<String> before) {
    if (before.isEmpty()) {
      return false;
    }
    String last = before.get(before.size() - 1).toLowerCase(Locale.ROOT);
    boolean afterOperator = "=<>+-&|!([".indexOf(last.charAt(last.length() - 1)) >= 0;
    return switch (Command.named(before.get(0)).orElse(Command.HELP)) {
      case SET, CHECK ->
          before.size() == 2
              && !COMPLETE_ARGUMENTS.contains(last)
              && NumberParser.parse(word).isPresent();
      case BREAK, PRINT -> afterOperator || (before.size() > 2 && last.equals("if"));
      default -> false;
    };
  }

  /** Includes no-break spaces, and the Ctrl-Z or NUL that ends some old files. */
  private static boolean isBlank(char c) {
    return c <= ' ' || Character.isSpaceChar(c) || c == '\uFEFF';
  }
}
