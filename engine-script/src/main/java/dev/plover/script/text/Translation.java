package dev.plover.script.text;

import static dev.plover.api.support.Excerpt.quote;

import com.google.common.collect.Sets;
import dev.plover.api.Diagnostic;
import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.support.Diagnostics;
import dev.plover.api.support.Interrupts;
import dev.plover.script.model.Game;
import dev.plover.script.model.ScriptCode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The texts of a gettext file that fit a game, and warnings of those that do not. Immutable. */
public final class Translation {
  private static final Pattern CHARSET = Pattern.compile("charset=(\\S+)");

  /** The character sets that {@link Source#decode} reads rightly, and the template's blank. */
  private static final Pattern READABLE =
      Pattern.compile("(?i)utf-?(8|16.*)|(us-)?ascii|iso-8859-1|(cp|windows-)1252|charset");

  private final Source po;
  private final Map<TextKey, String> texts = new HashMap<>();
  private final Diagnostics found = new Diagnostics();

  private Translation(Source po) {
    this.po = po;
  }

  /** Reads a file, or throws {@link InvalidInputException} with what is wrong in it. */
  public static Translation read(Game game, Source po) {
    Map<TextKey, TextExtractor.Entry> wanted = new LinkedHashMap<>();
    TextExtractor.entriesOf(game).forEach(entry -> wanted.put(entry.key(), entry));
    Translation translation = new Translation(po);
    Map<TextKey, Integer> lines = new HashMap<>();
    for (PoParser.Entry entry : PoParser.parse(po)) {
      Interrupts.check();
      Integer first = lines.putIfAbsent(entry.key(), entry.line());
      if (first != null) {
        translation.error(
            ScriptCode.DUPLICATE_TRANSLATION,
            entry.line(),
            "this text is already on line " + first);
      } else if (entry.key().original().isEmpty()) {
        translation.checkHeader(entry);
      } else if (!entry.fuzzy() && !entry.translation().isEmpty()) {
        translation.accept(entry, wanted.get(entry.key()));
      }
    }
    translation.found.throwIfErrors();
    translation.warnOfMissing(wanted.keySet());
    return translation;
  }

  Map<TextKey, String> texts() {
    return texts;
  }

  public List<Diagnostic> warnings() {
    return found.toList();
  }

  private void checkHeader(PoParser.Entry header) {
    Matcher charset = CHARSET.matcher(header.translation());
    if (charset.find() && !READABLE.matcher(charset.group(1)).matches()) {
      error(
          ScriptCode.TRANSLATION_CHARSET,
          header.translationLine(),
          "the file is in " + quote(charset.group(1)) + "; convert it with msgconv -t UTF-8");
    }
  }

  private void accept(PoParser.Entry entry, TextExtractor.@Nullable Entry original) {
    if (original == null) {
      found.warning(
          ScriptCode.STALE_TRANSLATION,
          po,
          entry.line(),
          1,
          "the game has no such text in " + quote(entry.key().context()) + "; it may have changed");
      return;
    }
    Set<String> known = new HashSet<>(original.placeholders());
    known.addAll(Template.placeholders(entry.key().original()));
    for (String name : Template.placeholders(entry.translation())) {
      // In a text without placeholders, braces mean nothing.
      if (!original.placeholders().isEmpty() && known.add(name)) {
        error(
            ScriptCode.UNKNOWN_PLACEHOLDER,
            entry.translationLine(),
            "this text has no placeholder "
                + quote("{" + name + "}")
                + "; it may use {"
                + String.join("}, {", original.placeholders())
                + "}");
      }
    }
    texts.put(entry.key(), entry.translation());
  }

  private void warnOfMissing(Set<TextKey> wanted) {
    Set<TextKey> missing = Sets.difference(wanted, texts.keySet());
    if (!missing.isEmpty()) {
      found.add(
          ScriptCode.MISSING_TRANSLATION.diagnostic(
              Severity.WARNING,
              po.name(),
              missing.size()
                  + " of "
                  + wanted.size()
                  + " texts are untranslated or fuzzy, and stay as written; the first is "
                  + quote(missing.iterator().next().original())));
    }
  }

  private void error(ScriptCode code, int line, String message) {
    found.error(code, po, line, 1, message);
  }
}
