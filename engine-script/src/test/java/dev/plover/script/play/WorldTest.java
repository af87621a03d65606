package dev.plover.script.play;

import static dev.plover.script.Games.labels;
import static dev.plover.script.Games.names;
import static dev.plover.script.Games.play;
import static dev.plover.script.Games.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.tuple;

import dev.plover.api.script.Choice;
import dev.plover.api.script.Direction;
import dev.plover.api.script.Event;
import dev.plover.api.script.Exit;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.Message;
import dev.plover.api.script.Room;
import dev.plover.api.script.ScriptWorld;
import dev.plover.api.script.Status;
import dev.plover.api.script.Verdict;
import dev.plover.api.support.SeededRandom;
import dev.plover.script.Games;
import dev.plover.script.Scripts;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorldTest {
  private static final GameScript VAULT = Scripts.compile(Games.vault());

  private final ScriptWorld world = VAULT.start();

  @Test
  void describesTheRoomAsData() {
    assertThat(world.room().exits())
        .extracting(Exit::direction, Exit::target, Exit::keys)
        .containsExactly(
            tuple(Direction.NORTH, "vault", List.of("key")),
            tuple(Direction.EAST, "closet", List.of()));
    assertThat(VAULT.rooms())
        .extracting(Room::name, Room::column, Room::row)
        .containsExactlyInAnyOrder(
            tuple("start_room", 0, 0), tuple("closet", 1, 0), tuple("vault", 0, -1));
    assertThat(names(world.itemsIn("closet"))).containsExactly("box");
    assertThat(labels(world.choices()))
        .containsExactly("Go north", "Go east", "Pick up: key", "Pull: lever");
  }

  @Test
  void reportsEventsAsData() {
    assertThat(play(world, "Go north"))
        .extracting(Event::kind, Event::names)
        .containsExactly(tuple(Event.Kind.BLOCKED, List.of("key")));
    assertThat(play(world, "Pick up: key", "Go east", "Open: box"))
        .extracting(Event::kind, Event::names)
        .containsExactly(tuple(Event.Kind.OBTAINED, List.of("gem", "coin")));
    assertThat(play(world, "Go west", "Go north", "Open: safe"))
        .extracting(Event::kind)
        .containsExactly(Event.Kind.CONSUMED, Event.Kind.OBTAINED, Event.Kind.WON);
    assertThat(world.choices()).isEmpty();
    assertThat(world.hint()).isEmpty();
  }

  @Test
  void givesSecretsOnceEvenIfTheyAreDropped() {
    assertThat(
            texts(play(world, "Pick up: key", "Go east", "Open: box", "Drop: coin", "Open: box")))
        .containsExactly("You opened the box and found nothing.");
    assertThat(names(world.inventory())).containsExactly("key", "gem");
    assertThat(names(world.items())).containsExactly("box", "coin");
  }

  @Test
  void heldItemsWorkExceptUnderTheClassicRules() {
    String[] takeBoth = {"Pick up: key", "Go east", "Pick up: box"};
    play(world, takeBoth);
    assertThat(labels(world.choices()))
        .containsExactly("Go west", "Drop: key", "Open: box", "Drop: box");

    ScriptWorld classic = VAULT.classic().start();
    assertThat(labels(classic.choices())).doesNotContain("Pull: lever");
    play(classic, takeBoth);
    assertThat(labels(classic.choices())).containsExactly("Go west");
  }

  @ParameterizedTest
  @ValueSource(strings = {"pickup(aa, bb)", "pickup(aa), pickup(bb)"})
  void needsEveryRequiredItemAndNamesThoseMissing(String actions) {
    ScriptWorld game =
        Games.basic(
                """
                item aa { description: ""; actions: pickup; }
                item bb { description: ""; actions: pickup; }
                item rock { description: ""; actions: ACTIONS; }
                room start_room { description: ""; items: [aa, bb, rock] }
                """
                    .replace("ACTIONS", actions))
            .classic()
            .start();
    assertThat(texts(play(game, "Pick up: rock")))
        .containsExactly("You need the aa and the bb to pick this up.");
    assertThat(texts(play(game, "Pick up: bb", "Pick up: rock")))
        .containsExactly("You need the aa to pick this up.");
    assertThat(texts(play(game, "Pick up: aa", "Pick up: rock")))
        .containsExactly("You picked up the rock.");
  }

  @Test
  void undoRetracesALongRandomPlay() {
    SeededRandom random = new SeededRandom(1);
    Deque<List<Object>> history = new ArrayDeque<>();
    while (history.size() < 2_500) {
      history.push(appearance(world));
      world.choose(world.choices().get(random.nextInt(world.choices().size())));
      if (world.status() != Status.PLAYING) {
        assertThat(world.undo()).isTrue();
        history.pop();
      }
    }
    while (world.undo()) {
      assertThat(appearance(world)).isEqualTo(history.pop());
    }
    assertThat(history).isEmpty();
  }

  @Test
  void forksAreIndependent() {
    play(world, "Pick up: key");
    ScriptWorld fork = world.fork();
    play(fork, "Drop: key", "Go east");
    play(world, "Go north");

    assertThat(names(world.inventory())).containsExactly("key");
    fork.undo();
    fork.undo();
    assertThat(names(fork.inventory())).containsExactly("key");
    assertThat(world.room().name()).isEqualTo("vault");
  }

  @Test
  void hintsWinFromWhereverThePlayerStrays() {
    assertThat(world.hint()).map(Choice::label).contains("Pick up: key");
    play(world, "Pull: lever", "Pick up: key", "Go east", "Drop: key", "Go west");
    int fewest = world.solve().steps().size();
    for (int i = 0; i < fewest; i++) {
      world.choose(world.hint().orElseThrow());
    }
    assertThat(world.status()).isEqualTo(Status.WON);
  }

  @Test
  void hasNoHintInADeadEnd() {
    play(world, "Pick up: key", "Go north", "Drop: key", "Go south");
    assertThat(world.hint()).isEmpty();
    assertThat(world.solve().verdict()).isEqualTo(Verdict.UNWINNABLE);
  }

  @Test
  void refusesMisuse() {
    Choice pickUp = world.choices().get(2);
    Choice foreign =
        Games.basic("room start_room { description: \"\"; north: start_room; }")
            .start()
            .choices()
            .get(0);
    world.choose(pickUp);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> world.choose(pickUp))
        .withMessageContaining("Pick up: key");
    assertThatIllegalArgumentException().isThrownBy(() -> world.choose(foreign));
    assertThatIllegalArgumentException().isThrownBy(() -> world.itemsIn("attic"));
    assertThatIllegalArgumentException().isThrownBy(() -> VAULT.solve(0));
    play(world, "Pull: lever", "Go north", "Open: safe");
    assertThat(world.status()).isEqualTo(Status.LOST);
    assertThatIllegalStateException().isThrownBy(() -> world.choose(pickUp));
  }

  @Test
  void messagesCanBeReplaced() {
    ScriptWorld french =
        VAULT
            .withMessages(Map.of(Message.GO, "Vers {direction}", Message.NORTH, "le nord"))
            .withMessages(Map.of(Message.OPENED, "{item} : {items}", Message.AND, " et "))
            .start();
    assertThat(labels(french.choices())).contains("Vers le nord");
    assertThat(texts(play(french, "Pick up: key", "Vers east", "Open: box")))
        .containsExactly("box : gem et coin");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> VAULT.withMessages(Map.of(Message.GO, "{item}")))
        .withMessageContaining("GO has no placeholder {item}");
  }

  private static List<Object> appearance(ScriptWorld world) {
    return List.of(world.room(), world.inventory(), world.items(), world.choices());
  }
}
