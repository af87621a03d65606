package dev.plover.samples.script;

import dev.plover.api.script.Room;
import dev.plover.api.script.ScriptWorld;
import dev.plover.samples.cli.Host;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.jline.terminal.Size;
import org.jspecify.annotations.Nullable;

/** Decides how much of the map to show. */
final class MapWindow {
  private static final int ROOM_COLUMNS = 14;
  private static final int ROOM_LINES = 10;
  private static final int MENU_LINES = 12;

  /** A map of this many rooms across is no wider than its own title. */
  private static final int SMALL_ACROSS = 4;

  private static final int SMALL_DOWN = 5;

  /** The fewest rooms down that still show what lies north and south of the player. */
  private static final int FEWEST_DOWN = 3;

  /** The rooms each way in a piped run, which could otherwise print megabytes a turn. */
  private static final int PIPED_ROOMS = 20;

  private final Host host;
  private final @Nullable Integer width;
  private final boolean classic;
  private final boolean small;

  MapWindow(Host host, List<Room> rooms, @Nullable Integer width, boolean classic) {
    this.host = host;
    this.width = width;
    this.classic = classic;
    IntSummaryStatistics columns = new IntSummaryStatistics();
    IntSummaryStatistics rows = new IntSummaryStatistics();
    for (Room room : rooms) {
      columns.accept(room.column());
      rows.accept(room.row());
    }
    small =
        columns.getMax() - columns.getMin() < SMALL_ACROSS
            && rows.getMax() - rows.getMin() < SMALL_DOWN;
  }

  String draw(ScriptWorld world) {
    int columns = classic ? Integer.MAX_VALUE : PIPED_ROOMS * ROOM_COLUMNS;
    int lines = classic ? Integer.MAX_VALUE : PIPED_ROOMS * ROOM_LINES;
    // Measuring the terminal would slow the start of a small game for nothing.
    if (host.isTerminal() && !small) {
      Size size = host.terminal().size();
      columns = size.getColumns();
      lines = Math.max(FEWEST_DOWN * ROOM_LINES, size.getRows() - MENU_LINES);
    }
    return world.toText(width == null ? columns : width, lines);
  }
}
