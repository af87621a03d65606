package dev.plover.script.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plover.api.Snapshot;
import dev.plover.api.script.ScriptWorld;
import dev.plover.api.script.Verdict;
import dev.plover.script.Games;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Saves that are opened after their script has changed. */
class PatchedSavesTest {
  private static final String GAME =
      """
      number score: -5..9; flag rung; inventory: [map];
      action ring { set rung; subtract 3 from score; }
      item map { description: "m"; actions: drop; }
      item bell { description: "b"; actions: pickup, ring; }
      room start_room { description: "A gardn"; north: hall; items: [bell] }
      room hall { description: "h"; south: start_room; north: vault if rung; }
      room vault { description: "v"; items: [final_prize] }
      """;

  private static ScriptWorld played() {
    ScriptWorld world = Games.basic(GAME).start();
    Games.play(world, "Pick up: bell", "Ring: bell", "Go north", "Drop: map");
    return world;
  }

  private static ScriptWorld patched(String before, String after) {
    assertThat(GAME).contains(before);
    return Games.basic(GAME.replace(before, after)).start();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "gardn|garden",
        "number score|flag new; item cup { description: \"\"; actions: open; } room r { description: \"\"; } number n: 1..3; number score",
        "actions: pickup, ring|actions: open, ring, pickup",
        "-5..9|-100..100"
      })
  void opensWholeWithItsUndoHistory(String before, String after) {
    ScriptWorld world = patched(before, after);
    world.restore(played().snapshot());

    assertThat(world.room().name()).isEqualTo("hall");
    assertThat(Games.names(world.items())).containsExactly("map");
    assertThat(Games.names(world.inventory())).containsExactly("bell");
    assertThat(world.isSet("rung")).isTrue();
    assertThat(world.number("score")).isEqualTo(-3);
    assertThat(List.of(world.hasVisited("start_room"), world.hasVisited("vault")))
        .containsExactly(true, false);
    assertThat(world.undo()).isTrue();
    assertThat(Games.names(world.inventory())).containsExactly("map", "bell");
  }

  @Test
  void keepsTheStateWhereTheStepsWouldNowLeadElsewhere() {
    ScriptWorld world = patched("subtract 3", "subtract 1");
    assertThat(Games.messages(world.resume(played().snapshot())))
        .containsExactly(
            "the script has changed since this was saved, so its steps cannot be undone");
    assertThat(world.number("score")).isEqualTo(-3);
    assertThat(world.undo()).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "bell|gong|the script no longer has item 'bell', and the player held it",
        "rung|rang|the script no longer has flag 'rung', and it was set",
        "score|points|the script no longer has number 'score', and it was -3",
        "hall|lobby|the script no longer has room 'hall', and the player was in it",
        "-5..9|0..9|number 'score' was -3, which lies outside 0..9"
      })
  void saysWhatIsGone(String before, String after, String loss) {
    ScriptWorld world = patched(before, after);
    Snapshot untouched = world.snapshot();
    assertThatThrownBy(() -> world.restore(played().snapshot())).hasMessageContaining(loss);
    assertThat(world.snapshot()).isEqualTo(untouched);

    assertThat(Games.messages(world.resume(played().snapshot()))).contains(loss);
    assertThat(world.verdict()).isEqualTo(Verdict.WINNABLE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "inventory: [map];|''",
        "actions: drop;|scenery;",
        "actions: pickup, ring;|scenery;",
        "items: [bell]|''",
        "action ring { set rung;|action ring { lose; set rung;",
        "north: hall;|up: hall;",
        "-5..9|-5..9 = 7"
      })
  void keepsWhatThePlayerDidThoughThePatchForbidsIt(String before, String after) {
    ScriptWorld world = patched(before, after);
    world.restore(played().snapshot());

    assertThat(world.room().name()).isEqualTo("hall");
    assertThat(Games.names(world.items())).containsExactly("map");
    assertThat(Games.names(world.inventory())).containsExactly("bell");
    assertThat(world.number("score")).isEqualTo(-3);
    assertThat(world.verdict()).isEqualTo(Verdict.WINNABLE);

    ScriptWorld again = patched(before, after);
    assertThat(again.resume(world.snapshot())).isEmpty();
    assertThat(again.snapshot()).isEqualTo(world.snapshot());
  }

  @Test
  void saysThatASetFlagHasBecomeACondition() {
    ScriptWorld world =
        Games.basic(GAME.replace("set rung;", "").replace("flag rung", "flag rung when has map"))
            .start();
    assertThat(Games.messages(world.resume(played().snapshot())))
        .contains("flag 'rung' was set, and now stands for a condition");
    assertThat(world.isSet("rung")).isFalse();
    assertThat(world.verdict()).isEqualTo(Verdict.UNWINNABLE);
  }

  @Test
  void tellsThatAPatchHasMadeTheGameUnwinnable() {
    ScriptWorld world = patched("vault if rung", "vault(map)");
    world.restore(played().snapshot());
    assertThat(world.verdict()).isEqualTo(Verdict.UNWINNABLE);
  }

  @Test
  void withoutItsHistoryASaveDoesNotGrow() {
    ScriptWorld world = played();
    Snapshot before = world.snapshotWithoutHistory();
    for (int i = 0; i < 500; i++) {
      Games.play(world, "Go south", "Go north");
    }
    assertThat(world.snapshotWithoutHistory()).isEqualTo(before);
    assertThat(before.toBytes()).hasSizeLessThan(100);
  }
}
