package dev.plover.script.generate;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Strings;
import dev.plover.api.Source;
import dev.plover.api.maze.Maze;
import dev.plover.api.rooms.RoomGraph;
import dev.plover.api.script.ScriptGenerator;
import dev.plover.api.support.Limits;
import dev.plover.api.support.SeededRandom;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Checks a generator's options as they are given. */
public final class GeneratorBuilder implements ScriptGenerator.Builder {
  // With the limit on rooms, these keep a script of new rooms within the length of a source.
  private static final int MAX_LOCKS = 5_000;
  private static final int MAX_TRINKETS = 10_000;

  private static final int DEFAULT_ROOMS = 12;

  private @Nullable Integer rooms;
  private @Nullable Level level;
  private @Nullable Integer locks;
  private @Nullable Integer trinkets;

  @Override
  public ScriptGenerator.Builder rooms(int count) {
    rooms = inRange("rooms", count, 1, Level.MAX_ROOMS);
    return this;
  }

  @Override
  public ScriptGenerator.Builder from(RoomGraph level) {
    this.level = Level.of(level);
    return this;
  }

  @Override
  public ScriptGenerator.Builder from(Maze level) {
    this.level = Level.of(level);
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
    checkArgument(
        level == null || rooms == null, "a level has its own rooms; leave out their number");
    return level == null
        ? ofNewRooms(Objects.requireNonNullElse(rooms, DEFAULT_ROOMS))
        : ofLevel(level);
  }

  private ScriptGenerator ofNewRooms(int roomCount) {
    int lockCount = locks != null ? locks : defaultLocks(roomCount);
    checkArgument(
        lockCount < roomCount,
        "%s locks need at least %s rooms, but there are %s",
        lockCount,
        lockCount + 1,
        roomCount);
    return generator(roomCount, "", random -> new FloorPlan(roomCount, lockCount, random));
  }

  private ScriptGenerator ofLevel(Level chosen) {
    LockSites sites = new LockSites(chosen);
    List<Integer> all = sites.all();
    List<Integer> singleDoors = sites.singleDoors();
    int suitable = singleDoors.isEmpty() ? all.size() : singleDoors.size();
    int lockCount = locks != null ? locks : Math.min(defaultLocks(chosen.size()), suitable);
    checkArgument(
        lockCount <= all.size(),
        "the level cannot hold %s locks, but at most %s: each key needs a room of its own before the"
            + " end, with a way back",
        lockCount,
        all.size());
    boolean oneDoorEach = lockCount <= singleDoors.size();
    List<Integer> candidates = oneDoorEach ? singleDoors : all;
    return generator(
        chosen.size(),
        oneDoorEach ? "" : "// The level has ways around most doors, so a key may open several.\n",
        random -> new LockedLevel(chosen, sites, sites.choose(candidates, lockCount, random)));
  }

  private static int defaultLocks(int roomCount) {
    return Math.min(20, roomCount / 4);
  }

  private ScriptGenerator generator(
      int roomCount, String remark, Function<SeededRandom, ZonedMap> maps) {
    int trinketCount = trinkets != null ? trinkets : Math.min(200, roomCount / 5);
    return seed -> {
      SeededRandom random = new SeededRandom(seed);
      ZonedMap map = maps.apply(random);
      String heading =
          Strings.lenientFormat(
              "// Generated with %s rooms, %s locks, %s trinkets and the seed %s.\n",
              roomCount, map.zones() - 1, trinketCount, seed);
      Source script =
          Source.of(
              "generated.txt", heading + remark + new GameWriter(map, random).write(trinketCount));
      Limits.checkLength(script);
      return script;
    };
  }

  private static int inRange(String option, int value, int min, int max) {
    checkArgument(
        value >= min && value <= max,
        "%s must be from %s to %s, but got %s",
        option,
        min,
        max,
        value);
    return value;
  }
}
