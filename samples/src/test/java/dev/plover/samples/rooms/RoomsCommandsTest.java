package dev.plover.samples.rooms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.samples.Run;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoomsCommandsTest {
  private static final String BUILT = "p.rooms." + ProcessHandle.current().pid();

  @TempDir Path here;

  @Test
  void buildsAConformingSetInSilence() {
    assertThat(rooms("build --prefix p")).isEqualTo(new Run(0, "", ""));
    assertThat(here.toFile().list()).containsExactly(BUILT);
    assertThat(here.resolve(BUILT).toFile().list()).hasSize(7).allMatch(n -> n.endsWith("_room"));
    assertThat(rooms("check " + BUILT)).isEqualTo(new Run(0, BUILT + ": ok\n", ""));
  }

  @Test
  void aSecondBuildKeepsTheFirst() {
    rooms("build --prefix p --dir new/place --seed 1");
    Run first = rooms("solve new/place/" + BUILT);
    rooms("build --prefix p --dir new/place --seed 2 --rooms 30 --min-distance 9");
    assertThat(here.resolve("new/place").toFile().list()).hasSize(2);
    assertThat(rooms("solve new/place/" + BUILT)).isEqualTo(first);
  }

  @Test
  void theSolutionWinsTheGame() {
    rooms("build --rooms 40 --links 4 --min-distance 8 --seed 42");
    List<String> solution = rooms("solve").out().lines().toList();
    int steps = solution.size() - 2;
    assertThat(steps).isGreaterThanOrEqualTo(8);
    assertThat(solution.get(0)).isEqualTo("steps: " + steps);
    assertThat(Run.withInput(here, rooms("solve --inputs").out(), "rooms", "play").out())
        .startsWith("CURRENT LOCATION: " + solution.get(1))
        .contains("YOU TOOK " + steps + " STEPS");
    assertThat(rooms("check --rooms 40 --links 4").status()).isZero();
    assertThat(rooms("check").status()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({
    "build --min-distance 3, 2, at most 2 from the start",
    "build --links 3-3, 2, odd count",
    "build --links many, 2, such as 3-6",
    "build --rooms 2000000000, 2, limit of 10 million",
    "build --prefix ../out, 2, use --dir",
    "check --links 6-3, 2, above the maximum",
    "draw -o rooms.png, 2, must end in .svg",
    "play, 3, plover rooms build",
    "solve absent, 3, no such file or directory",
    "solve ., 3, no room files"
  })
  void refusesWithTheReasonAndWritesNothing(String command, int status, String reason) {
    Run run = rooms(command);
    assertThat(run.status()).isEqualTo(status);
    assertThat(run.err()).contains(reason);
    assertThat(here).isEmptyDirectory();
  }

  @Test
  void drawsInTheFormatOfTheFileName() {
    rooms("build");
    rooms("draw -o a.SVG");
    rooms("draw -o a.dot");
    rooms("draw -o b.gv --no-route");
    assertThat(here.resolve("a.SVG")).content().startsWith("<svg");
    assertThat(here.resolve("a.dot")).content().startsWith("graph").contains("penwidth");
    assertThat(here.resolve("b.gv")).content().startsWith("graph").doesNotContain("penwidth");
  }

  @Test
  void readsPastClutter() throws IOException {
    rooms("build --prefix p");
    String solution = rooms("solve").out();
    Path set = here.resolve(BUILT);
    Files.createDirectory(set.resolve("old"));
    Files.write(set.resolve(".DS_Store"), new byte[] {0, 1});
    try (RandomAccessFile core = new RandomAccessFile(set.resolve("core").toFile(), "rw")) {
      core.setLength(17 << 20);
    }
    Run run = rooms("solve");
    assertThat(run.out()).isEqualTo(solution);
    assertThat(run.err().lines()).singleElement().asString().contains("core", "limit of 16 MiB");
  }

  @Test
  void aDirectoryThatFailsHalfWayLeavesNothing() {
    try (PendingDirectory directory = new PendingDirectory(workspace(), Path.of(""))) {
      directory.write(Source.of("a_room", "text"));
      assertThatExceptionOfType(InvalidInputException.class)
          .isThrownBy(() -> directory.write(Source.of("a_room", "again")));
    }
    assertThat(here).isEmptyDirectory();
  }

  @Test
  void oneOtherThreadWritesTheTimeAfreshOnEachRequest() throws InterruptedException {
    List<Thread> writers = new ArrayList<>();
    LocalDateTime first = LocalDateTime.of(2016, 9, 13, 13, 3);
    try (TimeKeeper keeper =
        new TimeKeeper(
            workspace(),
            () -> {
              writers.add(Thread.currentThread());
              return first.plusHours(11L * (writers.size() - 1));
            })) {
      assertThat(keeper.tell()).isEqualTo(" 1:03pm, Tuesday, September 13, 2016");
      assertThat(keeper.tell()).isEqualTo("12:03am, Wednesday, September 14, 2016");
    }
    assertThat(here.resolve("currentTime.txt"))
        .hasContent("12:03am, Wednesday, September 14, 2016");
    assertThat(writers).containsOnly(writers.get(0)).doesNotContain(Thread.currentThread());
    writers.get(0).join(10_000);
    assertThat(writers.get(0).isAlive()).isFalse();
  }

  private Workspace workspace() {
    OutputStream nowhere = OutputStream.nullOutputStream();
    return Host.piped(InputStream.nullInputStream(), nowhere, nowhere, here).files();
  }

  private Run rooms(String arguments) {
    return Run.of(here, ("rooms " + arguments).split(" "));
  }
}
