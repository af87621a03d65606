package dev.plover.samples.lc4.window;

import dev.plover.samples.lc4.session.DebugController;
import dev.plover.samples.lc4.session.VariableRow;
import dev.plover.samples.lc4.session.VariableRow.Folding;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import javax.swing.JTextField;

/** The selected call's variables and the globals, as a tree. */
final class VariablesPane extends TablePane {
  private static final int VALUE_COLUMN = 1;

  private final DebugController controller;
  private final JTextField display;
  private final JComponent component;
  private List<VariableRow> rows = List.of();

  VariablesPane(DebugController controller) {
    super("Variables", Column.wide("Name", 15), Column.wide("Value", 19), Column.wide("Type", 9));
    this.controller = controller;
    display = Pane.field("Display", "Display a C expression", this::display);
    component = Pane.titled("Variables", install(), display);
  }

  @Override
  public JComponent component() {
    return component;
  }

  void show(List<VariableRow> next) {
    rows = next;
    refresh();
  }

  /** Returns {@code name = value} for the variable that a name stands for, if it is listed. */
  Optional<String> describe(String name) {
    return rows.stream()
        .filter(row -> row.depth() == 1 && row.name().equals(name))
        .findFirst()
        .map(row -> name + " = " + row.value());
  }

  private void display(String expression) {
    controller.submit("display " + expression);
    display.setText("");
  }

  @Override
  int rowCount() {
    return rows.size();
  }

  @Override
  Cell cell(int index, int column) {
    VariableRow row = rows.get(index);
    return switch (column) {
      case 0 ->
          Cell.of(row.name())
              .in(row.depth() == 0 ? Palette.MUTED : Palette.TEXT)
              .after(glyphOf(row.folding()), Math.max(0, row.depth() - 1));
      case VALUE_COLUMN -> Cell.of(row.value()).markedIf(row.changed());
      default -> Cell.muted(row.type());
    };
  }

  private static Glyph glyphOf(Folding folding) {
    return switch (folding) {
      case LEAF -> Glyph.NONE;
      case CLOSED -> Glyph.COLLAPSED;
      case OPEN -> Glyph.EXPANDED;
    };
  }

  @Override
  boolean isEditable(int row, int column) {
    return column == VALUE_COLUMN && rows.get(row).assignable();
  }

  @Override
  void edit(int row, int column, String text) {
    controller.setVariable(rows.get(row), text);
  }

  @Override
  void clicked(int row, int column, int clicks) {
    if (column == 0) {
      activated(row);
    }
  }

  @Override
  void activated(int row) {
    if (rows.get(row).folding() != Folding.LEAF) {
      controller.toggle(rows.get(row));
    }
  }

  @Override
  List<JMenuItem> menuFor(int index) {
    VariableRow row = rows.get(index);
    List<JMenuItem> items = new ArrayList<>();
    if (row.address().isPresent()) {
      int address = row.address().getAsInt();
      items.add(Pane.item("Stop when it is stored to", () -> controller.watch(row)));
      items.add(Pane.item("Show in memory", () -> controller.showAddress(address)));
    }
    if (row.isDisplay()) {
      items.add(
          Pane.item("Stop displaying it", () -> controller.submit("undisplay " + row.name())));
    }
    return items;
  }
}
