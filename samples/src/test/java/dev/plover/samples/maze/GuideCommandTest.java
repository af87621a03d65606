package dev.plover.samples.maze;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.samples.Plover;
import dev.plover.samples.Run;
import dev.plover.samples.cli.Host;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GuideCommandTest {
  private static final String STEP = "Step forward & write your name on the ground.\n";
  private static final String TAPESTRY = "Have you found the tapestry? [Yes or No]\n";
  private static final String WALL = "Are you facing a wall? [Yes or No]\n";
  private static final String NAME = "Is your name written in front of you? [Yes or No]\n";
  private static final String LEFT = "Please turn left 90 degrees.\n";
  private static final String RIGHT = "Please turn right 90 degrees.\n";
  private static final String BACK = "Please step forward, then turn 180 degrees.\n";
  private static final String PICK_UP = "Pick up the tapestry and take a step backward.\n";
  private static final String FOUND = "You found it!\n";

  @TempDir Path directory;

  @Test
  void givesTheExercisesFirstSampleRun() {
    assertThat(guide("Yes\n")).isEqualTo(new Run(0, STEP + TAPESTRY + PICK_UP + FOUND, ""));
  }

  @Test
  void aSaveReplacesNoOtherKindOfFile() throws IOException {
    Path maze = Files.writeString(directory.resolve("maze.txt"), "S.E");

    assertThat(guide("save maze.txt\nyes\n").err()).contains("is not a save");
    assertThat(guide("yes\n", "--save", "maze.txt").status()).isEqualTo(3);
    assertThat(maze).hasContent("S.E");
  }

  @Test
  void answersMayBeSavedAsUtf16() {
    var answers = new ByteArrayInputStream("\uFEFFyes\r\n".getBytes(UTF_16LE));
    var shown = new ByteArrayOutputStream();

    Plover.run(Host.piped(answers, shown, shown, directory), "maze", "guide");

    assertThat(shown.toString(UTF_8)).isEqualTo(STEP + TAPESTRY + PICK_UP + FOUND);
  }

  @Test
  void givesTheExercisesSecondSampleRun() {
    String in = STEP + TAPESTRY + LEFT + WALL + NAME + STEP + TAPESTRY + LEFT + WALL + RIGHT;
    String find = WALL + NAME + STEP + TAPESTRY + PICK_UP;
    String out = RIGHT.repeat(2) + BACK + RIGHT.repeat(3) + BACK + FOUND;
    assertThat(guide("No\nNo\nNo\nNo\nYes\nNo\nNo\nYes\n"))
        .isEqualTo(new Run(0, in + find + out, ""));
  }

  @Test
  void aFruitlessWalkEndsWithNo() {
    Run run = guide("n\ny\ny\ny\n");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).endsWith(BACK + "It wasn't found!\n");
  }

  @Test
  void anAnswerIsJudgedByItsFirstLetter() {
    assertThat(guide("maybe\r\n\r\n  yep").out())
        .isEqualTo(STEP + TAPESTRY + TAPESTRY + PICK_UP + FOUND);
  }

  @Test
  void inputThatEndsEarlyHasItsOwnStatus() {
    Run run = guide("no\n");
    assertThat(run.status()).isEqualTo(6);
    assertThat(run.err()).contains("input ended");
  }

  @Test
  void undoLeadsTheWalkerBackAndAsksAgain() {
    assertThat(guide("no\nundo\nyes\n").out())
        .isEqualTo(STEP + TAPESTRY + LEFT + WALL + RIGHT + TAPESTRY + PICK_UP + FOUND);
    assertThat(guide("undo\nyes\n").out()).contains("There is no answer to undo.\n" + TAPESTRY);
  }

  @Test
  void aSavedWalkGoesOnWithItsOwnStrategy() {
    String whole = guide("n\nn\ny\n", "--strategy", "mapping").out();
    guide("n\nsave my walk\n", "--strategy", "mapping");
    guide("n\n", "--strategy", "mapping", "--save", "auto.sav");

    assertThat(TAPESTRY + guide("n\ny\n", "--resume", "my walk").out()).isEqualTo(whole);
    assertThat(TAPESTRY + guide("n\ny\n", "--resume", "auto.sav").out()).isEqualTo(whole);
    assertThat(guide("", "--resume", "auto.sav", "--strategy", "textbook").err())
        .contains("saved with the strategy 'mapping'");
  }

  @Test
  void aFailedSaveDoesNotEndTheWalk() {
    Run run = guide("save missing/walk.sav\nyes\n");
    assertThat(run.err()).contains("cannot write");
    assertThat(run.out()).endsWith(FOUND);
  }

  @Test
  void aFileThatIsNoSaveIsRefused() throws IOException {
    Files.writeString(directory.resolve("walk.sav"), "yes");
    assertThat(guide("", "--resume", "walk.sav").status()).isEqualTo(3);
  }

  private Run guide(String input, String... options) {
    String[] args = new String[options.length + 2];
    args[0] = "maze";
    args[1] = "guide";
    System.arraycopy(options, 0, args, 2, options.length);
    return Run.withInput(directory, input, args);
  }
}
