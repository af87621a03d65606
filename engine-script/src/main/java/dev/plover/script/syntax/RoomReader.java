package dev.plover.script.syntax;

import static dev.plover.api.support.Excerpt.quote;
import static java.util.Objects.requireNonNull;

import dev.plover.script.grammar.GameScriptLexer;
import dev.plover.script.grammar.GameScriptParser.AppearanceContext;
import dev.plover.script.grammar.GameScriptParser.BehaviorContext;
import dev.plover.script.grammar.GameScriptParser.GuardedContext;
import dev.plover.script.grammar.GameScriptParser.NamesContext;
import dev.plover.script.grammar.GameScriptParser.PassageContext;
import dev.plover.script.grammar.GameScriptParser.RoomFieldContext;
import dev.plover.script.grammar.GameScriptParser.RoomFieldsContext;
import dev.plover.script.model.Behavior;
import dev.plover.script.model.Block;
import dev.plover.script.model.Condition;
import dev.plover.script.model.Door;
import dev.plover.script.model.Guard;
import dev.plover.script.model.Heading;
import dev.plover.script.model.Position;
import dev.plover.script.model.RoomRule;
import dev.plover.script.model.ScriptCode;
import dev.plover.script.model.Text;
import dev.plover.script.model.Way;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.antlr.v4.runtime.Token;

/** Turns the parse trees of rooms into rules, and notes where each item lies. */
final class RoomReader {
  private static final Comparator<Door> MENU_ORDER =
      Comparator.comparingInt(door -> door.way().id());

  /** An item that a second room lists. */
  record SecondHome(int item, int firstRoom, Position position) {}

  /** A room that waits to learn what its actions do. */
  private record Draft(RoomRule rule, BehaviorReader.Draft behavior) {}

  private final Scope scope;
  private final UseTable uses;
  private final List<Draft> drafts = new ArrayList<>();
  private final List<Way> ways = new ArrayList<>();
  private final Map<String, Way> headings = new HashMap<>();
  private final Map<Integer, Set<Integer>> homes = new HashMap<>();
  private final List<SecondHome> secondHomes = new ArrayList<>();

  RoomReader(Scope scope, UseTable uses) {
    this.scope = scope;
    this.uses = uses;
    for (Heading heading : Heading.values()) {
      ways.add(Way.of(heading));
      headings.put(heading.word(), ways.get(heading.index()));
    }
  }

  // roomField : 'items' ':' '[' names? ']' ';'? | 'dark' 'when' condition (':' text)? ';'
  //           | 'each' ('turn' | 'visit') block | exit | appearance | behavior
  void read(Integer id, Token name, RoomFieldsContext body, boolean broken) {
    FieldChecker fields = new FieldChecker("room", scope.rooms.name(id), broken, scope.reporter);
    AppearanceReader appearance = new AppearanceReader(scope, fields);
    BehaviorReader behavior = new BehaviorReader(scope, fields, /* ofItem= */ false);
    List<Door> doors = new ArrayList<>();
    List<Integer> contents = List.of();
    Condition dark = Condition.never();
    Text darkText = null;
    int visit = Block.EMPTY;
    int turn = Block.EMPTY;
    for (RoomFieldContext field : body.roomField()) {
      if (isUnknown(field.getStart(), fields) || !fields.isWhole(field)) {
        continue;
      }
      if (field.getChild(0) instanceof AppearanceContext looks) {
        appearance.read(looks);
      } else if (field.getChild(0) instanceof BehaviorContext actions) {
        behavior.read(actions);
      } else if (field.passage() != null) {
        doors.add(door(way(id, field, fields), field, fields));
      } else if (field.occasion != null) {
        fields.once(field, "each " + field.occasion.getText());
        int block = scope.blocks.readEach(field.block(), fields.context());
        if (field.VISIT() != null) {
          visit = block;
        } else {
          turn = block;
        }
      } else if (field.DARK() != null) {
        fields.once(field, "dark");
        dark = scope.expressions.condition(field.condition());
        darkText = scope.expressions.optionalText(field.text(), fields.context());
      } else {
        fields.once(field, "items");
        contents = field.names() == null ? List.of() : place(id, field.names());
      }
    }
    doors.sort(MENU_ORDER);
    RoomRule rule =
        new RoomRule(
            id,
            scope.rooms.name(id),
            appearance.finish(name, /* plural= */ false),
            Behavior.NONE,
            dark,
            darkText,
            List.copyOf(doors),
            contents,
            visit,
            turn,
            ErrorReporter.positionOf(name));
    drafts.add(new Draft(rule, uses.count(behavior.finish())));
  }

  /** Reports each action that a room lists although the level offers it everywhere. */
  void refuseRepeatsOf(BehaviorReader.Draft level) {
    BitSet everywhere = new BitSet();
    level.listed().forEach(listed -> everywhere.set(listed.action()));
    for (Draft draft : drafts) {
      for (BehaviorReader.Listed listed : draft.behavior().listed()) {
        if (everywhere.get(listed.action())) {
          scope.reporter.error(
              ScriptCode.LISTED_TWICE,
              listed.position(),
              "action "
                  + quote(scope.actions.name(listed.action()))
                  + " is listed by the level too, which offers it in every room");
        }
      }
    }
  }

  /** Returns the rooms by index. The source must have had no errors. */
  List<RoomRule> finish() {
    RoomRule[] rules = new RoomRule[scope.rooms.size()];
    for (Draft draft : drafts) {
      RoomRule room = draft.rule();
      rules[room.id()] =
          new RoomRule(
              room.id(),
              room.name(),
              room.appearance(),
              uses.ofRoom(draft.behavior(), room.id()),
              room.dark(),
              room.darkText(),
              room.doors(),
              room.items(),
              room.visit(),
              room.turn(),
              room.position());
    }
    return List.of(rules);
  }

  List<Way> ways() {
    return List.copyOf(ways);
  }

  Set<Integer> homesOf(int item) {
    return Set.copyOf(homes.getOrDefault(item, Set.of()));
  }

  List<SecondHome> secondHomes() {
    return secondHomes;
  }

  private boolean isUnknown(Token word, FieldChecker fields) {
    if (word.getType() != GameScriptLexer.NAME || headings.containsKey(word.getText())) {
      return false;
    }
    scope.reporter.error(
        ScriptCode.UNKNOWN_DIRECTION,
        word,
        ErrorRecovery.unknownDirection(word.getText(), scope.reporter));
    fields.markBroken();
    return true;
  }

  // exit : (direction | 'exit' name STRING?) ':' passage ';'
  private Way way(int room, RoomFieldContext field, FieldChecker fields) {
    if (field.kind.getType() != GameScriptLexer.EXIT) {
      fields.once(field, field.kind.getText());
      return requireNonNull(headings.get(field.kind.getText()));
    }
    String name = SymbolTable.textOf(field.name().getStart());
    fields.once(field, headings.containsKey(name) ? name : "exit " + name);
    Text label = null;
    if (field.STRING() != null
        && !AppearanceReader.readName(field.STRING(), scope.reporter).isEmpty()) {
      label = scope.expressions.plainText(field.STRING(), fields.context());
    }
    Way heading = headings.get(name);
    Way way = new Way(ways.size(), name, heading == null ? null : heading.heading(), room, label);
    ways.add(way);
    return way;
  }

  // passage : 'refuse' text ('when' condition)? | guarded
  private Door door(Way way, RoomFieldContext field, FieldChecker fields) {
    PassageContext passage = field.passage();
    Position position = ErrorReporter.positionOf(field.getStart());
    GuardedContext guarded = passage.guarded();
    if (guarded == null) {
      Text refusal = scope.expressions.text(passage.text(), fields.context());
      Condition offered = scope.expressions.conditionOrAlways(passage.condition());
      Guard guard = new Guard(List.of(), Condition.never(), refusal, offered);
      return new Door(way, Door.NOWHERE, guard, position);
    }
    int target = scope.rooms.use(guarded.name().getStart());
    return new Door(way, target, scope.expressions.guard(guarded, fields.context()), position);
  }

  private List<Integer> place(Integer room, NamesContext names) {
    List<Integer> contents = scope.items.useAll(names);
    for (Integer item : contents) {
      Set<Integer> known = homes.putIfAbsent(item, Set.of(room));
      if (known != null && known.size() == 1) {
        Position position = ErrorReporter.positionOf(names.getStart());
        secondHomes.add(new SecondHome(item, known.iterator().next(), position));
        known = new HashSet<>(known);
        homes.put(item, known);
      }
      if (known != null) {
        known.add(room);
      }
    }
    return contents;
  }
}
