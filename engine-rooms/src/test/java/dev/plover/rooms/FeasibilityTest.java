package dev.plover.rooms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FeasibilityTest {
  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 5, 6, 7})
  void acceptsJustTheSettingsThatSomeGraphMeets(int rooms) {
    int[][] farthest = farthestByLinkRange(rooms);
    for (int min = 1; min <= rooms; min++) {
      for (int max = min; max <= rooms; max++) {
        for (int distance = 1; distance <= rooms; distance++) {
          Promises promises = new Promises(rooms, min, max, distance);
          assertThat(promises.areAccepted())
              .as("%s", promises)
              .isEqualTo(distance <= farthest[min][max]);
        }
      }
    }
  }

  @Test
  void acceptsADistanceOfRoomsOverMinimumLinksPlusOne() {
    for (int min = 1; min <= 12; min++) {
      for (int max = Math.max(2, min); max <= min + 2; max++) {
        for (int rooms = min + 1; rooms <= 200; rooms++) {
          Promises promises = new Promises(rooms, min, max, rooms / (min + 1));
          boolean oddTotal = min == max && min * rooms % 2 == 1;
          assertThat(promises.areAccepted()).as("%s", promises).isEqualTo(!oddTotal);
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          7          | 3  | 6  | 3          | at most 2 from the start; it takes 8 rooms
          12         | 4  | 4  | 5          | at most 4 from the start; it takes 13 rooms
          9          | 2  | 2  | 5          | at most 4 from the start; it takes 10 rooms
          7          | 3  | 6  | 2147483647 | at most 2 from the start
          7          | 3  | 3  | 1          | odd count of rooms
          3          | 3  | 6  | 1          | only to the other 2
          4          | 1  | 1  | 1          | separate pairs
          1          | 3  | 6  | 1          | at least 2 rooms
          10000001   | 3  | 6  | 1          | limit of 10 million
          10000000   | 7  | 9  | 1          | limit of 60 million
          7          | 0  | 6  | 1          | at least 1 link
          7          | 5  | 4  | 1          | above the maximum
          7          | 3  | 6  | 0          | at least 1, but got 0
          """)
  void refusesWithTheReason(int rooms, int min, int max, int distance, String reason) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Promises(rooms, min, max, distance).generate(1))
        .withMessageContaining(reason);
  }

  /** Tries every graph, and gives each link range the greatest distance from room 0 in any. */
  private static int[][] farthestByLinkRange(int rooms) {
    int[][] farthest = new int[rooms + 1][rooms + 1];
    for (int edges = 0; edges < 1 << (rooms * (rooms - 1) / 2); edges++) {
      int[] neighbors = neighbors(rooms, edges);
      int distance = eccentricity(neighbors);
      int fewest = rooms;
      int most = 0;
      for (int set : neighbors) {
        fewest = Math.min(fewest, Integer.bitCount(set));
        most = Math.max(most, Integer.bitCount(set));
      }
      for (int min = 1; min <= fewest; min++) {
        for (int max = most; max <= rooms; max++) {
          farthest[min][max] = Math.max(farthest[min][max], distance);
        }
      }
    }
    return farthest;
  }

  private static int[] neighbors(int rooms, int edges) {
    int[] neighbors = new int[rooms];
    int rest = edges;
    for (int a = 0; a < rooms; a++) {
      for (int b = 0; b < a; b++, rest >>= 1) {
        neighbors[a] |= (rest & 1) << b;
        neighbors[b] |= (rest & 1) << a;
      }
    }
    return neighbors;
  }

  /** Returns the distance to the room farthest from room 0, or 0 if some cannot be reached. */
  private static int eccentricity(int[] neighbors) {
    int distance = 0;
    for (int reached = 1; Integer.bitCount(reached) < neighbors.length; distance++) {
      int wider = reached;
      for (int rest = reached; rest != 0; rest &= rest - 1) {
        wider |= neighbors[Integer.numberOfTrailingZeros(rest)];
      }
      if (wider == reached) {
        return 0;
      }
      reached = wider;
    }
    return distance;
  }
}
