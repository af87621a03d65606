package dev.plover.script.check;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import dev.plover.api.Source;
import dev.plover.api.script.CheckReport;
import dev.plover.api.script.DeadEnd;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.Room;
import dev.plover.api.script.ScriptWorld;
import dev.plover.api.script.Solution;
import dev.plover.api.script.Verdict;
import dev.plover.script.Games;
import dev.plover.script.Scripts;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Dead ends that are easy to miss or to misplace, and games that are too large to enumerate. */
class DeadEndsTest {
  private static String repeat(int count, IntFunction<String> part) {
    return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining());
  }

  private static String room(int index) {
    return index == 0 ? "start_room" : "r" + index;
  }

  private static List<String> warnings(CheckReport report, String code) {
    return Games.messages(
        report.warnings().stream().filter(each -> each.code().equals(code)).toList());
  }

  @Test
  void anItemThatIsGivenForfeitsItsPickup() {
    CheckReport report =
        Games.level(
                """
                action pickup {} action ask {}
                item final_prize { description: ""; }
                item idol { description: ""; actions: pickup; on pickup { give final_prize; } }
                item priest { description: ""; actions: ask; on ask { give idol; } }
                room start_room { description: ""; items: [idol, priest] }
                """)
            .check();
    assertThat(report.deadEnds())
        .map(end -> Games.labels(end.steps()))
        .containsExactly(List.of("Ask: priest"));
  }

  @Test
  void aSmallBudgetBlamesTheRightStepOrNone() {
    GameScript script =
        Games.basic(
            """
            item key { description: ""; actions: pickup, drop; }
            room start_room { description: ""; east: r1; items: [final_prize] }
            room r1 { description: ""; west: r2; items: [key] }
            room r2 { description: ""; north: r3(key); }
            room r3 { description: ""; }
            """);
    for (int states = 1; states <= 20; states++) {
      CheckReport report = script.check(states);
      assertThat(report.deadEnds())
          .allMatch(end -> Games.labels(end.steps()).equals(List.of("Go east")));
      assertThat(report.deadEnds().isEmpty() && report.isComplete()).isFalse();
    }
  }

  @ParameterizedTest
  @CsvSource({"12, 6, true", "100, 20, true", "100, 20, false"})
  void aOneWayRingWithDroppableItemsHasNoDeadEnd(int rooms, int items, boolean byBrackets) {
    String all = repeat(items, i -> byBrackets ? ", t" + i : " and has t" + i);
    String altar =
        byBrackets
            ? "open(" + all.substring(1) + "); on open { win; }"
            : "open; on open { if in r1" + all + " { win; } }";
    CheckReport report =
        Games.basic(
                ("item altar { description: \"\"; actions: " + altar + " }")
                    + repeat(
                        items, i -> "item t" + i + " { description: \"\"; actions: pickup, drop; }")
                    + repeat(
                        rooms,
                        i ->
                            ("room "
                                    + room(i)
                                    + " { description: \"\"; in: "
                                    + room((i + 1) % rooms))
                                + (i == 1
                                    ? "; items: [altar] }"
                                    : i > 1 && i < items + 2
                                        ? "; items: [t" + (i - 2) + "] }"
                                        : "; }")))
            .check(byBrackets ? 20_000 : 100_000);
    assertThat(report.solution().verdict()).isEqualTo(Verdict.WINNABLE);
    assertThat(report.isComplete()).isTrue();
    assertThat(report.deadEnds()).isEmpty();
  }

  @Test
  void findsEachDoorThatAKeyCanBeLeftBehindInAHundredRooms() {
    String text = Scripts.generator().rooms(100).locks(20).build().generate(1).text();
    GameScript script =
        Scripts.compile(Source.of("a", text.replace("actions: pickup;", "actions: pickup, drop;")));
    CheckReport report = script.check();

    Set<String> beforeLocks =
        script.rooms().stream()
            .filter(room -> room.exits().stream().anyMatch(exit -> !exit.keys().isEmpty()))
            .map(Room::name)
            .collect(Collectors.toSet());
    assertThat(report.isComplete()).isTrue();
    assertThat(report.deadEnds())
        .map(DeadEnd::room)
        .containsExactlyInAnyOrderElementsOf(beforeLocks);
    ScriptWorld world = script.start();
    Iterables.getLast(report.deadEnds()).steps().forEach(world::choose);
    assertThat(world.verdict()).isEqualTo(Verdict.UNWINNABLE);
    world.undo();
    assertThat(world.verdict()).isEqualTo(Verdict.WINNABLE);
  }

  @Test
  void provesAChainOfTwoThousandBoxes() {
    GameScript script =
        Games.basic(
            repeat(
                    2000,
                    i ->
                        "item k%d { description: \"\"; } item b%d { description: \"\"; actions: open(k%d); secret_items: %s; }"
                            .formatted(i, i, i, i == 1999 ? "final_prize" : "k" + (i + 1)))
                + "inventory: [k0]; room start_room { description: \"\"; items: ["
                + repeat(2000, i -> ", b" + i).substring(1)
                + "] }");
    CheckReport report = script.check();
    assertThat(report.solution().steps()).hasSize(2000);
    assertThat(report.isComplete()).isTrue();
  }

  private static String corridor(int rooms, String lastRoom) {
    return repeat(
        rooms,
        i ->
            ("room " + room(i) + " { description: \"\"; ")
                + (i > 0 ? "west: " + room(i - 1) + "; " : "")
                + (i < rooms - 1 ? "east: " + room(i + 1) + "; }" : lastRoom + " }"));
  }

  @Test
  void oneFatalActionGivesOneWarning() {
    CheckReport report =
        Games.basic(
                """
                inventory: [key]; action eat { consume key; }
                item key { description: ""; actions: eat; }
                item box { description: ""; actions: open(key); secret_items: final_prize; }
                """
                    + corridor(12, "items: [box]"))
            .check();
    assertThat(report.deadEnds()).hasSize(12);
    assertThat(warnings(report, "dead-end"))
        .singleElement()
        .asString()
        .endsWith("eat key (and by the same step in 11 more rooms)");
  }

  @Test
  void aClockThatRunsOutGivesOneWarningBesideTheOthers() {
    CheckReport report =
        Games.basic(
                """
                number air: 0..15 = 15; each turn { subtract 1 from air; if air = 0 { lose; } }
                inventory: [key]; action eat { consume key; }
                item key { description: ""; actions: eat; }
                item box { description: ""; actions: open(key); secret_items: final_prize; }
                """
                    + corridor(12, "items: [box]"))
            .check();
    assertThat(warnings(report, "dead-end"))
        .hasSize(2)
        .anyMatch(text -> text.contains("after: eat key"))
        .anyMatch(text -> text.endsWith("(too many turns go by, as counted by 'air')"));
  }

  @Test
  void oneMissingExitGivesOneWarning() {
    GameScript script =
        Games.basic(
            "item cup { description: \"\"; actions: pickup; }"
                + corridor(13, "items: [cup]").replace("east: r1;", "items: [final_prize]"));
    assertThat(Games.messages(script.warnings()))
        .filteredOn(text -> !text.startsWith("action"))
        .containsExactly(
            "room 'r1' is unreachable, and so are 'r2', 'r3', 'r4', 'r5', 'r6', 6 more");
  }

  @Test
  void anItemThatStaysPutMayBeSeenFromTwoRooms() {
    String rooms =
        "room start_room { description: \"\"; east: b; items: [sky, final_prize] } room b { description: \"\"; west: start_room; items: [sky] }";
    assertThat(
            warnings(
                Games.basic(rooms + "item sky { description: \"\"; }").check(),
                "item-in-two-rooms"))
        .isEmpty();
    assertThat(
            warnings(
                Games.basic(rooms + "item sky { description: \"\"; actions: pickup; }").check(),
                "item-in-two-rooms"))
        .hasSize(1);
  }

  @Test
  void explainsAWinThatNothingReaches() {
    Solution solution =
        Games.level(
                """
                number coins: 0..5; actions: pay; action pay { if coins >= 3 { win; } }
                room start_room { description: ""; }
                room mint { description: ""; each visit { add 1 to coins; } }
                """)
            .solve();
    assertThat(Games.messages(solution.blockers()))
        .containsExactly(
            "the game cannot be won: no 'win' is reached: it takes 'pay', which needs number 'coins'",
            "number 'coins' stays at 0: it takes the block of room 'mint' on line 3, which needs room 'mint'",
            "room 'mint' cannot be entered: no exit leads there from a room that can be reached");
  }
}
