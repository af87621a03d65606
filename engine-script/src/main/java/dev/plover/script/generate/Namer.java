package dev.plover.script.generate;

import dev.plover.api.support.SeededRandom;
import java.util.List;
import java.util.stream.IntStream;

/** Deals out names made of an adjective and a noun, numbering them once all have been used. */
final class Namer {
  /** A name for the script, and the words for the player. */
  record Name(String id, String phrase) {
    /** Returns the name for the script as plain words. */
    String words() {
      return id.replace('_', ' ');
    }
  }

  private final List<String> adjectives;
  private final List<String> nouns;
  private final int[] order;
  private int dealt;

  Namer(String adjectives, String nouns, SeededRandom random) {
    this.adjectives = List.of(adjectives.split(" "));
    this.nouns = List.of(nouns.split(" "));
    order = IntStream.range(0, this.adjectives.size() * this.nouns.size()).toArray();
    random.shuffle(order);
  }

  Name next() {
    int pair = order[dealt % order.length];
    int round = dealt++ / order.length;
    String adjective = adjectives.get(pair % adjectives.size());
    String noun = nouns.get(pair / adjectives.size());
    String article = "aeiou".indexOf(adjective.charAt(0)) >= 0 ? "An " : "A ";
    return new Name(
        adjective + "_" + noun + (round == 0 ? "" : "_" + (round + 1)),
        article + adjective + " " + noun);
  }
}
