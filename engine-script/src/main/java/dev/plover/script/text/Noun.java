package dev.plover.script.text;

import com.google.common.base.CharMatcher;
import dev.plover.script.model.Appearance;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * What players call a room or an item: "lamp", "the lamp" and "a lamp". Each form is translated
 * whole, since no rule finds the articles of every language.
 *
 * @param declared whether an author or a translator chose it, so that it is fit to stand in prose
 */
public record Noun(
    String bare, String definite, String indefinite, boolean plural, boolean declared) {
  /** English starts whose first sound is not that of their first letter. */
  private static final Pattern VOWEL_SOUND =
      Pattern.compile(
          "hour|honest|honou?r|heir|8|1[18]\\b|(?!uni[cfoqtv]|us[aeu]|ut[eio]|uk|ura|eu|ewe|onc?e\\b)[aeiou]");

  /** Returns the English forms of a name. */
  static Noun of(String name, Appearance appearance) {
    String bare = appearance.displayName() == null ? name : appearance.displayName();
    String article = appearance.article();
    boolean declared = appearance.displayName() != null || article != null || appearance.plural();
    if (article == null) {
      article = appearance.plural() ? "some" : startsWithVowel(bare) ? "an" : "a";
    }
    return article.isEmpty()
        ? new Noun(bare, bare, bare, appearance.plural(), declared)
        : new Noun(bare, "the " + bare, article + " " + bare, appearance.plural(), declared);
  }

  /** Returns the form for a list of things. A script's own name for one takes no article. */
  public String listed() {
    return declared ? indefinite : bare;
  }

  /** Returns the words with a capital, to start a sentence or a label. */
  public static String capitalize(String words) {
    return words.isEmpty() ? words : Character.toTitleCase(words.charAt(0)) + words.substring(1);
  }

  private static boolean startsWithVowel(String name) {
    // Loading the normalizer's tables would slow the start of every game.
    boolean isAscii = CharMatcher.ascii().matchesAllOf(name);
    String plain = isAscii ? name : Normalizer.normalize(name, Normalizer.Form.NFD);
    return VOWEL_SOUND.matcher(plain.toLowerCase(Locale.ROOT)).lookingAt();
  }
}
