package dev.plover.rooms;

import static dev.plover.rooms.Fixtures.describe;
import static dev.plover.rooms.Fixtures.lines;
import static dev.plover.rooms.Fixtures.names;
import static dev.plover.rooms.Fixtures.read;
import static dev.plover.rooms.Fixtures.room;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.rooms.RoomGraph;
import java.util.Collections;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReaderTest {
  private static final String HALL = room("Great Hall", "START", "Den", "Attic");
  private static final String DEN = room("Den", "MID", "Great Hall");
  private static final String ATTIC = room("Attic", "END", "Great Hall");
  private static final String EXPECTED =
      """
      Great Hall START_ROOM [Den, Attic]
      Den MID_ROOM [Great Hall]
      Attic END_ROOM [Great Hall]
      """;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ROOM NAME: Great Hall\nCONNECTION 1: Den\nCONNECTION 2: Attic\nROOM TYPE: START_ROOM",
        "\uFEFFROOM NAME: Great Hall\r\nCONNECTION 1: Den\rCONNECTION 2: Attic\r\nROOM TYPE: START",
        "\n Room Name :  Great\u00A0Hall \n\n\tconnection 0:Den\t\nConnection 0:Attic\ntype: start\n",
        "ROOM_NAME: Great Hall\0\0\nCONNECTION_7: Den\nCONNECTION: Attic\nROOM_TYPE: START ROOM\n\0",
        "name = Great Hall\nlink = Den\nCONECTION #2: Attic\nRoomType=StartRoom",
        "ROOM NAME Great Hall\nCONNECTION 1 Den\nCONNECTION 12 Attic\nSTART_ROOM",
        "ROOM TYPE: ROOM_START\nCONNECTION 1: Den\nROOM: Great Hall\nCONNECTION 2: Attic",
        "ROOM NAME: Great Hall\nCONNECTIONS: Den, Attic\nROOM TYPE: START_ROOM",
        "NAME: Great Hall\nCONN 1: Den\nCONN 2: Attic\nCONN 3: Den\nTYPE: BEGIN\nTYPE: START"
      })
  void readsARoomHoweverItIsSpelled(String hall) {
    RoomGraph graph = read(hall, DEN, ATTIC);
    assertThat(describe(graph)).isEqualTo(EXPECTED);
    assertThat(graph.warnings()).isEmpty();
  }

  @Test
  void readsSeveralRoomsFromOneFile() {
    assertThat(describe(read(HALL + "\n" + DEN + ATTIC))).isEqualTo(EXPECTED);
  }

  @Test
  void saysWhatItIgnoredOrAssumed() {
    RoomGraph graph =
        read(
            room("Great Hall", "START", "Den", "attic", "Attic", "") + "COLOR: red\n",
            "ROOM NAME: Den\nCONNECTION 1: Great Hall\n",
            ATTIC,
            ATTIC,
            "Name: Ada\nRemember the milk\n");
    assertThat(describe(graph)).isEqualTo(EXPECTED);
    assertThat(lines(graph.warnings()))
        .containsExactly(
            "f1:3:15: warning: there is no room 'attic'; did you mean 'Attic'? (link ignored)",
            "f1:5:15: warning: this connection names no room (ignored)",
            "f1:7:1: warning: this is not a ROOM NAME, CONNECTION or ROOM TYPE line (ignored)",
            "f2:1:12: warning: 'Den' has no ROOM TYPE line (taken as MID_ROOM)",
            "f4:1:12: warning: this is a copy of 'Attic' at f3:1 (ignored)",
            "f5: warning: not a room file: it does not begin with ROOM NAME (ignored)");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/*\n * ROOM NAME: Den\n * CONNECTION 1: Attic\n * ROOM TYPE: START_ROOM\n */",
        "#include <stdio.h>\nroom = first;\nname = names[0];\ntype = START_ROOM;\n",
        "\177ELF\2\1\n\3\0>\n@8\nROOM NAME: %s\n\0ROOM TYPE: START_ROOM\n\0GCC\n",
        "Notes\nA file looks so:\nROOM NAME: Den\nROOM TYPE: START_ROOM\nRun make first.\n"
      })
  void aProgramOrANoteThatQuotesTheFormatIsAStrayFile(String stray) {
    RoomGraph graph = read(HALL, DEN, ATTIC, stray);
    assertThat(describe(graph)).isEqualTo(EXPECTED);
    assertThat(graph.warnings()).singleElement().asString().contains("not a room file");
  }

  @Test
  void aTitleOrALineCommentedOutIsPassedOver() {
    RoomGraph graph = read("My first room\n" + HALL, DEN + "# CONNECTION 2: Attic\n", ATTIC);
    assertThat(describe(graph)).isEqualTo(EXPECTED);
    assertThat(graph.warnings()).hasSize(2);
  }

  @Test
  void aLargeSetReadsBackAsItWasWritten() {
    RoomGraph written = Rooms.generator().rooms(3000).minDistance(50).build().generate(8);
    RoomGraph graph = Rooms.read("set", written.toFiles());
    assertThat(describe(graph)).isEqualTo(describe(written));
    assertThat(graph.rooms()).allMatch(room -> graph.room(room.name()).orElseThrow().equals(room));
  }

  @Test
  void noNumberOfWarningsHidesWhyASetIsUnplayable() {
    RoomGraph graph = read(HALL + "junk\n".repeat(500), DEN);
    assertThat(lines(graph.warnings()))
        .hasSize(101)
        .contains("set: warning: the game cannot be won: no room is the END_ROOM");
    assertRefused(graph::start, "set: error: the game cannot be won");
  }

  @Test
  void passesOverTheTimeFileInSilence() {
    List<Source> files = Fixtures.files(HALL, DEN, ATTIC);
    files.add(Source.of("set/currentTime.txt", " 1:03pm, Tuesday, September 13, 2016\n"));
    assertThat(Rooms.read("set", files).warnings()).isEmpty();
  }

  @Test
  void followsLinksOnlyAsWrittenToTheNearestEnd() {
    RoomGraph graph =
        read(
            room("a", "START", "a", "b"),
            room("b", "MID", "c", "near"),
            room("c", "MID", "far"),
            room("far", "END", "a"),
            room("near", "END", "a"));
    assertThat(names(graph.shortestRoute().orElseThrow())).containsExactly("b", "near");
    assertThat(lines(graph.warnings()))
        .containsExactly("set: warning: 2 rooms are an END_ROOM (any of them wins)");
  }

  @Test
  void anUnwinnableSetCanBeLookedAtButNotPlayed() {
    RoomGraph graph = read(room("Great Hall", "START", "Den"), DEN, ATTIC);
    String cause = "no links lead from the start, 'Great Hall', to the end, 'Attic'";
    assertThat(graph.shortestRoute()).isEmpty();
    assertThat(graph.warnings()).singleElement().asString().endsWith(cause);
    assertRefused(graph::start, "set: error: the game cannot be won: " + cause);
    assertRefused(() -> read(HALL, DEN).start(), "no room is the END_ROOM");
  }

  @Test
  void refusesWhatIsAmbiguous() {
    assertRefused(() -> read(), "no room files");
    assertRefused(() -> read(DEN, ATTIC), "no room is the START_ROOM");
    assertRefused(
        () -> read(HALL, room("Den", "START"), ATTIC),
        "f2:2:12: error: only one room may be the START_ROOM, and so is 'Great Hall' at f1:1");
    assertRefused(
        () -> read(HALL, DEN, ATTIC, room("Den", "MID", "Attic")),
        "f4:1:12: error: this name is taken by 'Den' at f2:1");
    assertRefused(
        () -> read(HALL, DEN + "ROOM TYPE: END_ROOM", ATTIC), "already has the type MID_ROOM");
  }

  @Test
  void refusesTooManyFilesWithoutReadingThem() {
    List<Source> files = Collections.nCopies(10_000_001, Source.of("f", HALL));
    assertRefused(() -> Rooms.read("set", files), "limit of 10 million rooms");
  }

  @Test
  void refusesAFileOverTheLimit() {
    assertRefused(() -> read(" ".repeat((16 << 20) + 1)), "limit of 16 MiB");
  }

  @Test
  void readsALineOfVeryManyConnections() {
    String hall = HALL + "CONNECTIONS: " + "Den,Gone,".repeat(100_000) + "Attic";
    RoomGraph graph = read(hall, DEN, ATTIC);
    assertThat(describe(graph)).isEqualTo(EXPECTED);
    assertThat(graph.warnings()).last().asString().endsWith("99900 more not shown");
  }

  @Test
  void countsTheWarningsPastAHundred() {
    RoomGraph graph = read(HALL + "junk\n".repeat(5000), DEN, ATTIC);
    assertThat(graph.warnings()).hasSize(101).last().asString().endsWith("4900 more not shown");
  }

  private static void assertRefused(ThrowingCallable call, String cause) {
    assertThatExceptionOfType(InvalidInputException.class)
        .isThrownBy(call)
        .withMessageContaining(cause);
  }
}
