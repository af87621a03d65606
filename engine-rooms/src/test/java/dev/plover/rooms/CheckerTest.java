package dev.plover.rooms;

import static dev.plover.rooms.Fixtures.files;
import static dev.plover.rooms.Fixtures.lines;
import static dev.plover.rooms.Fixtures.room;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Source;
import dev.plover.api.rooms.RoomChecker;
import dev.plover.api.rooms.RoomReport;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckerTest {
  private static final RoomChecker CHECKER = Rooms.checker().rooms(3).links(1, 2).build();
  private static final String A = room("a", "START", "b");
  private static final String B = room("b", "MID", "a", "c");
  private static final String C = room("c", "END", "b");

  @Test
  void howAFileWasSavedBreaksNoRule() {
    assertThat(check(A.replace("\n", "\r\n"), "\uFEFF" + B, C.strip())).isEmpty();
  }

  /** Each case is the first file, with ';' for a line end. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ROOM NAME:a;CONNECTION 1: b;ROOM TYPE: START_ROOM | 1:11: error: the line must read exactly 'ROOM NAME: a'
          ROOM NAME: a;CONNECTION 0: b;ROOM TYPE: START_ROOM | 2:12: error: the line must read exactly 'CONNECTION 1: b'
          ROOM NAME: a;CONNECTION 1: b;ROOM TYPE: START | 3:17: error: the line must read exactly 'ROOM TYPE: START_ROOM'
          ROOM NAME: a;;CONNECTION 1: b;ROOM TYPE: START_ROOM | 2:1: error: a room file has no blank lines
          ROOM NAME: a;CONNECTION 1: b;ROOM TYPE: START_ROOM;; | 4:1: warning: blank line at the end
          ROOM NAME: a ;CONNECTION 1: b;ROOM TYPE: START_ROOM | 1:13: warning: white space at the end
          CONNECTION 1: b;ROOM NAME: a;ROOM TYPE: START_ROOM | 2:1: error: ROOM NAME must be the first line
          ROOM NAME: a;ROOM TYPE: START_ROOM;CONNECTION 1: b | 3:1: error: connections must come before
          ROOM NAME: a;CONNECTION 1: b;ROOM TYPE: START_ROOM;ROOM TYPE: START_ROOM | 4:1: error: a second ROOM TYPE
          ROOM NAME: a;CONNECTION 1: b;ROOM TYPE: START_ROOM;bye | 4:1: error: this is not a ROOM NAME
          ROOM NAME: a;CONNECTION 1: b;CONNECTION 2: a;ROOM TYPE: START_ROOM | 3:15: error: 'a' connects to itself
          ROOM NAME: a;CONNECTION 1: b;CONNECTION 2: b;ROOM TYPE: START_ROOM | 3:15: error: the connection to 'b' is repeated
          ROOM NAME: a;CONNECTION 1: b;CONNECTION 2: c;ROOM TYPE: START_ROOM | 3:15: error: one-way link: 'c' has no connection back to 'a'
          ROOM NAME: a;CONNECTION 1: b;CONNECTION 2: Vault;ROOM TYPE: START_ROOM | 3:15: error: there is no room 'Vault'
          """)
  void namesOneBrokenRuleAtItsPlace(String first, String expected) {
    assertThat(check(first.replace(';', '\n'), B, C))
        .singleElement()
        .asString()
        .startsWith("f1:" + expected);
  }

  @Test
  void checksNames() {
    assertThat(
            check(
                room("Ballrooms", "START", "b"),
                room("b", "MID", "Ballrooms", "c 2"),
                room("c 2", "END", "b")))
        .containsExactly(
            "f1:1:12: error: the name 'Ballrooms' has 9 characters; at most 8 are allowed",
            "f3:1:12: error: the name 'c 2' may hold only the letters A-Z and a-z");
  }

  @Test
  void checksTypes() {
    assertThat(check(A, B.replace("MID_ROOM", "END_ROOM"), C))
        .containsExactly(
            "f2:4:12: error: only one room may be the END_ROOM, but 2 are",
            "f3:3:12: error: only one room may be the END_ROOM, but 2 are");
    assertThat(check(A.replace("START", "ODD"), B, C.replace("ROOM TYPE: END_ROOM\n", "")))
        .containsExactly(
            "f1:3:12: error: 'ODD_ROOM' is not START_ROOM, MID_ROOM or END_ROOM",
            "f3:1:12: error: 'c' has no ROOM TYPE line",
            "set: error: no room is the START_ROOM",
            "set: error: no room is the END_ROOM");
  }

  @Test
  void checksCountsAndReach() {
    assertThat(check(A, B, C, room("d", "MID")))
        .containsExactly(
            "set: error: there must be 3 rooms, not 4",
            "f4:1:12: error: 'd' has 0 connections; it must have 1 to 2",
            "f4:1:12: error: 'd' cannot be reached from the start");
  }

  @Test
  void checksThatFilesAndRoomsMatchOneToOne() {
    assertThat(check(A, B + C, "notes", A))
        .containsExactly(
            "f2:5:1: error: a second ROOM NAME; each room has a file of its own",
            "f3: error: not a room file: it does not begin with ROOM NAME",
            "f4:1:12: error: this is a copy of 'a' at f1:1");
    assertThat(check()).containsExactly("set: error: there are no room files here");
  }

  private static List<String> check(String... texts) {
    return lines(CHECKER.check("set", files(texts)));
  }

  @Test
  void aReportCountsErrorsPastThoseThatItLists() {
    List<Source> files = Rooms.generator().rooms(300).links(2, 2).build().generate(1).toFiles();
    RoomReport report = Rooms.checker().build().report("set", files);
    assertThat(report.diagnostics()).hasSize(101);
    assertThat(report.errorCounts())
        .containsExactly(Map.entry("link-count", 300), Map.entry("room-count", 1));
  }
}
