package dev.plover.samples.lc4.window;

import static dev.plover.samples.lc4.session.MachineState.hex;

import dev.plover.api.lc4.Location;
import dev.plover.api.lc4.SourceLine;
import dev.plover.samples.lc4.session.DebugController;
import dev.plover.samples.lc4.session.DebugState;
import dev.plover.samples.lc4.session.Listing;
import dev.plover.samples.lc4.session.Register;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import org.jspecify.annotations.Nullable;

/** The code, with each label on a row of its own and the current line's instructions tinted. */
final class InstructionsPane extends TablePane {
  private record Row(int address, boolean isLabel) {}

  private final DebugController controller;
  private final Consumer<String> draftCommand;
  private final JComponent component;
  private final List<Row> rows = new ArrayList<>();
  private Markers markers = Markers.NONE;
  private @Nullable Listing listing;

  InstructionsPane(DebugController controller, Consumer<String> draftCommand) {
    super("Instructions", Column.fixed("", 8), Column.wide("", 24));
    this.controller = controller;
    this.draftCommand = draftCommand;
    component = Pane.titled("Instructions", install(), /* control= */ null);
  }

  @Override
  public JComponent component() {
    return component;
  }

  void show(Markers next) {
    Optional<Integer> was = markers.current().map(Location::address);
    markers = next;
    DebugState state = next.state();
    if (state != null && !state.listing().equals(listing)) {
      list(state.listing());
      was = Optional.empty();
    }
    refresh();
    Optional<Integer> now = next.current().map(Location::address);
    if (!now.equals(was)) {
      now.ifPresent(this::revealAddress);
    }
  }

  /** Turns to the first instruction of a line, if it has any. */
  void showLine(SourceLine line) {
    if (listing != null) {
      listing
          .firstAddressOf(line)
          .ifPresent(address -> select(rows.indexOf(new Row(address, false))));
    }
  }

  /** Returns the selected instruction's address, if this pane has the keyboard. */
  Optional<String> focusedPlace() {
    return hasFocus() && selectedRow() >= 0
        ? Optional.of(placeOf(selectedRow()))
        : Optional.empty();
  }

  private void revealAddress(int address) {
    if (Listing.isCode(address)) {
      reveal(rows.indexOf(new Row(address, /* isLabel= */ false)));
    }
  }

  private void list(Listing next) {
    listing = next;
    rows.clear();
    for (int address : Listing.codeAddresses().toArray()) {
      if (next.label(address).isPresent()) {
        rows.add(new Row(address, /* isLabel= */ true));
      }
      rows.add(new Row(address, /* isLabel= */ false));
    }
  }

  @Override
  int rowCount() {
    return rows.size();
  }

  @Override
  Cell cell(int index, int column) {
    Listing code = Objects.requireNonNull(listing);
    int address = rows.get(index).address();
    if (rows.get(index).isLabel()) {
      return Cell.of(column == 0 ? "" : code.label(address).orElseThrow() + ":").in(Palette.ACCENT);
    }
    Cell cell =
        column == 0
            ? Cell.muted(hex(address)).after(markers.at(address), 0)
            : Cell.of(" " + code.instruction(address));
    return markers.current().map(place -> cell.on(fill(place, address, code))).orElse(cell);
  }

  private Palette fill(Location current, int address, Listing code) {
    if (current.address() == address) {
      return markers.currentFill();
    }
    boolean sameLine =
        current.sourceLine().isPresent() && current.sourceLine().equals(code.line(address));
    return sameLine ? Palette.CURRENT_LINE_FILL : Palette.BACKGROUND;
  }

  @Override
  void clicked(int row, int column, int clicks) {
    if (column == 0) {
      controller.toggleBreakpoint(placeOf(row));
    } else if (clicks == 2) {
      activated(row);
    }
  }

  @Override
  void activated(int row) {
    Objects.requireNonNull(listing).line(rows.get(row).address()).ifPresent(controller::showLine);
  }

  @Override
  List<JMenuItem> menuFor(int row) {
    String place = placeOf(row);
    return List.of(
        Pane.item("Set or remove a breakpoint", () -> controller.toggleBreakpoint(place)),
        Pane.item("Break here when...", () -> draftCommand.accept("break " + place + " when ")),
        Pane.item("Set the PC here", () -> controller.setRegister(Register.PC, place)),
        Pane.item("Show the source line", () -> activated(row)));
  }

  private String placeOf(int row) {
    return hex(rows.get(row).address());
  }
}
