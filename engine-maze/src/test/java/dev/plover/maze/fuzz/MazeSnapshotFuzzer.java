package dev.plover.maze.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Snapshot;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeGuide;
import dev.plover.api.maze.MazeWalker;
import dev.plover.api.maze.Question;
import dev.plover.maze.Mazes;

/** Any payload is refused, or gives a guide or a walker that works. */
public final class MazeSnapshotFuzzer {
  private static final Maze MAZE = Mazes.generator(6, 4).loops(0.2).build().generate(1L);

  private MazeSnapshotFuzzer() {}

  public static void fuzzerTestOneInput(byte[] data) {
    tryGuide(Snapshot.of("maze-guide", 1, data));
    tryGuide(Snapshot.of("maze-guide", 2, data));
    tryWalker(Snapshot.of("maze-walker", 1, data));
  }

  private static void tryGuide(Snapshot snapshot) {
    MazeGuide guide;
    try {
      guide = Mazes.resume(snapshot);
    } catch (InvalidInputException refused) {
      return;
    }
    assertThat(Mazes.resume(guide.snapshot()).prompt()).isEqualTo(guide.prompt());
    assertThat(guide.wayBack()).doesNotContainNull();
    if (guide.undo()) {
      assertThat(guide.prompt()).containsInstanceOf(Question.class);
    }
  }

  private static void tryWalker(Snapshot snapshot) {
    MazeWalker walker = Mazes.walker(MAZE);
    try {
      walker.restore(snapshot);
    } catch (InvalidInputException refused) {
      return;
    }
    assertThat(Mazes.guide(Mazes.mapping()).lead(walker).found()).isTrue();
  }
}
