package dev.plover.script.play;

import static dev.plover.api.support.Excerpt.quote;

import com.google.common.primitives.Ints;
import dev.plover.api.script.Status;
import dev.plover.api.support.Interrupts;
import dev.plover.api.support.SnapshotReader;
import dev.plover.api.support.SnapshotWriter;
import dev.plover.script.model.Game;
import dev.plover.script.model.ScriptCode;
import dev.plover.script.rules.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * A state of play, stored by name. Whatever a save does not name is as the script starts it, which
 * is how a later script can add things.
 *
 * <pre>
 * state : ending room count visitedRoom* count (item place)* count emptiedItem* count setFlag*
 *         count (number value)*
 * place : 0 (held) | 1 (consumed) | 2 room
 * </pre>
 */
final class SavedState {
  private static final List<Status> ENDINGS = List.of(Status.PLAYING, Status.WON, Status.LOST);
  private static final int HELD = 0;
  private static final int CONSUMED = 1;
  private static final int IN_ROOM = 2;
  private static final int MAX_LOSSES = 1_000_000;

  /** Something that the save needs, and the game no longer has. */
  record Loss(ScriptCode code, String message) {}

  private final SnapshotReader in;
  private final Game game;
  private final NameIndex names;
  private final State state;
  private final Set<Integer> moved = new LinkedHashSet<>();
  private final BitSet visited = new BitSet();
  private final List<Loss> losses = new ArrayList<>();

  private SavedState(SnapshotReader in, Game game, NameIndex names) {
    this.in = in;

    this.game = game;
    this.names = names;
    state = State.start(game);
    moved.addAll(game.level().inventory());
  }

  static void write(Game game, PlayState play, SnapshotWriter out) {
    State state = play.state();
    out.writeNumber(ENDINGS.indexOf(state.ending()));
    out.writeString(game.room(state.room()).name());
    writeAll(play.visitedRooms(), room -> out.writeString(game.room(room).name()), out);
    // An item that was consumed out of sight has no place in the order.
    IntStream consumed =
        IntStream.range(0, game.items().size()).filter(item -> state.location(item) == State.GONE);
    writeAll(
        IntStream.concat(consumed, play.movedItems()).distinct(),
        item -> writePlace(game, state, item, out),
        out);
    writeAll(
        IntStream.range(0, game.items().size()).filter(state::gaveSecrets),
        item -> out.writeString(game.item(item).name()),
        out);
    writeAll(
        IntStream.range(0, game.flags().size()).filter(state::isSet),
        flag -> out.writeString(game.flag(flag).name()),
        out);
    writeAll(
        IntStream.range(0, game.numbers().size())
            .filter(number -> state.number(number) != game.number(number).initial()),
        number -> {
          out.writeString(game.number(number).name());
          out.writeNumber(Integer.toUnsignedLong(state.number(number)));
        },
        out);
  }

  private static void writePlace(Game game, State state, int item, SnapshotWriter out) {
    out.writeString(game.item(item).name());
    if (state.droppedIn(item) >= 0) {
      out.writeNumber(IN_ROOM);
      out.writeString(game.room(state.droppedIn(item)).name());
    } else {
      out.writeNumber(state.holds(item) ? HELD : CONSUMED);
    }
  }

  private static void writeAll(IntStream ids, IntConsumer writer, SnapshotWriter out) {
    int[] all = ids.toArray();
    out.writeNumber(all.length);
    Arrays.stream(all).forEach(writer);
  }

  /** Reads as much as the game still has. */
  static SavedState read(SnapshotReader in, Game game, NameIndex names) {
    SavedState saved = new SavedState(in, game, names);
    Status ending = ENDINGS.get(in.readBelow(ENDINGS.size()));
    saved.readRoom(in.readString());
    saved.state.end(ending);
    saved.readAll(saved::readVisit);
    saved.readAll(saved::readPlace);
    saved.readAll(saved::readEmptied);
    saved.readAll(saved::readFlag);
    saved.readAll(saved::readNumber);
    return saved;
  }

  PlayState state() {
    return new PlayState(state, Ints.toArray(moved), visited);
  }

  List<Loss> losses() {
    return losses;
  }

  private void readAll(Consumer<String> reader) {
    for (int count = in.readCount(); count > 0; count--) {
      Interrupts.check();
      reader.accept(in.readString());
    }
  }

  private void readRoom(String name) {
    int room = names.room(name);
    if (room == NameIndex.ABSENT) {
      gone("room", name, "the player was in it");
    } else {
      state.enter(room);
    }
    visited.set(state.room());
  }

  private void readVisit(String name) {
    if (names.room(name) != NameIndex.ABSENT) {
      visited.set(names.room(name));
    }
  }

  private void readPlace(String name) {
    int item = names.item(name);
    int place = in.readBelow(IN_ROOM + 1);
    String roomName = place == IN_ROOM ? in.readString() : "";
    int room = names.room(roomName);
    if (item == NameIndex.ABSENT) {
      if (place != CONSUMED) {
        gone("item", name, place == HELD ? "the player held it" : "it lay in " + quote(roomName));
      }
    } else if (place == IN_ROOM && room == NameIndex.ABSENT) {
      gone("room", roomName, "item " + quote(name) + " lay in it");
      // Its first place may be a container that has been emptied, so it comes to the player.
      place(item, State.inRoom(state.room()));
    } else {
      place(item, place == IN_ROOM ? State.inRoom(room) : place == HELD ? State.HELD : State.GONE);
    }
  }

  private void place(int item, int location) {
    state.place(item, location);
    moved.remove(item);
    moved.add(item);
  }

  private void readEmptied(String name) {
    if (names.item(name) != NameIndex.ABSENT) {
      state.markSecretsGiven(names.item(name));
    }
  }

  private void readFlag(String name) {
    int flag = names.flag(name);
    if (flag == NameIndex.ABSENT) {
      gone("flag", name, "it was set");
    } else if (game.flag(flag).definition() != null) {
      lose(
          ScriptCode.SAVED_NAME_GONE,
          "flag " + quote(name) + " was set, and now stands for a condition");
    } else {
      state.setFlag(flag, true);
    }
  }

  private void readNumber(String name) {
    int id = names.number(name);
    int value = (int) in.readLong();
    if (id == NameIndex.ABSENT) {
      gone("number", name, "it was " + value);
      return;
    }
    Game.Counter number = game.number(id);
    state.setNumber(id, number.clamp(value));
    if (number.clamp(value) != value) {
      lose(
          ScriptCode.SAVED_NUMBER_OUT_OF_RANGE,
          ("number " + quote(name) + " was " + value)
              + (", which lies outside " + number.min() + ".." + number.max()));
    }
  }

  private void gone(String kind, String name, String need) {
    lose(
        ScriptCode.SAVED_NAME_GONE,
        "the script no longer has " + kind + " " + quote(name) + ", and " + need);
  }

  private void lose(ScriptCode code, String message) {
    // Only a forged save could lose more than a script can declare.
    if (losses.size() < MAX_LOSSES) {
      losses.add(new Loss(code, message));
    }
  }
}
