package dev.plover.script.play;

import com.google.common.base.Suppliers;
import dev.plover.script.model.Game;
import dev.plover.script.model.ItemRule;
import dev.plover.script.model.RoomRule;
import dev.plover.script.rules.Step;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Finds a game's things by name. Each table is built when it is first needed. Thread-safe. */
final class NameIndex {
  static final int ABSENT = -1;

  private final Supplier<Map<String, Integer>> rooms;
  private final Supplier<Map<String, Integer>> items;
  private final Supplier<Map<String, Integer>> flags;
  private final Supplier<Map<String, Integer>> numbers;
  private final Supplier<Map<String, Integer>> steps;

  NameIndex(Game game) {
    rooms = indexOf(game.rooms(), RoomRule::name);
    items = indexOf(game.items(), ItemRule::name);
    flags = indexOf(game.flags(), Game.Flag::name);
    numbers = indexOf(game.numbers(), Game.Counter::name);
    steps =
        Suppliers.memoize(
            () ->
                Step.all(game)
                    .boxed()
                    .collect(Collectors.toMap(step -> Step.id(game, step), step -> step)));
  }

  int room(String name) {
    return find(rooms, name);
  }

  int item(String name) {
    return find(items, name);
  }

  int flag(String name) {
    return find(flags, name);
  }

  int number(String name) {
    return find(numbers, name);
  }

  int step(String id) {
    return find(steps, id);
  }

  private static int find(Supplier<Map<String, Integer>> table, String name) {
    return table.get().getOrDefault(name, ABSENT);
  }

  private static <T> Supplier<Map<String, Integer>> indexOf(List<T> all, Function<T, String> name) {
    return Suppliers.memoize(
        () -> {
          Map<String, Integer> ids = new HashMap<>();
          for (T each : all) {
            ids.put(name.apply(each), ids.size());
          }
          return ids;
        });
  }
}
