package dev.plover.rooms.generate;

import com.google.common.math.IntMath;
import dev.plover.rooms.graph.RoomTable;

/** Spells numbers as words of a fixed count of syllables, such as "Tavori". */
record Syllables(int count) {
  private static final String CONSONANTS = "bdfhklmnprstvz";
  private static final String VOWELS = "aeiou";
  private static final int BASE = CONSONANTS.length() * VOWELS.length();
  private static final Syllables SHORT = new Syllables(3);
  private static final Syllables LONG = new Syllables(4);

  static Syllables enoughFor(int words) {
    return words <= SHORT.words() ? SHORT : LONG;
  }

  int words() {
    return IntMath.pow(BASE, count);
  }

  String spell(int number) {
    char[] letters = new char[2 * count];
    for (int i = letters.length - 2, rest = number; i >= 0; i -= 2, rest /= BASE) {
      letters[i] = CONSONANTS.charAt(rest % BASE / VOWELS.length());
      letters[i + 1] = VOWELS.charAt(rest % VOWELS.length());
    }
    letters[0] = Character.toUpperCase(letters[0]);
    return new String(letters);
  }

  /** Returns the number that a word in any case spells, or {@link RoomTable#NONE}. */
  int parse(String word) {
    if (word.length() != 2 * count) {
      return RoomTable.NONE;
    }
    int number = 0;
    for (int i = 0; i < word.length(); i += 2) {
      int consonant = CONSONANTS.indexOf(Character.toLowerCase(word.charAt(i)));
      int vowel = VOWELS.indexOf(Character.toLowerCase(word.charAt(i + 1)));
      if (consonant < 0 || vowel < 0) {
        return RoomTable.NONE;
      }
      number = number * BASE + consonant * VOWELS.length() + vowel;
    }
    return number;
  }
}
