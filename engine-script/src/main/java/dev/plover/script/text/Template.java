package dev.plover.script.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Text with placeholders, each a name in braces. Any other brace stands for itself. */
final class Template {
  private Template() {}

  /** Replaces each placeholder for which the function has a value. */
  static String fill(String template, Function<String, @Nullable String> values) {
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', open + 1)) {
      int close = open + 1;
      while (close < template.length() && isNamePart(template.charAt(close))) {
        close++;
      }
      if (close > open + 1 && template.startsWith("}", close)) {
        String value = values.apply(template.substring(open + 1, close));
        if (value != null) {
          text.append(template, done, open).append(value);
          done = close + 1;
        }
      }
    }
    return text.append(template, done, template.length()).toString();
  }

  /** Returns the names of the placeholders, in order. */
  static List<String> placeholders(String template) {
    List<String> names = new ArrayList<>();
    fill(
        template,
        name -> {
          names.add(name);
          return "";
        });
    return names;
  }

  private static boolean isNamePart(char c) {
    return Character.isUnicodeIdentifierPart(c) || Character.isSurrogate(c);
  }
}
