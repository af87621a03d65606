package dev.plover.script.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.plover.api.Source;
import dev.plover.api.script.CheckReport;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.ScriptWorld;
import dev.plover.api.support.Limits;
import dev.plover.script.Games;
import dev.plover.script.Scripts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneratorTest {
  @ParameterizedTest
  @CsvSource({"1, 0", "2, 1", "6, 5", "12, 3", "40, 0", "60, 12", "300, 40"})
  void gamesAreCleanAndWinnableAndNeedEveryKey(int rooms, int locks) {
    for (long seed = 0; seed < 10; seed++) {
      GameScript script =
          Scripts.compile(Scripts.generator().rooms(rooms).locks(locks).build().generate(seed));
      CheckReport report = script.check();
      assertThat(report.warnings()).isEmpty();
      assertThat(report.isComplete()).isTrue();
      assertThat(script.rooms()).hasSize(rooms);

      List<String> keys =
          script.rooms().stream()
              .flatMap(room -> room.exits().stream())
              .flatMap(exit -> exit.keys().stream())
              .toList();
      ScriptWorld world = script.start();
      report.solution().steps().forEach(world::choose);
      assertThat(keys).hasSize(locks);
      assertThat(Games.names(world.inventory())).containsAll(keys).endsWith("final_prize");
    }
  }

  @Test
  void aSeedGivesTheSameTextInEveryRelease() throws IOException {
    assertThat(Scripts.generator().build().generate(42).text())
        .isEqualTo(Files.readString(Path.of("src/test/resources/formats/generated-seed-42.txt")));
  }

  @Test
  void theLargestGameFitsInASource() {
    Source largest =
        Scripts.generator().rooms(100_000).locks(5_000).trinkets(10_000).build().generate(1);
    assertThat(largest.text().length()).isLessThan(Limits.SOURCE_LENGTH);
  }

  @Test
  void refusesImpossibleOptions() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Scripts.generator().rooms(0))
        .withMessage("rooms must be from 1 to 100000, but got 0");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Scripts.generator().rooms(3).locks(3).build())
        .withMessage("3 locks need at least 4 rooms, but there are 3");
  }
}
