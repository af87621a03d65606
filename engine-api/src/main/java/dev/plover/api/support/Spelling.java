package dev.plover.api.support;

import java.util.Locale;

/** Finds the name that a misspelt one was probably meant to be. */
public final class Spelling {
  // These two keep a file of nothing but misspelt names linear in its size.
  private static final int MAX_CANDIDATES = 5_000;
  private static final int MAX_LENGTH = 64;

  private Spelling() {}

  /** Returns {@code "; did you mean 'NAME'?"} to end a message with, or "" if none is close. */
  public static String didYouMean(String name, Iterable<String> candidates) {
    if (name.length() > MAX_LENGTH) {
      return "";
    }
    String wanted = name.toLowerCase(Locale.ROOT);
    String best = null;
    int bestDistance = Math.min(3, (name.length() + 1) / 3) + 1;
    int tried = 0;
    for (String candidate : candidates) {
      if (++tried > MAX_CANDIDATES) {
        break;
      }
      if (Math.abs(candidate.length() - name.length()) < bestDistance && !candidate.equals(name)) {
        int distance = distance(wanted, candidate.toLowerCase(Locale.ROOT));
        if (distance < bestDistance) {
          best = candidate;
          bestDistance = distance;
        }
      }
    }
    return best == null ? "" : "; did you mean '" + best + "'?";
  }

  /** Counts insertions, deletions, substitutions and swaps of neighbours. */
  private static int distance(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int substitute = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(substitute, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
