package dev.plover.script.syntax;

import static dev.plover.api.support.Excerpt.quote;
import static java.util.Objects.requireNonNull;

import dev.plover.api.script.Direction;
import dev.plover.script.grammar.GameScriptLexer;
import dev.plover.script.grammar.GameScriptParser.NamesContext;
import dev.plover.script.grammar.GameScriptParser.RoomFieldContext;
import dev.plover.script.grammar.GameScriptParser.RoomFieldsContext;
import dev.plover.script.model.Compass;
import dev.plover.script.model.Door;
import dev.plover.script.model.RoomRule;
import dev.plover.script.model.ScriptCode;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Turns the parse trees of rooms into rules, and notes where each item lies. */
final class RoomReader {
  private final SymbolTable rooms;
  private final SymbolTable items;
  private final ErrorReporter reporter;
  private final Map<Integer, RoomRule> rules = new HashMap<>();
  private final Map<Integer, Set<Integer>> homes = new HashMap<>();

  RoomReader(SymbolTable rooms, SymbolTable items, ErrorReporter reporter) {
    this.rooms = rooms;
    this.items = items;
    this.reporter = reporter;
  }

  void read(Integer id, Token name, RoomFieldsContext body, boolean broken) {
    FieldChecker fields = new FieldChecker("room", name, broken, reporter);
    Map<Direction, Door> doors = new EnumMap<>(Direction.class);
    List<Integer> contents = List.of();
    for (RoomFieldContext field : body.roomField()) {
      Token word = field.getStart();
      Direction direction = direction(word.getText());
      if (word.getType() == GameScriptLexer.NAME && direction == null) {
        reporter.error(
            ScriptCode.UNKNOWN_DIRECTION,
            word,
            ErrorRecovery.unknownDirection(word.getText(), reporter));
        fields.markBroken();
      } else if (fields.accept(field, word.getText())) {
        if (direction != null) {
          doors.put(direction, door(direction, field));
        } else if (word.getType() == GameScriptLexer.DESCRIPTION) {
          fields.describe(field.STRING());
        } else if (field.names() != null) {
          contents = place(id, field.names());
        }
      }
    }
    rules.put(
        id,
        new RoomRule(
            id,
            rooms.name(id),
            fields.description(),
            List.copyOf(doors.values()),
            contents,
            ErrorReporter.positionOf(name)));
  }

  /** Returns the rooms by index. The source must have had no errors. */
  List<RoomRule> rules() {
    List<RoomRule> all = new ArrayList<>();
    for (int id = 0; id < rooms.size(); id++) {
      all.add(requireNonNull(rules.get(id)));
    }
    return List.copyOf(all);
  }

  Set<Integer> homesOf(int item) {
    return Set.copyOf(homes.getOrDefault(item, Set.of()));
  }

  private Door door(Direction direction, RoomFieldContext field) {
    int target = rooms.use(field.guarded().name().getStart());
    List<Integer> keys = items.useAll(field.guarded().names());
    return new Door(direction, target, keys, ErrorReporter.positionOf(field.getStart()));
  }

  private List<Integer> place(Integer room, NamesContext names) {
    List<Integer> contents = items.useAll(names);
    for (Integer item : contents) {
      Set<Integer> known = homes.putIfAbsent(item, Set.of(room));
      if (known != null && known.size() == 1) {
        reporter.warning(
            ScriptCode.ITEM_IN_TWO_ROOMS,
            names.getStart(),
            "item "
                + quote(items.name(item))
                + " also lies in room "
                + quote(rooms.name(known.iterator().next()))
                + "; it is one item, so taking it from either room takes it from both");
        known = new HashSet<>(known);
        homes.put(item, known);
      }
      if (known != null) {
        known.add(room);
      }
    }
    return contents;
  }

  private static @Nullable Direction direction(String word) {
    for (Direction direction : Direction.values()) {
      if (Compass.word(direction).equals(word)) {
        return direction;
      }
    }
    return null;
  }
}
