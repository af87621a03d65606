package dev.plover.script.check;

import static dev.plover.script.Games.messages;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.script.CheckReport;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.Solution;
import dev.plover.api.script.Status;
import dev.plover.api.script.Verdict;
import dev.plover.script.Games;
import dev.plover.script.Scripts;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CheckerTest {
  @Test
  void warnsOfAllThatIsOutOfReachOrUnused() {
    GameScript script =
        Games.basic(
            """
            flag idle; flag wished;
            action pray { set idle; if wished { print ""; } }
            item ghost { description: ""; actions: pickup, drop, open; }
            item statue { description: ""; }
            room start_room { description: ""; north: hall; items: [final_prize, statue] }
            room hall { description: ""; north: start_room; }
            room attic { description: ""; }
            """);
    assertThat(messages(script.check().warnings()))
        .isEqualTo(messages(script.warnings()))
        .containsExactly(
            "flag 'idle' is unused: no condition tests it",
            "flag 'wished' is tested but never set",
            "action 'pray' is unused: no item lists it",
            "item 'ghost' is unobtainable: the player never finds it",
            "conflicting geometry: the north exit of 'hall' leads to 'start_room', but other exits put that room elsewhere",
            "room 'attic' is unreachable");
  }

  @Test
  void followsWhatBlocksTheGameBackToItsCause() {
    Solution solution =
        Games.basic(
                """
                item key { description: ""; actions: pickup; }
                room start_room { description: ""; north: vault(key); }
                room vault { description: ""; items: [key, final_prize] }
                """)
            .solve();
    assertThat(solution.verdict()).isEqualTo(Verdict.UNWINNABLE);
    assertThat(messages(solution.blockers()))
        .containsExactly(
            "the game cannot be won: item 'final_prize' is out of reach: it lies in room 'vault'",
            "room 'vault' cannot be entered: the north exit of 'start_room' needs item 'key'",
            "item 'key' is out of reach: it lies in room 'vault'");
  }

  @Test
  void seesThatOneCoinCannotBeSpentTwice() {
    Solution solution =
        Games.basic(
                """
                action buy { consume coin; }
                item coin { description: ""; actions: pickup; }
                item a { description: ""; } item b { description: ""; }
                item shop_a { description: ""; actions: buy(coin); secret_items: a; }
                item shop_b { description: ""; actions: buy(coin); secret_items: b; }
                room start_room { description: ""; north: vault(a, b); items: [coin, shop_a, shop_b] }
                room vault { description: ""; items: [final_prize] }
                """)
            .solve();
    assertThat(solution.verdict()).isEqualTo(Verdict.UNWINNABLE);
    assertThat(messages(solution.blockers()).get(1))
        .contains("needs item 'a' and item 'b'", "no order of play");
  }

  @Test
  void namesADeadEndAndTheShortestWayIn() {
    CheckReport report = Scripts.compile(Games.vault()).check();
    assertThat(report.deadEnds().get(0).room()).isEqualTo("start_room");
    assertThat(Games.labels(report.deadEnds().get(0).steps()))
        .containsExactly("Pick up: key", "Go north", "Drop: key", "Go south");
    assertThat(messages(report.warnings()))
        .contains(
            "dead end in room 'start_room': play goes on but can no longer be won after: pickup key, go north, drop key, go south");
  }

  @Test
  void saysUnknownRatherThanGuess() {
    assertThat(Scripts.compile(Games.vault()).solve(2).verdict()).isEqualTo(Verdict.UNKNOWN);
  }

  @Test
  void trinketsCostNoStates() {
    GameScript script =
        Scripts.compile(
            Scripts.generator().rooms(1000).locks(20).trinkets(200).build().generate(1));
    CheckReport report = script.check(25_000);
    assertThat(report.solution().isShortest()).isTrue();
    assertThat(report.isComplete()).isTrue();
    assertThat(Games.replay(script, report.solution().steps())).isEqualTo(Status.WON);
  }

  @Test
  void settlesForAnyWayWhenKeysCanBeTakenInAnyOrder() {
    List<String> keys = IntStream.range(0, 30).mapToObj(i -> "k" + i).toList();
    String list = String.join(", ", keys);
    GameScript script =
        Games.basic(
            keys.stream()
                    .map(key -> "item " + key + " { description: \"\"; actions: pickup, drop; }")
                    .collect(Collectors.joining())
                + "item box { description: \"\"; actions: open("
                + list
                + "); secret_items: final_prize; }"
                + "room start_room { description: \"\"; items: [box, "
                + list
                + "] }");
    CheckReport report = script.check(10_000);

    assertThat(report.solution().isShortest()).isFalse();
    assertThat(Games.replay(script, report.solution().steps())).isEqualTo(Status.WON);
    assertThat(report.isComplete()).as("any key that is dropped can be picked up again").isTrue();
  }
}
