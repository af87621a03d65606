package dev.plover.script.text;

import static dev.plover.api.support.Excerpt.quote;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.support.Diagnostics;
import dev.plover.api.support.Interrupts;
import dev.plover.api.support.Limits;
import dev.plover.script.model.ScriptCode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads gettext's PO format, as its manual describes it, line by line. */
final class PoParser {
  /**
   * One entry, with the lines of its {@code msgid} and its {@code msgstr}.
   *
   * @param fuzzy whether a tool guessed the translation, and nobody has confirmed it
   */
  record Entry(TextKey key, String translation, boolean fuzzy, int line, int translationLine) {}

  private static final Pattern KEYWORD =
      Pattern.compile("(msgctxt|msgid_plural|msgid|msgstr(?:\\[\\d+])?)(?!\\w)");
  private static final CharMatcher BLANK = CharMatcher.whitespace();
  private static final CharMatcher OCTAL = CharMatcher.inRange('0', '7');
  private static final String ESCAPES = "ntr\"\\abfv'?";
  private static final String ESCAPED = "\n\t\r\"\\\007\b\f\013'?";

  private final Source source;
  private final List<Entry> entries = new ArrayList<>();
  private final Map<String, StringBuilder> fields = new HashMap<>();
  private @Nullable StringBuilder field;
  private boolean fuzzy;
  private int line;
  private int idLine;
  private int translationLine;

  private PoParser(Source source) {
    this.source = source;
  }

  /** Returns the entries, the header included, or refuses the file at its first mistake. */
  static List<Entry> parse(Source source) {
    Limits.checkLength(source);
    PoParser parser = new PoParser(source);
    source.text().lines().forEach(parser::readLine);
    parser.endEntry();
    return parser.entries;
  }

  // entry : comment* ('msgctxt' STRING+)? 'msgid' STRING+ 'msgstr' STRING+
  private void readLine(String raw) {
    Interrupts.check();
    line++;
    String text = BLANK.trimFrom(raw);
    Matcher keyword = KEYWORD.matcher(text);
    if (text.startsWith("#")) {
      readComment(text);
    } else if (keyword.lookingAt()) {
      readStrings(BLANK.trimLeadingFrom(text.substring(keyword.end())), start(keyword.group()));
    } else if (text.startsWith("\"") && field != null) {
      readStrings(text, field);
    } else if (!text.isEmpty()) {
      throw error(
          "expected msgctxt, msgid, msgstr or a comment, but found "
              + quote(text)
              + "; a translation is a gettext .po file");
    }
  }

  private void readComment(String text) {
    if (fields.containsKey("msgstr")) {
      endEntry();
    }
    // The flags above an obsolete entry are its own.
    fuzzy = !text.startsWith("#~") && (fuzzy || (text.startsWith("#,") && text.contains("fuzzy")));
  }

  private StringBuilder start(String keyword) {
    if (keyword.equals("msgid_plural") || keyword.endsWith("]")) {
      throw error("no text of a game has plural forms; write one msgid and one msgstr");
    } else if (!keyword.equals("msgstr") && fields.containsKey("msgstr")) {
      endEntry();
    }
    if (keyword.equals("msgstr") != fields.containsKey("msgid") || fields.containsKey(keyword)) {
      boolean wantsId = !fields.containsKey("msgid") || fields.containsKey("msgstr");
      throw error("expected " + (wantsId ? "msgid" : "msgstr") + ", but found " + keyword);
    }
    idLine = keyword.equals("msgid") ? line : idLine;
    translationLine = line;
    StringBuilder started = new StringBuilder();
    fields.put(keyword, started);
    field = started;
    return started;
  }

  // STRING : '"' (escape | ~["\\])* '"'
  private void readStrings(String text, StringBuilder out) {
    int at = 0;
    do {
      if (!text.startsWith("\"", at)) {
        throw error("expected text in straight double quotes; write \\\" for a quote within it");
      }
      for (at++; at < text.length() && text.charAt(at) != '"'; at++) {
        if (text.charAt(at) == '\\') {
          at = readEscape(text, at + 1, out);
        } else {
          out.append(text.charAt(at));
        }
      }
      if (at >= text.length()) {
        throw error("this text has no closing quote on its line");
      }
      at = BLANK.negate().indexIn(text, at + 1);
    } while (at >= 0);
  }

  /** Appends what follows a backslash, and returns the index of its last character. */
  private int readEscape(String text, int at, StringBuilder out) {
    int simple = at < text.length() ? ESCAPES.indexOf(text.charAt(at)) : -1;
    if (simple >= 0) {
      out.append(ESCAPED.charAt(simple));
      return at;
    }
    int end = at;
    while (end < Math.min(text.length(), at + 3) && OCTAL.matches(text.charAt(end))) {
      end++;
    }
    // A higher number is one byte of a character, and no tool writes a translation so.
    if (end == at || Integer.parseInt(text, at, end, 8) > Ascii.MAX) {
      throw error("unknown escape; write \\\\ for a backslash, and any letter as itself");
    }
    out.append((char) Integer.parseInt(text, at, end, 8));
    return end - 1;
  }

  private void endEntry() {
    if (fields.isEmpty()) {
      return;
    } else if (!fields.containsKey("msgstr")) {
      throw error("the file ends before this entry's msgstr");
    }
    TextKey key = new TextKey(valueOf("msgctxt"), valueOf("msgid"));
    entries.add(new Entry(key, valueOf("msgstr"), fuzzy, idLine, translationLine));
    fields.clear();
    field = null;
    fuzzy = false;
  }

  private String valueOf(String keyword) {
    return Objects.toString(fields.get(keyword), "");
  }

  private InvalidInputException error(String message) {
    Diagnostics found = new Diagnostics();
    found.error(ScriptCode.TRANSLATION_SYNTAX, source, line, 1, message);
    return found.toException();
  }
}
