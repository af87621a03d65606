package dev.plover.samples.lc4.window;

import dev.plover.api.lc4.Location;
import dev.plover.api.lc4.SourceLine;
import dev.plover.samples.lc4.session.DebugController;
import dev.plover.samples.lc4.session.DebugState;
import dev.plover.samples.lc4.session.DebugState.Call;
import dev.plover.samples.lc4.session.MachineState;
import java.util.List;
import javax.swing.JComponent;

/** The calls in progress, innermost first. Choosing one shows its line and variables. */
final class CallStackPane extends TablePane {
  private final DebugController controller;
  private final JComponent component;
  private List<Call> calls = List.of();
  private int selected;

  CallStackPane(DebugController controller) {
    super("Call stack", Column.wide("", 18), Column.wide("", 16));
    this.controller = controller;
    component = Pane.titled("Call stack", install(), /* control= */ null);
  }

  @Override
  public JComponent component() {
    return component;
  }

  void show(DebugState state) {
    calls = state.listing().isEmpty() ? List.of() : state.calls();
    selected = state.selectedCall();
    refresh();
    if (!calls.isEmpty()) {
      select(selected);
    }
  }

  void clear() {
    calls = List.of();
    refresh();
  }

  @Override
  int rowCount() {
    return calls.size();
  }

  @Override
  Cell cell(int row, int column) {
    Call call = calls.get(row);
    if (column == 1) {
      Location location = call.location();
      String place =
          location
              .sourceLine()
              .map(SourceLine::toString)
              .orElse(MachineState.hex(location.address()));
      return Cell.muted(SourcePane.withoutFolder(place));
    }
    Glyph arrow = row == 0 ? Glyph.CURRENT : Glyph.CALLER;
    return Cell.of(call.name())
        .in(call.bundled() ? Palette.MUTED : Palette.TEXT)
        .after(row == selected ? arrow : Glyph.NONE, 0);
  }

  @Override
  void clicked(int row, int column, int clicks) {
    activated(row);
  }

  @Override
  void activated(int row) {
    controller.selectFrame(row);
    calls.get(row).location().sourceLine().ifPresent(controller::showLine);
  }
}
