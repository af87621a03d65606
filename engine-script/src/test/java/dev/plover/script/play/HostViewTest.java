package dev.plover.script.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plover.api.script.Choice;
import dev.plover.api.script.Direction;
import dev.plover.api.script.Exit;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.Item;
import dev.plover.api.script.MenuEntry;
import dev.plover.api.script.Room;
import dev.plover.api.script.ScriptWorld;
import dev.plover.script.Games;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a host can learn of a game, and how typed commands are understood. */
class HostViewTest {
  private static final GameScript SHED =
      Games.level(
          """
          start: yard; number tries: 0..3 = 1; flag seen; actions: hum; inventory: [key];
          action pickup {} action drop {} action open {} action hum { cue tune; add 1 to tries; set seen; }
          item key { name: "key"; description: "Plain."; actions: drop; }
          item iron { name: "iron key"; description: "Rusty."; actions: pickup, drop; }
          item tin { name: "tin key"; description: "Bent."; actions: pickup, drop; }
          item crate { name: "café crate"; description when seen: "Tried " + tries; description: "Shut."; actions: open(iron); secret_items: gem; }
          item gem { description: ""; }
          room yard {
            description: ""; items: [iron, tin, crate]
            north: refuse "No."; in: shed(key); down: shed if seen; exit gap "Slip through the gap": shed; east: shed;
          }
          room shed { description: ""; each visit { if has gem { win; } } }
          """);

  @Test
  void listsAllThatIsDeclared() {
    assertThat(SHED.items())
        .filteredOn(item -> item.name().equals("crate"))
        .singleElement()
        .returns(List.of("gem"), Item::secrets)
        .returns(List.of("open"), Item::actions)
        .returns("café crate", Item::displayName);
    assertThat(SHED.actions()).containsExactlyInAnyOrder("pickup", "drop", "open", "hum");
    assertThat(SHED.flags()).containsExactly("seen");
    assertThat(SHED.cues()).containsExactly("tune");
    assertThat(SHED.numbers())
        .map(n -> List.of(n.name(), n.min(), n.max(), n.initial()))
        .containsExactly(List.of("tries", 0, 3, 1));
    Room yard = SHED.start().room();
    assertThat(yard.startingItems()).containsExactly("iron", "tin", "crate");
    assertThat(yard.exits()).map(Exit::direction).containsExactly(Direction.EAST);
    assertThat(yard.passages())
        .map(
            way ->
                way.choice().id()
                    + " "
                    + way.target().orElse("-")
                    + way.keys()
                    + way.isConditional())
        .containsExactly(
            "go.north -[]false",
            "go.east shed[]false",
            "go.down shed[]true",
            "go.in shed[key]false",
            "go.yard.gap shed[]false");
  }

  @Test
  void findsAChoiceByItsIdAndReadsWhatItChanged() {
    ScriptWorld world = SHED.start();
    assertThat(world.choices())
        .allMatch(choice -> SHED.choice(choice.id()).equals(Optional.of(choice)));
    assertThat(SHED.choice("level.sing")).isEmpty();
    assertThat(world.choose(SHED.choice("level.hum").orElseThrow()))
        .map(event -> event.kind() + " " + event.names() + event.text())
        .containsExactly("CUE [tune]", "ACTED []Nothing happens.");
    assertThat(world.isSet("seen")).isTrue();
    assertThat(world.number("tries")).isEqualTo(2);
    assertThat(world.items().get(2).description()).isEqualTo("Tried 2");
    assertThatThrownBy(() -> world.number("seen")).hasMessage("level test has no number 'seen'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "N|go.north",
        "go in|go.in",
        "walk to the east|go.east",
        "d|go.down",
        "gap|go.yard.gap",
        "slip through the gap!|go.yard.gap",
        "hum|level.hum",
        "take iron|item.iron.pickup",
        "pick the tin key up|item.tin.pickup",
        "drop key|item.key.drop",
        "OPEN CAFE CRATE with the iron key|item.crate.open",
        "2|go.east",
        "take key|Which do you mean: the iron key, the tin key?",
        "x key|Plain.",
        "look at crate|Shut.",
        "look|You see an iron key, a tin key and a café crate.",
        "i|Player items: a key",
        "up|You cannot go that way.",
        "take crate|You cannot do that.",
        "take gem|You see no such thing.",
        "take iron tin|You see no such thing.",
        "dance|That is not a command here. Type a number, or help."
      })
  void understandsTypedCommands(String typed, String meaning) {
    MenuEntry entry = SHED.start().menu().interpret(typed);
    assertThat(entry.choice().map(Choice::id).or(entry::reply)).contains(meaning);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "name: \"apple\";|an apple|The apple is gone.",
        "name: \"hourglass\";|an hourglass|The hourglass is gone.",
        "name: \"unicorn\";|a unicorn|The unicorn is gone.",
        "name: \"coins\"; plural;|some coins|The coins are gone.",
        "name: \"water\"; article: \"some\";|some water|The water is gone.",
        "name: \"Excalibur\"; article: \"\";|Excalibur|Excalibur is gone."
      })
  void choosesArticlesAndPlurals(String fields, String indefinite, String gone) {
    ScriptWorld world =
        Games.basic(
                ("item it { description: \"\"; " + fields + " }")
                    + "item box { description: \"\"; actions: open; secret_items: it; on open { consume it; } }"
                    + "room start_room { description: \"\"; items: [box] }")
            .start();
    assertThat(Games.texts(Games.play(world, "Open: box")))
        .containsExactly("You opened the box and obtained " + indefinite + ".", gone);
  }
}
