package dev.plover.samples.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.common.collect.Lists;
import dev.plover.api.Source;
import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Maze;
import dev.plover.api.rooms.RoomGraph;
import dev.plover.api.rooms.RoomPlace;
import dev.plover.api.script.CheckReport;
import dev.plover.api.script.Exit;
import dev.plover.api.script.Room;
import dev.plover.api.script.ScriptGenerator;
import dev.plover.api.script.Verdict;
import dev.plover.maze.Mazes;
import dev.plover.rooms.Rooms;
import dev.plover.samples.Run;
import dev.plover.script.Scripts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Games made of rooms and of mazes. This is here because it needs three engines. */
class GamesOfLevelsTest {
  private static final int SEEDS = Integer.getInteger("plover.levels", 12);
  private static final Pattern LOCK = Pattern.compile("\\((\\w+)\\);");
  private static final Pattern EXIT =
      Pattern.compile("(?m)^    (?:north|south|east|west|exit .*): (\\w+)(?:\\(\\w+\\))?;$");

  @TempDir Path here;

  /** Checks every promise, and returns the number of locked doors. */
  private static int verify(ScriptGenerator.Builder builder, int locks, long seed) {
    Source source = builder.locks(locks).build().generate(seed);
    CheckReport report = Scripts.compile(source).check();
    assertThat(report.solution().verdict()).as(source.text()).isEqualTo(Verdict.WINNABLE);
    assertThat(report.warnings()).as(source.text()).isEmpty();
    assertThat(report.deadEnds()).as(source.text()).isEmpty();
    assertThat(report.isComplete()).isTrue();

    List<String> doors = LOCK.matcher(source.text()).results().map(door -> door.group(1)).toList();
    assertThat(Set.copyOf(doors)).hasSize(locks);
    for (String key : Set.copyOf(doors)) {
      String lost =
          source
              .text()
              .replace("(" + key + ");", "(lost);")
              .replaceFirst("\\{\n", "{ item lost { description: \"\"; }\n");
      assertThat(Scripts.compile(Source.of("lost", lost)).solve().verdict())
          .as("without %s: %s", key, source.text())
          .isEqualTo(Verdict.UNWINNABLE);
    }
    return doors.size();
  }

  private static int capacity(ScriptGenerator.Builder builder) {
    String refusal =
        catchThrowableOfType(IllegalArgumentException.class, () -> builder.locks(5000).build())
            .getMessage();
    return Integer.parseInt(refusal.replaceAll(".*at most (\\d+):.*", "$1"));
  }

  @Test
  void aGridLevelKeepsItsLayoutAndTakesOneDoorForEachLock() {
    for (int seed = 0; seed < SEEDS; seed++) {
      RoomGraph level =
          Rooms.generator().grid(true).rooms(20).minDistance(5).build().generate(seed);
      assertThat(verify(Scripts.generator().from(level), 4, seed)).isEqualTo(4);

      List<Room> rooms =
          Scripts.compile(Scripts.generator().from(level).build().generate(seed)).rooms();
      Set<Cell> offsets = new HashSet<>();
      assertThat(rooms).hasSize(20);
      for (Room room : rooms) {
        var original = level.room(room.name()).orElseThrow();
        RoomPlace place = original.place().orElseThrow();
        offsets.add(new Cell(room.row() - place.row(), room.column() - place.column()));
        assertThat(room.exits())
            .extracting(Exit::target)
            .containsExactlyInAnyOrderElementsOf(
                Lists.transform(original.connections(), next -> next.name()));
      }
      assertThat(offsets).hasSize(1);
    }
  }

  @Test
  void everyKindOfLevelHoldsAsManyLocksAsItIsSaidTo() {
    for (int seed = 0; seed < SEEDS; seed++) {
      for (ScriptGenerator.Builder builder :
          List.of(
              Scripts.generator().from(Rooms.generator().build().generate(seed)),
              Scripts.generator()
                  .from(Rooms.generator().grid(true).links(2, 4).rooms(11).build().generate(seed)),
              Scripts.generator()
                  .from(Mazes.generator(4, 3).loops(seed % 3 * 0.4).build().generate(seed)),
              Scripts.generator().from(withOneWayLinks(seed)))) {
        int most = capacity(builder);
        verify(builder, most, seed);
        verify(builder, seed % most, seed);
      }
    }
  }

  /** Returns a chain of rooms that leads to the end, with links of both kinds at random. */
  private static RoomGraph withOneWayLinks(long seed) {
    Random random = new Random(seed);
    RoomGraph.Builder builder = Rooms.builder();
    IntStream.range(0, 9).forEach(room -> builder.room("r" + room));
    for (int link = 0; link < 13; link++) {
      int from = link < 8 ? link : random.nextInt(9);
      int to = link < 8 ? link + 1 : (from + 1 + random.nextInt(8)) % 9;
      if (random.nextInt(link < 8 ? 5 : 2) == 0) {
        builder.oneWayLink("r" + from, "r" + to);
      } else {
        builder.link("r" + from, "r" + to);
      }
    }
    return builder.start("r0").end("r8").build();
  }

  @Test
  void anyNamesMakeAScript() {
    List<String> names =
        List.of(
            "room", "start_room", "a \"b\" \\", "a_b_", "a b?", "7 Élan", "has", "room_2", "日本");
    RoomGraph level = Rooms.generator().rooms(9).names(names).build().generate(1);
    verify(Scripts.generator().from(level), 2, 1);
    String text = Scripts.generator().from(level).build().generate(1).text();
    assertThat(text).contains("name: \"a \\\"b\\\" \\\\\";", "name: \"7 Élan\";");
    assertThat(EXIT.matcher(text).results())
        .hasSize(level.rooms().stream().mapToInt(room -> room.connections().size()).sum());
  }

  @Test
  void aLevelWithATrapOrNoWayToWinIsRefused() {
    RoomGraph pit =
        Rooms.builder()
            .room("A")
            .room("Pit")
            .room("Z")
            .link("A", "Z")
            .oneWayLink("A", "Pit")
            .start("A")
            .end("Z")
            .build();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Scripts.generator().from(pit))
        .withMessageContaining("from 'Pit'");
    Maze sealed = Mazes.read(Source.of("sealed", "S#E"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Scripts.generator().from(sealed))
        .withMessageContaining("cannot be won");
  }

  @Test
  void aSeedKeepsItsGame() throws IOException {
    RoomGraph level = Rooms.generator().grid(true).build().generate(42);
    String text = Scripts.generator().from(level).locks(2).build().generate(42).text();
    Path sample = Path.of("src/test/resources/levels/game-of-grid-42.txt");
    assertThat(sample).content(UTF_8).isEqualTo(text);
  }

  @Test
  void theCommandTakesADirectoryOrAMaze() throws IOException {
    plover("rooms build --grid --prefix p --seed 1 --rooms 12 --min-distance 4");
    Files.writeString(here.resolve("maze.txt"), "0101\n0001\n1100\n");
    String maze = "maze.txt --wall 1 --start 0,0 --goal 2,3";
    for (String level : List.of("p.rooms." + ProcessHandle.current().pid(), maze)) {
      assertThat(plover("script generate --locks 2 -o game.txt --from " + level))
          .isEqualTo(new Run(0, "", ""));
      assertThat(plover("script check game.txt").status()).isZero();
    }
    Run refused = plover("script generate --locks 7 --from " + maze);
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("cannot hold 7 locks, but at most 6");
    assertThat(plover("script generate --rooms 7 --from " + maze).status()).isEqualTo(2);
  }

  private Run plover(String command) {
    return Run.of(here, command.split(" "));
  }
}
