package dev.plover.script.generate;

import dev.plover.api.Source;
import dev.plover.api.script.ScriptGenerator;
import dev.plover.api.support.SeededRandom;
import org.jspecify.annotations.Nullable;

/** Checks a generator's options as they are given. */
public final class GeneratorBuilder implements ScriptGenerator.Builder {
  // Together these keep the largest script within the limit on the length of a source.
  private static final int MAX_ROOMS = 100_000;
  private static final int MAX_LOCKS = 5_000;
  private static final int MAX_TRINKETS = 10_000;

  private int rooms = 12;
  private @Nullable Integer locks;
  private @Nullable Integer trinkets;

  @Override
  public ScriptGenerator.Builder rooms(int count) {
    rooms = inRange("rooms", count, 1, MAX_ROOMS);
    return this;
  }

  @Override
  public ScriptGenerator.Builder locks(int count) {
    locks = inRange("locks", count, 0, MAX_LOCKS);
    return this;
  }

  @Override
  public ScriptGenerator.Builder trinkets(int count) {
    trinkets = inRange("trinkets", count, 0, MAX_TRINKETS);
    return this;
  }

  @Override
  public ScriptGenerator build() {
    int roomCount = rooms;
    int lockCount = locks != null ? locks : Math.min(20, rooms / 4);
    int trinketCount = trinkets != null ? trinkets : Math.min(200, rooms / 5);
    if (lockCount >= rooms) {
      throw new IllegalArgumentException(
          lockCount + " locks need at least " + (lockCount + 1) + " rooms, but there are " + rooms);
    }
    return seed -> {
      SeededRandom random = new SeededRandom(seed);
      String heading =
          "// Generated with "
              + roomCount
              + " rooms, "
              + lockCount
              + " locks, "
              + trinketCount
              + " trinkets and the seed "
              + seed
              + ".\n";
      GameWriter writer = new GameWriter(new FloorPlan(roomCount, lockCount, random), random);
      return Source.of("generated.txt", heading + writer.write(trinketCount));
    };
  }

  private static int inRange(String option, int value, int min, int max) {
    if (value < min || value > max) {
      throw new IllegalArgumentException(
          option + " must be from " + min + " to " + max + ", but got " + value);
    }
    return value;
  }
}
