package dev.plover.lc4.c.generated;

import dev.plover.api.support.SeededRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The random choices of one program. Each program favours some features and drops others, which
 * finds more than an even mixture does (Groce and others, "Swarm Testing", 2012).
 */
final class Dice {
  /** One way to make something, which gives null where it cannot apply. */
  record Option<T>(String feature, int weight, Supplier<T> maker) {}

  private static final int[] TASTES = {0, 1, 1, 1, 2, 5};

  private final long taste;
  private final List<Long> replayable = new ArrayList<>();
  private final SeededRandom fresh;
  private SeededRandom random;

  Dice(long seed) {
    fresh = new SeededRandom(seed);
    random = fresh;
    taste = random.nextLong();
  }

  static <T> Option<T> option(String feature, int weight, Supplier<T> maker) {
    return new Option<>(feature, weight, maker);
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  int between(int least, int most) {
    return least + below(most - least + 1);
  }

  boolean oneIn(int times) {
    return below(times) == 0;
  }

  /** Returns one of the choices, or null if there is none. */
  <T> T any(List<T> choices) {
    return choices.isEmpty() ? null : choices.get(below(choices.size()));
  }

  <T> List<T> several(int least, int most, Supplier<T> maker) {
    return Stream.generate(maker).limit(between(least, most)).toList();
  }

  /** Makes something by one of the options, or by the fallback if a few tries give nothing. */
  <T> T pick(Supplier<T> fallback, List<Option<T>> options) {
    int total = options.stream().mapToInt(this::weightOf).sum();
    for (int tries = 0; total > 0 && tries < 4; tries++) {
      int index = 0;
      for (int rest = below(total); rest >= weightOf(options.get(index)); index++) {
        rest -= weightOf(options.get(index));
      }
      T made = options.get(index).maker.get();
      if (made != null) {
        return made;
      }
    }
    return fallback.get();
  }

  private int weightOf(Option<?> option) {
    return option.weight
        * TASTES[new SeededRandom(taste + option.feature.hashCode()).nextInt(TASTES.length)];
  }

  /** Often repeats the choices of a recent call, so that programs have common subexpressions. */
  <T> T echoing(Supplier<T> maker) {
    if (random != fresh) {
      return maker.get();
    }
    if (replayable.isEmpty() || oneIn(3)) {
      replayable.add(random.nextLong());
    }
    random = new SeededRandom(replayable.get(Math.max(0, replayable.size() - 1 - below(2))));
    T made = maker.get();
    random = fresh;
    return made;
  }
}
