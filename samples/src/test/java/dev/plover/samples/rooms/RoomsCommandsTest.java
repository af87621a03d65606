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
    "build --grid --links 3-4, 2, has only 2 neighbors",
    "build --grid --min-distance 7, 2, at most 6 from the start",
    "check --csv first second, 2, name a .csv file",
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
  void aGridKeepsItsPlacesForTheOtherCommands() {
    assertThat(rooms("build --grid --prefix p --rooms 20 --min-distance 12").status()).isZero();
    assertThat(here.resolve(BUILT).toFile().list()).hasSize(21).contains(".places");
    assertThat(rooms("check --rooms 20")).isEqualTo(new Run(0, BUILT + ": ok\n", ""));
    assertThat(rooms("draw -o a.dot").err()).isEmpty();
    assertThat(here.resolve("a.dot")).content().contains("pos=");
  }

  @Test
  void checkSumsUpAClassByRule() {
    rooms("build --prefix p --dir good");
    rooms("build --prefix p --dir =ring --links 2");
    rooms("build --prefix p --dir small --links 2 --rooms 4");
    String directories = "good/" + BUILT + " =ring/" + BUILT + " small/" + BUILT;

    Run text = rooms("check " + directories);
    assertThat(text.status()).isEqualTo(1);
    assertThat(text.out())
        .endsWith(
            """
            rule        errors  directories
            link-count      11            2
            room-count       1            1
            total           12            2

            1 of 3 directories ok
            """);

    Run csv = rooms("check absent " + directories + " --csv");
    assertThat(csv.status()).isEqualTo(3);
    assertThat(csv.out().replace("/" + BUILT, ""))
        .isEqualTo(
            """
            directory,result,errors,link-count,room-count
            absent,unreadable,0,0,0
            good,ok,0,0,0
            '=ring,broken,7,7,0
            small,broken,5,4,1
            """);
    assertThat(rooms("check " + directories + " --csv marks.csv").out()).isEqualTo(text.out());
    assertThat(here.resolve("marks.csv")).content().hasLineCount(4);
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
