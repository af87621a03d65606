package dev.plover.samples.lc4.window;

import static dev.plover.samples.lc4.session.MachineState.hex;

import dev.plover.samples.lc4.session.DebugController;
import dev.plover.samples.lc4.session.MachineState;
import dev.plover.samples.lc4.session.Register;
import java.awt.Dimension;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import org.jspecify.annotations.Nullable;

/** The registers, two to a row, with the PSR spelled out. */
final class RegistersPane extends TablePane {
  private static final List<List<Register>> ROWS =
      List.of(
          List.of(Register.R0, Register.R4),
          List.of(Register.R1, Register.R5),
          List.of(Register.R2, Register.R6),
          List.of(Register.R3, Register.R7),
          List.of(Register.PC, Register.PSR));
  private static final int COLUMNS_EACH = 3;
  private static final int PRIVILEGED = 0x8000;

  private final DebugController controller;
  private final JComponent component;
  private @Nullable MachineState now;
  private @Nullable MachineState before;

  RegistersPane(DebugController controller) {
    super(
        "Registers",
        Column.fixed("", 3),
        Column.fixed("", 5),
        Column.wide("", 6),
        Column.fixed("", 3),
        Column.fixed("", 5),
        Column.wide("", 8));
    this.controller = controller;
    component = Pane.titled("Registers", install(), /* control= */ null);
  }

  @Override
  public JComponent component() {
    return component;
  }

  /** Asks for just the height that shows every register. */
  @Override
  public void restyle() {
    super.restyle();
    int heading = component.getComponent(0).getPreferredSize().height;
    component.setPreferredSize(new Dimension(0, heading + ROWS.size() * rowHeight() + 2));
    if (component.getParent() instanceof Split split) {
      split.resetToPreferredSizes();
    }
  }

  void show(MachineState now, MachineState before) {
    this.now = now;
    this.before = before;
    refresh();
  }

  @Override
  int rowCount() {
    return ROWS.size();
  }

  @Override
  Cell cell(int row, int column) {
    Register register = registerAt(row, column);
    int word = now == null ? 0 : now.register(register);
    boolean changed =
        before != null && register != Register.PC && before.register(register) != word;
    return switch (column % COLUMNS_EACH) {
      case 0 -> Cell.muted(register.name());
      case 1 -> Cell.of(hex(word)).markedIf(changed);
      default -> Cell.muted(meaning(register, word)).markedIf(changed);
    };
  }

  private static String meaning(Register register, int word) {
    return switch (register) {
      case PC -> "";
      case PSR ->
          ((word & 4) == 0 ? "" : "N")
              + ((word & 2) == 0 ? "" : "Z")
              + ((word & 1) == 0 ? "" : "P")
              + ((word & PRIVILEGED) == 0 ? " user" : " OS");
      default -> String.valueOf((short) word);
    };
  }

  @Override
  boolean isEditable(int row, int column) {
    return column % COLUMNS_EACH == 1 || (column % COLUMNS_EACH == 2 && row < ROWS.size() - 1);
  }

  @Override
  void edit(int row, int column, String text) {
    controller.setRegister(registerAt(row, column), text);
  }

  @Override
  List<JMenuItem> menuFor(int row) {
    return ROWS.get(row).stream()
        .filter(register -> register != Register.PSR)
        .map(
            register ->
                Pane.item(
                    "Follow " + register + " in memory", () -> controller.follow(register.name())))
        .toList();
  }

  private static Register registerAt(int row, int column) {
    return ROWS.get(row).get(column / COLUMNS_EACH);
  }
}
