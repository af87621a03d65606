package dev.plover.rooms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.plover.api.rooms.RoomGame;
import dev.plover.api.rooms.RoomGraph;
import dev.plover.api.rooms.RoomPlace;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Graphs of a host's own rooms. */
class BuilderTest {
  private static RoomGraph.Builder house() {
    return Rooms.builder()
        .room("Hall", new RoomPlace(0, 0))
        .room("%1", new RoomPlace(0, -1))
        .room("Back yard", new RoomPlace(1, -1))
        .link("Hall", "%1")
        .link("%1", "Hall")
        .oneWayLink("%1", "Back yard")
        .start("Hall")
        .end("Back yard");
  }

  @Test
  void aBuiltGraphIsPlayedWrittenAndReadLikeAnyOther() {
    RoomGraph.Builder builder = house();
    RoomGraph graph = builder.build();
    builder.link("Back yard", "%1").end("%1");

    assertThat(Fixtures.describe(graph))
        .isEqualTo("Hall START_ROOM [%1]\n%1 MID_ROOM [Hall, Back yard]\nBack yard END_ROOM []\n");
    RoomGame game = graph.start();
    assertThat(game.move("%1")).isTrue();
    RoomGraph read = Rooms.read("house", graph.toFiles());
    RoomGame resumed = read.start();
    resumed.restore(game.snapshot());
    assertThat(resumed.room().place()).contains(new RoomPlace(0, -1));
  }

  @Test
  void picturesUseThePlacesAndLabelEveryName() {
    assertThat(house().build().toDot())
        .contains(
            "layout=neato",
            "label=\"%1\", pos=\"0,36!\"",
            "(start)\", pos=\"0,-36!\"",
            "(end)\", pos=\"140,36!\"");
    assertThat(house().build().toSvg()).contains("M79 120L79 88L79 56");
  }

  static Stream<Arguments> mistakes() {
    return Stream.of(
        mistake(builder -> builder.room("Hall"), "already a room 'Hall'"),
        mistake(builder -> builder.room("two\nlines"), "single spaces"),
        mistake(builder -> builder.link("Hall", "Attic"), "no room 'Attic'"),
        mistake(builder -> builder.link("Hall", "Hall"), "to itself"),
        mistake(builder -> builder.end("Hall"), "both the start and an end"),
        mistake(builder -> builder.room("Attic"), "'Attic' has no place"),
        mistake(builder -> builder.room("Attic", new RoomPlace(0, 0)), "the same place"),
        mistake(builder -> builder.link("Hall", "Back yard"), "do not adjoin"),
        mistake(builder -> builder.room("Pit", new RoomPlace(5, 5)).start("Pit"), "no links lead"),
        mistake(builder -> Rooms.builder().room("A"), "no start room"));
  }

  private static Arguments mistake(UnaryOperator<RoomGraph.Builder> change, String words) {
    return arguments(change, words);
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("mistakes")
  void aMistakeIsRefusedByName(UnaryOperator<RoomGraph.Builder> change, String words) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> change.apply(house()).build())
        .withMessageContaining(words);
  }
}
