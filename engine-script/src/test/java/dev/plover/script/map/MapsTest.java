package dev.plover.script.map;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plover.api.Diagnostic;
import dev.plover.api.InvalidInputException;
import dev.plover.api.script.Choice;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.ScriptWorld;
import dev.plover.script.Games;
import dev.plover.script.Scripts;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;

class MapsTest {
  private static final int ANY = Integer.MAX_VALUE;

  /** Two rooms claim the cell north-east of the start, and nothing leads back from either. */
  private static final GameScript TANGLED =
      Games.basic(
          """
          room start_room { description: ""; north: a; east: b; }
          room a { description: ""; east: c; south: start_room; }
          room b { description: ""; north: d; west: start_room; }
          room c { description: ""; items: [final_prize] }
          room d { description: ""; }
          """);

  @Test
  void drawsWallsDoorsItemsAndThePlayer() {
    assertThat(
            Scripts.compile(Games.vault())
                .start()
                .toText(ANY, ANY)
                .lines()
                .map(String::stripTrailing)
                .skip(11)
                .limit(7))
        .containsExactly(
            "|---   ---|   |---------|",
            "|    L    |   |         |",
            "|    K             B    |",
            "|    X                  |",
            "|                       |",
            "|         |   |         |",
            "|---------|   |---------|");
  }

  @Test
  void staysStillAndHidesNothingWhenExitsConflict() {
    assertThat(TANGLED.rooms())
        .map(room -> List.of(room.column(), room.row()))
        .doesNotHaveDuplicates();
    ScriptWorld world = TANGLED.start();
    String empty = world.toText(ANY, ANY).replace('X', ' ');
    for (String step : List.of("Go north", "Go south", "Go east", "Go north")) {
      Games.play(world, step);
      assertThat(world.toText(ANY, ANY)).containsOnlyOnce("X");
      assertThat(world.toText(ANY, ANY).replace('X', ' ')).isEqualTo(empty);
    }
  }

  @Test
  void keepsManyItemsInsideTheWalls() {
    List<String> items = IntStream.range(0, 40).mapToObj(i -> "i" + i).toList();
    String declared =
        items.stream()
            .map(item -> "item " + item + " { description: \"\"; }")
            .collect(Collectors.joining());
    GameScript script =
        Games.basic(declared + "room start_room { description: \"\"; items: " + items + " }");
    assertThat(script.start().toText(ANY, ANY).lines().map(String::strip).skip(1).limit(7))
        .containsExactly(
            "|---------|",
            "| IIIIIII |",
            "| IIIIIII |",
            "|    X    |",
            "| IIIIIII |",
            "| IIIIII+ |",
            "|---------|");
  }

  @Test
  void aWindowFollowsThePlayer() {
    GameScript script = Scripts.compile(Scripts.generator().rooms(200).build().generate(3));
    ScriptWorld world = script.start();
    for (Choice step : script.solve().steps()) {
      world.choose(step);
      assertThat(world.toText(80, 30))
          .containsOnlyOnce("X")
          .contains("(The map goes on: ")
          .hasLineCount(32);
      assertThat(world.toText(80, 30).lines()).allMatch(line -> line.length() <= 80);
    }
  }

  @Test
  void picturesShowLocksAndItems() {
    GameScript script = Scripts.compile(Games.vault());
    assertThat(script.toDot())
        .contains("\"start_room\" -> \"vault\" [label=\"north (key)\"", "- box (gem, coin)");
    assertThat(script.toSvg()).contains("<title>Needs key</title>", ">box (gem, coin)</text>");
  }

  @Test
  void refusesAPictureOverTheLimit() {
    String name = "r".repeat(3 << 20);
    String exits = "north: start_room; south: start_room; east: start_room; west: start_room;";
    String rooms =
        IntStream.range(0, 2)
            .mapToObj(i -> "room " + name + i + " { description: \"\"; " + exits + " }")
            .collect(Collectors.joining());
    GameScript script = Games.basic(rooms + "room start_room { description: \"\"; }");
    assertThatThrownBy(script::toDot)
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("limit of 32 MiB");
  }

  @Test
  void descriptionsStayTextInSvg() throws Exception {
    String svg =
        Games.basic("room start_room { description: \"</title><b a='&'>\\u0001\"; }").toSvg();
    var document =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)));
    assertThat(document.getDocumentElement().getTextContent()).contains("</title><b a='&'>");
  }

  private static final GameScript TOWER =
      Games.basic(
          """
          action say { if in attic { move start_room; } } actions: say;
          room start_room { description: ""; up: attic; down: cellar; northeast: yard; in: hut; }
          room yard { description: ""; southwest: start_room; }
          room hut { description: ""; east: shed; }
          room shed { description: ""; west: hut; }
          room attic { name: "Loft"; description: ""; down: start_room; items: [final_prize] }
          room cellar { description: ""; exit chute "Climb the chute": yard; }
          """);

  @Test
  void givesEachLevelRowsOfItsOwn() {
    assertThat(TOWER.rooms())
        .map(room -> List.of(room.column(), room.row()))
        .doesNotHaveDuplicates();
    assertThat(TOWER.rooms())
        .filteredOn(room -> room.level() != 0)
        .map(room -> room.name() + room.level())
        .containsExactlyInAnyOrder("attic1", "cellar-1");
    assertThat(TOWER.warnings()).map(Diagnostic::code).doesNotContain("conflicting-geometry");
  }

  @Test
  void showsLevelsLabeledExitsAndMoves() {
    ScriptWorld world = TOWER.start();
    assertThat(world.visitedToText(ANY, ANY).lines().map(String::strip).skip(1).limit(8))
        .containsExactly(
            "Level 0",
            "|---------/",
            "|        ^|",
            "|         |",
            "|    X    |",
            "|         |",
            "|*       v|",
            "|---------|");
    Games.play(world, "Go up");
    assertThat(world.toText(ANY, ANY))
        .contains("Level 1", "(Also from here: down to start_room; Say to start_room.)");
    assertThat(TOWER.toSvg()).contains(">Level -1<", ">Climb the chute<", ">down, Say<", ">Loft<");
    assertThat(TOWER.toDot())
        .contains("\"attic\" -> \"start_room\" [label=\"Say\"", "Loft\\n(Level 1)");
  }

  @Test
  void aMoveInABasicScriptIsAnEdge() {
    GameScript script =
        Games.basic(
            """
            action say {} item word { description: ""; actions: say; on say { move hall; } }
            room start_room { description: ""; items: [word] }
            room hall { description: ""; items: [word, final_prize] }
            """);
    assertThat(script.toDot())
        .containsOnlyOnce("->")
        .contains("\"start_room\" -> \"hall\" [label=\"Say: word\"");
  }
}
