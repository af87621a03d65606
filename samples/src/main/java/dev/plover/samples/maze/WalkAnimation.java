package dev.plover.samples.maze;

import dev.plover.api.maze.Instruction;
import dev.plover.api.maze.WalkReport;
import dev.plover.samples.cli.Host;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jline.terminal.Size;

/**
 * Plays a walk in a terminal by drawing each frame over the last. No terminal mode is changed, so
 * there is none to restore after Ctrl-C, and the last frame stays in view.
 */
final class WalkAnimation {
  private static final int MAX_FRAMES_PER_SECOND = 50;

  /** The counts, and the line that the cursor rests on. */
  private static final int ROWS_UNDER_PICTURE = 2;

  private final Host host;
  private final WalkView view;
  private final Size screen;
  private List<String> shown = List.of();

  private WalkAnimation(Host host, WalkView view) {
    this.host = host;
    this.view = view;
    this.screen = host.terminal().size();
  }

  /** Leads the walker to the end, at so many instructions a second. */
  static void play(Host host, WalkView view, Walk walk, int speed) {
    WalkAnimation animation = new WalkAnimation(host, view);
    int perFrame = (speed - 1) / MAX_FRAMES_PER_SECOND + 1;
    long frameNanos = TimeUnit.SECONDS.toNanos(perFrame) / speed;
    while (!walk.isOver()) {
      animation.show(walk.report());
      LockSupport.parkNanos(frameNanos);
      for (int followed = 0; followed < perFrame && !walk.isOver(); ) {
        followed += walk.prompt().orElseThrow() instanceof Instruction ? 1 : 0;
        walk.advance(1);
      }
    }
    animation.show(walk.report());
  }

  private void show(WalkReport report) {
    // A line that reached the last column would wrap on some terminals.
    int columns = Math.max(2, screen.getColumns() - 1);
    int rows = Math.max(1, screen.getRows() - ROWS_UNDER_PICTURE);
    List<String> frame = new ArrayList<>(view.render(rows, columns));
    String counts =
        report.questions()
            + " questions, "
            + report.steps()
            + " steps, "
            + report.turns()
            + " turns";
    frame.add(counts.substring(0, Math.min(counts.length(), columns)));

    StringBuilder update = new StringBuilder(shown.isEmpty() ? "" : "\033[" + shown.size() + "F");
    for (int i = 0; i < frame.size(); i++) {
      if (shown.isEmpty() || !frame.get(i).equals(shown.get(i))) {
        update.append(frame.get(i)).append("\033[K");
      }
      update.append('\n');
    }
    shown = frame;
    host.out().append(update).flush();
  }
}
