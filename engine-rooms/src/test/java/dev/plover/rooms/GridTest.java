package dev.plover.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Ints;
import dev.plover.api.Source;
import dev.plover.api.rooms.Room;
import dev.plover.api.rooms.RoomGraph;
import dev.plover.api.rooms.RoomGraphGenerator;
import dev.plover.api.rooms.RoomPlace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Levels on a grid: every accepted setting is met, and every refused one is impossible. */
class GridTest {
  private static final int MOST_ROOMS = Integer.getInteger("plover.gridRooms", 18);

  private static RoomGraphGenerator generator(Promises asked) {
    return Rooms.generator()
        .grid(true)
        .rooms(asked.rooms())
        .links(asked.min(), asked.max())
        .minDistance(asked.distance())
        .build();
  }

  private static boolean isAccepted(Promises asked) {
    try {
      generator(asked);
      return true;
    } catch (IllegalArgumentException e) {
      return false;
    }
  }

  private static void verify(Promises asked, long seed) {
    RoomGraph graph = generator(asked).generate(seed);
    asked.verify(graph, seed);
    Set<RoomPlace> taken = new HashSet<>();
    for (Room room : graph.rooms()) {
      RoomPlace here = room.place().orElseThrow();
      boolean linksAdjoin =
          room.connections().stream()
              .map(next -> next.place().orElseThrow())
              .allMatch(
                  there ->
                      Math.abs(here.row() - there.row()) + Math.abs(here.column() - there.column())
                          == 1);
      assertThat(taken.add(here) && linksAdjoin && here.row() >= 0 && here.column() >= 0).isTrue();
    }
  }

  @Test
  void everyAcceptedSettingIsMet() {
    for (int rooms = 2; rooms <= MOST_ROOMS; rooms++) {
      for (int min = 1; min <= 2; min++) {
        for (int max = min; max <= 5; max++) {
          for (int distance = 1; isAccepted(new Promises(rooms, min, max, distance)); distance++) {
            for (int seed = 0; seed < 4; seed++) {
              verify(
                  new Promises(rooms, min, max, distance), 1000L * seed + 31L * rooms + distance);
            }
          }
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 4, 1", "1, 3, 2000", "1, 2, 3999", "2, 2, 2000", "2, 3, 3997", "2, 4, 500"})
  void largeLevelsAreMetToo(int min, int max, int distance) {
    verify(new Promises(4000, min, max, distance), 7);
  }

  /** Tries every graph on every polyomino of up to seven squares, where the special cases lie. */
  @Test
  void whatIsRefusedIsImpossible() {
    Set<Set<RoomPlace>> shapes = Set.of(Set.of(new RoomPlace(0, 0)));
    for (int rooms = 2; rooms <= 7; rooms++) {
      shapes = grown(shapes);
      Set<Promises> achieved = new HashSet<>();
      shapes.forEach(shape -> addGraphsOn(List.copyOf(shape), achieved));
      for (int min = 1; min <= 4; min++) {
        for (int max = min; max <= 4; max++) {
          for (int distance = 1; distance <= rooms; distance++) {
            Promises asked = new Promises(rooms, min, max, distance);
            boolean possible =
                achieved.stream()
                    .anyMatch(
                        real ->
                            real.min() >= asked.min()
                                && real.max() <= asked.max()
                                && real.distance() >= asked.distance());
            assertThat(isAccepted(asked)).as("%s", asked).isEqualTo(possible);
          }
        }
      }
    }
  }

  private static Set<Set<RoomPlace>> grown(Set<Set<RoomPlace>> shapes) {
    Set<Set<RoomPlace>> larger = new HashSet<>();
    for (Set<RoomPlace> shape : shapes) {
      for (RoomPlace place : shape) {
        for (int[] step : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
          RoomPlace added = new RoomPlace(place.column() + step[0], place.row() + step[1]);
          if (!shape.contains(added)) {
            int right = added.column() < 0 ? 1 : 0;
            int down = added.row() < 0 ? 1 : 0;
            larger.add(
                Stream.concat(shape.stream(), Stream.of(added))
                    .map(each -> new RoomPlace(each.column() + right, each.row() + down))
                    .collect(Collectors.toSet()));
          }
        }
      }
    }
    return larger;
  }

  private static void addGraphsOn(List<RoomPlace> places, Set<Promises> achieved) {
    int rooms = places.size();
    List<int[]> pairs = new ArrayList<>();
    for (int pair = 0; pair < rooms * rooms; pair++) {
      if (pair / rooms < pair % rooms
          && places.get(pair / rooms).adjoins(places.get(pair % rooms))) {
        pairs.add(new int[] {pair / rooms, pair % rooms});
      }
    }
    for (int chosen = 0; chosen < 1 << pairs.size(); chosen++) {
      if (Integer.bitCount(chosen) < rooms - 1) {
        continue;
      }
      int[] neighbors = new int[rooms];
      for (int i = 0; i < pairs.size(); i++) {
        neighbors[pairs.get(i)[0]] |= (chosen >> i & 1) << pairs.get(i)[1];
        neighbors[pairs.get(i)[1]] |= (chosen >> i & 1) << pairs.get(i)[0];
      }
      int[] degrees = Arrays.stream(neighbors).map(Integer::bitCount).toArray();
      int diameter =
          IntStream.range(0, rooms).map(room -> eccentricity(neighbors, room)).max().orElseThrow();
      achieved.add(new Promises(rooms, Ints.min(degrees), Ints.max(degrees), diameter));
    }
  }

  /** Returns 0 if some room cannot be reached. */
  private static int eccentricity(int[] neighbors, int from) {
    int reached = 1 << from;
    for (int steps = 1; steps < neighbors.length; steps++) {
      int before = reached;
      for (int room = 0; room < neighbors.length; room++) {
        reached |= (before >> room & 1) * neighbors[room];
      }
      if (Integer.bitCount(reached) == neighbors.length) {
        return steps;
      }
    }
    return 0;
  }

  @Test
  void aSeedKeepsItsLevelAndStoredPlacesOpen() throws IOException {
    RoomGraph graph = Rooms.generator().grid(true).build().generate(42);
    Path sample = Path.of("src/test/resources/formats/places-v1.txt");
    List<Source> files = new ArrayList<>(graph.toFiles().subList(0, 7));
    files.add(Source.decode(".places", Files.readAllBytes(sample)));

    assertThat(graph.toFiles()).isEqualTo(files);
    assertThat(Rooms.read("set", files).toSvg()).isEqualTo(graph.toSvg());
    assertThat(Rooms.checker().build().check("set", files)).isEmpty();
    assertThat(Rooms.checker().links(3, 6).build().check("set", files)).isNotEmpty();
  }

  @ParameterizedTest
  @CsvSource({"1, 4, 7bb40958", "2, 2, b5cc0138", "2, 4, ff8f30a8"})
  void seedsArePinned(int min, int max, String hash) {
    RoomGraph graph = generator(new Promises(200, min, max, 30)).generate(42);
    assertThat(Integer.toHexString(graph.toFiles().hashCode())).isEqualTo(hash);
  }

  @Test
  void manyPlacesTakeSeveralFiles() {
    RoomGraph graph = Rooms.generator().grid(true).rooms(50_001).build().generate(1);
    assertThat(graph.toFiles().subList(50_001, 50_003))
        .extracting(Source::name)
        .containsExactly(".places", ".places-2");
    assertThat(Rooms.read("set", graph.toFiles()).rooms().get(50_000).place())
        .isPresent()
        .isEqualTo(graph.rooms().get(50_000).place());
  }

  @ParameterizedTest
  @CsvSource({
    "ROOM PLACES 1/0 0 A/0 1 B/1 1 C, bad-place, no room 'C'",
    "ROOM PLACES 1/0 0 A/0 1 A, bad-place, has a place already",
    "ROOM PLACES 1/0 A, bad-place, expected a column",
    "ROOM PLACES 1/0 2000000 A, bad-place, within a million",
    "ROOM PLACES 1/0 0 A, not-a-grid, 'B'' has no place'",
    "ROOM PLACES 1/0 0 A/0 0 B, not-a-grid, do not adjoin",
    "ROOM PLACES 1/0 0 A/1 1 B, not-a-grid, do not adjoin",
    "ROOM PLACES 2/anything, newer-places, newer Plover"
  })
  void wrongPlacesAreIgnoredWithAWarningAndFailTheCheck(String places, String code, String words) {
    List<Source> files =
        Fixtures.files(
            Fixtures.room("A", "START", "B"),
            places.replace('/', '\n'),
            Fixtures.room("B", "END", "A"));
    RoomGraph graph = Rooms.read("set", files);
    assertThat(graph.startRoom().place()).isEmpty();
    assertThat(graph.warnings()).singleElement().asString().contains(words, "places are ignored");
    assertThat(Rooms.checker().rooms(2).links(1, 1).build().report("set", files).errorCounts())
        .isEqualTo(Map.of(code, 1));
  }
}
