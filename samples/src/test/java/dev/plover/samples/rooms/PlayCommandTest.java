package dev.plover.samples.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.samples.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayCommandTest {
  @TempDir Path here;

  @BeforeEach
  void writeRooms() throws IOException {
    writeRoom("XYZZY", "START", "PLOVER", "Dungeon", "twisty");
    writeRoom("twisty", "MID", "PLOVER", "XYZZY", "Dungeon", "PLUGH");
    writeRoom("PLOVER", "MID", "XYZZY");
    writeRoom("PLUGH", "MID");
    writeRoom("Dungeon", "END", "twisty");
  }

  @Test
  void playsTheClassicTranscript() throws IOException {
    Run run = play("Twisty\ntime\ntwisty\nDungeon\n");
    String time = Files.readString(here.resolve("currentTime.txt"));
    assertThat(time).matches("[ 1]\\d:\\d\\d[ap]m, \\w+day, \\w+ \\d+, \\d{4}\n");
    String expected =
        """
        CURRENT LOCATION: XYZZY
        POSSIBLE CONNECTIONS: PLOVER, Dungeon, twisty.
        WHERE TO? >
        HUH? I DON’T UNDERSTAND THAT ROOM. TRY AGAIN.

        CURRENT LOCATION: XYZZY
        POSSIBLE CONNECTIONS: PLOVER, Dungeon, twisty.
        WHERE TO? >
        %s
        WHERE TO? >
        CURRENT LOCATION: twisty
        POSSIBLE CONNECTIONS: PLOVER, XYZZY, Dungeon, PLUGH.
        WHERE TO? >
        YOU HAVE FOUND THE END ROOM. CONGRATULATIONS!
        YOU TOOK 2 STEPS. YOUR PATH TO VICTORY WAS:
        twisty
        Dungeon
        """;
    assertThat(run).isEqualTo(new Run(0, expected.replace("%s", time), ""));
  }

  @Test
  void aSaveNeverReplacesARoom() {
    assertThat(play("save \"a.rooms.1/PLUGH\"\n", "--assist").err()).contains("is not a save");
    assertThat(here.resolve("a.rooms.1/PLUGH")).content().startsWith("ROOM NAME: PLUGH");
  }

  @Test
  void playsTheDirectoryModifiedLast() throws IOException {
    assertThat(Run.of(here, "rooms", "build", "--prefix", "z", "--names", "A,B,C,D,E,F,G").status())
        .isZero();
    Path classic = here.resolve("a.rooms.1");
    Files.writeString(here.resolve("notes.rooms.txt"), "newest, but a file");
    Files.setLastModifiedTime(classic, FileTime.fromMillis(0));
    assertThat(play("").out()).matches("(?s)CURRENT LOCATION: [A-G]\n.*");
    Files.setLastModifiedTime(classic, FileTime.fromMillis(Long.MAX_VALUE >> 21));
    assertThat(play("").out()).startsWith("CURRENT LOCATION: XYZZY");
  }

  @Test
  void theEndOfInputAndADeadEndHaveTheirOwnStatus() {
    assertThat(play("twisty\n").status()).isEqualTo(6);
    Run stuck = play("twisty\nPLUGH\n");
    assertThat(stuck.status()).isEqualTo(1);
    assertThat(stuck.err()).contains("no way out of PLUGH");
  }

  @Test
  void theGameGoesOnIfTheTimeCannotBeWritten() throws IOException {
    Files.createDirectory(here.resolve("currentTime.txt"));
    Run run = play("time\nDungeon\n");
    assertThat(run.status()).isZero();
    assertThat(run.err()).startsWith("currentTime.txt: error: cannot write it");
  }

  @Test
  void aRoomCalledTimeIsARoom() throws IOException {
    writeRoom("PLOVER", "MID", "time");
    writeRoom("time", "MID", "Dungeon");
    assertThat(play("PLOVER\ntime\nDungeon\n").out()).endsWith("PLOVER\ntime\nDungeon\n");
  }

  @Test
  void hintsUndoAndSavesAreOnlyThereWhenAskedFor() {
    assertThat(play("hint\nundo\nsave x\n").out().lines())
        .filteredOn(line -> line.startsWith("HUH?"))
        .hasSize(3);
    assertThat(
            play("undo\nhint\ntwisty\nPLUGH\nhint\nundo\nsave\nsave my game\n", "--assist").out())
        .containsSubsequence(
            "NOTHING TO UNDO", "TRY Dungeon.", "NO WAY LEADS ON", "SAVE WHERE?", "SAVED.");
    assertThat(play("Dungeon\n", "--resume=my game").out())
        .startsWith("CURRENT LOCATION: twisty")
        .contains("YOU TOOK 2 STEPS");
  }

  private Run play(String input) {
    return Run.withInput(here, input, "rooms", "play");
  }

  private Run play(String input, String option) {
    return Run.withInput(here, input, "rooms", "play", option);
  }

  private void writeRoom(String name, String type, String... links) throws IOException {
    StringBuilder text = new StringBuilder("ROOM NAME: " + name + "\n");
    for (int i = 0; i < links.length; i++) {
      text.append("CONNECTION " + (i + 1) + ": " + links[i] + "\n");
    }
    Path directory = Files.createDirectories(here.resolve("a.rooms.1"));
    Files.writeString(directory.resolve(name), text + "ROOM TYPE: " + type + "_ROOM\n");
  }
}
