package dev.plover.samples.lc4.window;

import dev.plover.api.lc4.Breakpoint;
import dev.plover.samples.lc4.session.DebugController;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JMenuItem;

/** Every breakpoint and watchpoint. A click on its mark removes one. */
final class BreakpointsPane extends TablePane {
  private final DebugController controller;
  private final JComponent component;
  private Markers markers = Markers.NONE;

  BreakpointsPane(DebugController controller) {
    super("Breakpoints", Column.fixed("", 5), Column.wide("", 40));
    this.controller = controller;
    component = install();
  }

  @Override
  public JComponent component() {
    return component;
  }

  void show(Markers next) {
    markers = next;
    refresh();
  }

  @Override
  int rowCount() {
    return markers.breakpoints().size();
  }

  @Override
  Cell cell(int row, int column) {
    Breakpoint breakpoint = markers.breakpoints().get(row);
    if (column == 0) {
      return Cell.muted(String.valueOf(breakpoint.id()))
          .after(breakpoint.condition().isPresent() ? Glyph.CONDITIONAL : Glyph.BREAKPOINT, 0);
    }
    return Cell.of(
        (breakpoint.isWatchpoint() ? "watch " : "")
            + breakpoint.place()
            + breakpoint.condition().map(condition -> " when " + condition).orElse(""));
  }

  @Override
  void clicked(int row, int column, int clicks) {
    if (column == 0) {
      controller.remove(markers.breakpoints().get(row));
    } else {
      activated(row);
    }
  }

  @Override
  void activated(int row) {
    int address = markers.breakpoints().get(row).addresses().get(0);
    Optional.ofNullable(markers.state())
        .flatMap(state -> state.listing().line(address))
        .ifPresentOrElse(controller::showLine, () -> controller.showAddress(address));
  }

  @Override
  List<JMenuItem> menuFor(int row) {
    List<Breakpoint> all = markers.breakpoints();
    return List.of(
        Pane.item("Remove", () -> controller.remove(all.get(row))),
        Pane.item("Remove all", () -> all.forEach(controller::remove)));
  }
}
