package dev.plover.samples.rooms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.plover.samples.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Directories written by students' programs, read in place. */
class PublicRoomSetsTest {
  private static final Path SETS = Path.of(System.getProperty("plover.publicData", ""), "rooms");

  @BeforeEach
  void needsTheSets() {
    assumeTrue(Files.isDirectory(SETS), "the public room sets are absent");
  }

  @ParameterizedTest
  @CsvSource({
    "set01, Dungeon, Pyramid, 2, 0",
    "set02, Foyer, Dance, 1, 0",
    "set03, Lincoln Tunnel, Bronx, 1, 1",
    "set04, Gyarados, Eevee, 1, 1",
    "set05, weightroom, garage, 2, 1",
    "set06, ALPHA, SEVEN, 6, 1",
    "set07, ff, ee, 1, 1"
  })
  void solvesAndMarks(String set, String start, String end, int steps, int checkStatus) {
    assertThat(Run.of(SETS, "rooms", "solve", set).out())
        .startsWith("steps: " + steps + "\n" + start + "\n")
        .endsWith("\n" + end + "\n");
    assertThat(Run.of(SETS, "rooms", "check", set).status()).isEqualTo(checkStatus);
  }

  @Test
  void findsEveryOneWayLink() {
    assertThat(Run.of(SETS, "rooms", "check", "set05").err().lines())
        .filteredOn(line -> line.contains("one-way"))
        .hasSize(10);
  }

  @Test
  void saysWhyASetIsUnplayable() {
    Run play = Run.of(SETS, "rooms", "play", "set08");
    assertThat(play.status()).isEqualTo(3);
    assertThat(play.err()).contains("there is no room 'twisty'", "no room is the END_ROOM");
    assertThat(Run.of(SETS, "rooms", "solve", "set08").out()).isEqualTo("steps: none\n");
  }
}
