package dev.plover.maze.guide;

import dev.plover.api.maze.Briefing;
import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Direction;
import dev.plover.api.support.SnapshotReader;
import dev.plover.api.support.SnapshotWriter;
import dev.plover.maze.grid.Sides;
import java.util.ArrayList;
import java.util.List;

/** A briefing in a saved guide: width, height, start, facing, then the goals after their count. */
final class SavedBriefing {
  private SavedBriefing() {}

  static void write(Briefing briefing, SnapshotWriter out) {
    out.writeNumber(briefing.width());
    out.writeNumber(briefing.height());
    writeCell(briefing.start(), out);
    out.writeNumber(Sides.of(briefing.facing()));
    out.writeNumber(briefing.goals().size());
    briefing.goals().forEach(goal -> writeCell(goal, out));
  }

  static Briefing read(SnapshotReader in) {
    int width = in.readBelow(Integer.MAX_VALUE);
    int height = in.readBelow(Integer.MAX_VALUE);
    Cell start = new Cell(in.readBelow(height), in.readBelow(width));
    Direction facing = Sides.direction(in.readBelow(Sides.COUNT));
    List<Cell> goals = new ArrayList<>();
    for (int left = in.readCount(); left > 0; left--) {
      goals.add(new Cell(in.readBelow(height), in.readBelow(width)));
    }
    return Briefing.of(width, height, start, facing, goals);
  }

  private static void writeCell(Cell cell, SnapshotWriter out) {
    out.writeNumber(cell.row());
    out.writeNumber(cell.column());
  }
}
