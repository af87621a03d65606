package dev.plover.rooms;

import static dev.plover.rooms.Fixtures.describe;
import static dev.plover.rooms.Fixtures.names;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.plover.api.rooms.Room;
import dev.plover.api.rooms.RoomGraph;
import dev.plover.api.rooms.RoomGraphGenerator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GeneratorTest {
  private static final RoomGraphGenerator CLASSIC = Rooms.generator().build();

  @Test
  void meetsEverySmallSettingThatItAccepts() {
    int settings = 0;
    for (int rooms = 2; rooms <= 36; rooms++) {
      for (int min = 1; min < rooms && min <= 10; min++) {
        for (int max : new int[] {min, min + 1, min + 4}) {
          for (int distance = 1;
              new Promises(rooms, min, max, distance).areAccepted();
              distance++) {
            new Promises(rooms, min, max, distance).verify(settings++);
          }
        }
      }
    }
    assertThat(settings).isGreaterThan(5_000);
  }

  @Test
  void meetsLargerSettingsChosenAtRandom() {
    Random random = new Random(7);
    for (int i = 0; i < 150; i++) {
      int rooms = 2 * (20 + random.nextInt(400));
      int min = 2 + random.nextInt(8);
      int distance = 1 + random.nextInt(rooms / (min + 1));
      new Promises(rooms, min, min + random.nextInt(4), distance).verify(random.nextLong());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "50000, 3, 6, 37497",
    "50000, 1, 2, 49999",
    "120, 119, 119, 1",
    "120, 118, 119, 2",
    "2000, 3, 2147483647, 1"
  })
  void meetsExtremeSettings(int rooms, int min, int max, int distance) {
    new Promises(rooms, min, max, distance).verify(1);
  }

  @Test
  void classicSetsConformAndVaryInEveryWay() {
    Map<String, Integer> starts = new HashMap<>();
    Set<String> ends = new HashSet<>();
    Set<List<Integer>> shapes = new HashSet<>();
    Set<Integer> steps = new HashSet<>();
    for (int seed = 0; seed < 1000; seed++) {
      RoomGraph graph = CLASSIC.generate(seed);
      assertThat(Rooms.checker().build().check("set", graph.toFiles())).isEmpty();
      starts.merge(graph.startRoom().name(), 1, Integer::sum);
      ends.add(graph.endRooms().get(0).name());
      shapes.add(graph.rooms().stream().map(room -> room.connections().size()).sorted().toList());
      steps.add(graph.shortestRoute().orElseThrow().size());
    }
    assertThat(starts.values()).hasSize(10).allMatch(count -> count > 60 && count < 140);
    assertThat(ends).isEqualTo(starts.keySet());
    assertThat(shapes).hasSizeGreaterThan(15).anyMatch(shape -> shape.contains(6));
    assertThat(steps).containsExactlyInAnyOrder(1, 2);
  }

  @Test
  void aSeedGivesTheSameClassicSetForEver() {
    assertThat(describe(CLASSIC.generate(42)))
        .isEqualTo(
            """
            Zork START_ROOM [PLUGH, XYZZY, twisty]
            PLUGH MID_ROOM [Woods, twisty, PLOVER, Zork, Cellar]
            PLOVER MID_ROOM [PLUGH, Woods, Cellar, twisty]
            twisty END_ROOM [PLUGH, Cellar, PLOVER, Zork, XYZZY]
            Cellar MID_ROOM [twisty, PLUGH, PLOVER, Woods]
            Woods MID_ROOM [XYZZY, Cellar, PLOVER, PLUGH]
            XYZZY MID_ROOM [twisty, Zork, Woods]
            """);
  }

  @ParameterizedTest
  @CsvSource({
    "40, 3, 6, 4, 858792245",
    "40, 3, 6, 2, -692468645",
    "40, 1, 4, 9, -1675232674",
    "40, 2, 2, 9, 2133417836",
    "40, 3, 3, 7, -1019117591",
    "40, 4, 4, 8, 1022139960",
    "400, 12, 90, 6, -513612548"
  })
  void aSeedGivesTheSameGraphForEverInEachConstruction(
      int rooms, int min, int max, int distance, int hash) {
    assertThat(describe(new Promises(rooms, min, max, distance).generate(42)).hashCode())
        .isEqualTo(hash);
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 10, 11, 5_000})
  void namesAreShortUniqueAndCanBeLookedUp(int rooms) {
    RoomGraph graph = Rooms.generator().rooms(rooms).build().generate(3);
    assertThat(names(graph.rooms())).allMatch(name -> name.matches("[A-Za-z]{1,8}"));
    assertNamesAreUniqueAndFound(graph);
    assertThat(graph.room("Nowhere")).isEmpty();
    assertThat(graph.room(graph.startRoom().name() + " ")).isEmpty();
  }

  @Test
  void theLargestGraphsHaveNamesOfEightLetters() {
    RoomGraph graph = Rooms.generator().rooms(400_000).names(List.of()).build().generate(3);
    assertThat(graph.startRoom().name()).matches("[A-Z][aeiou]([a-z][aeiou]){3}");
    for (Room room : graph.rooms().subList(0, 1000)) {
      assertThat(graph.room(room.name())).contains(room);
    }
  }

  @Test
  void madeUpNamesAvoidListedOnesThatLookLikeThem() {
    RoomGraphGenerator.Builder builder = Rooms.generator().rooms(3000).names(List.of());
    List<String> madeUp = names(builder.build().generate(5).rooms());
    List<String> listed = madeUp.stream().limit(2000).map(GeneratorTest::lowerCase).toList();
    RoomGraph graph = builder.names(listed).build().generate(5);
    assertThat(new HashSet<>(names(graph.rooms())).containsAll(listed)).isTrue();
    assertNamesAreUniqueAndFound(graph);
    assertThat(graph.room(madeUp.get(0))).isEmpty();
  }

  @Test
  void unusedNamesOfTheListAreNoRooms() {
    List<String> listed = List.of("a", "b", "c", "d", "e", "f", "g", "h");
    RoomGraph graph = Rooms.generator().rooms(4).names(listed).build().generate(1);
    assertThat(listed.stream().filter(name -> graph.room(name).isPresent())).hasSize(4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " Hall", "Two\nlines", "Two  spaces", "ATTIC"})
  void refusesANameThatWouldNotSurviveAFile(String name) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Rooms.generator().names(List.of("Attic", name)))
        .withMessageContaining("'" + name + "'");
  }

  @Test
  void awkwardNamesGetSafeFilesAndReadBack() {
    List<String> listed =
        List.of("../up", "a/b", "a\\b", "a_b", "Café", "C: x, y", "x".repeat(300));
    RoomGraph graph = Rooms.generator().names(listed).build().generate(1);
    assertThat(graph.toFiles().stream().map(file -> file.name()))
        .doesNotHaveDuplicates()
        .allMatch(name -> name.matches("[\\w-]{1,80}_room"));
    assertThat(describe(Rooms.read("set", graph.toFiles()))).isEqualTo(describe(graph));
  }

  private static void assertNamesAreUniqueAndFound(RoomGraph graph) {
    Set<String> seen = new HashSet<>();
    for (Room room : graph.rooms()) {
      assertThat(seen.add(lowerCase(room.name()))).as(room.name()).isTrue();
      assertThat(graph.room(room.name())).contains(room);
    }
  }

  private static String lowerCase(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
