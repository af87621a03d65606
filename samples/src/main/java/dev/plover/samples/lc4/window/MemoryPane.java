package dev.plover.samples.lc4.window;

import static dev.plover.samples.lc4.session.MachineState.hex;

import dev.plover.samples.lc4.session.DebugController;
import dev.plover.samples.lc4.session.DebugState;
import dev.plover.samples.lc4.session.Listing;
import dev.plover.samples.lc4.session.MachineState;
import dev.plover.samples.lc4.session.Register;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;

/** All of memory, a word to a row. */
final class MemoryPane extends TablePane {
  private static final int USER_DATA = 0x2000;
  private static final int HEX_COLUMN = 2;
  private static final int MEANING_COLUMN = 3;

  private record Shown(MachineState machine, MachineState before, Listing listing) {}

  private final DebugController controller;
  private final JTextField goTo;
  private final JComponent component;
  private @Nullable Shown shown;

  MemoryPane(DebugController controller) {
    super(
        "Memory",
        Column.fixed("Addr", 5),
        Column.wide("Label", 11),
        Column.fixed("Hex", 5),
        Column.wide("Value", 11));
    this.controller = controller;
    goTo = Pane.field("Go to", "Go to: x4000, a label, R6, &i", controller::follow);
    component = Pane.titled("Memory", install(), goTo);
  }

  @Override
  public JComponent component() {
    return component;
  }

  void show(DebugState next) {
    boolean first = shown == null;
    shown = new Shown(next.machine(), next.before(), next.listing());
    refresh();
    if (first) {
      scrollTo(USER_DATA);
    }
  }

  void showRunning(MachineState machine) {
    if (shown != null) {
      shown = new Shown(machine, machine, shown.listing());
      refresh();
    }
  }

  void focusGoTo() {
    goTo.requestFocusInWindow();
    goTo.selectAll();
  }

  @Override
  int rowCount() {
    return MachineState.MEMORY_SIZE;
  }

  @Override
  Cell cell(int address, int column) {
    Shown state = shown;
    if (state == null) {
      return Cell.of("");
    }
    int word = state.machine().memory(address);
    boolean changed = state.before().memory(address) != word;
    return switch (column) {
      case 0 -> Cell.muted(hex(address));
      case HEX_COLUMN -> Cell.of(hex(word)).markedIf(changed);
      case MEANING_COLUMN ->
          Cell.of(Listing.isCode(address) ? state.listing().instruction(address) : asData(word))
              .markedIf(changed);
      default -> Cell.of(namesOf(address, state)).in(Palette.ACCENT);
    };
  }

  private static String asData(int word) {
    return (short) word + (word >= ' ' && word <= '~' ? " '" + (char) word + "'" : "");
  }

  /** Returns the label, and the frame and stack pointers if they point here. */
  private static String namesOf(int address, Shown state) {
    Stream<String> pointers =
        Stream.of(Register.R5, Register.R6)
            .filter(
                register ->
                    !Listing.isCode(address) && state.machine().register(register) == address)
            .map(register -> register + "→");
    return Stream.concat(state.listing().label(address).stream(), pointers)
        .collect(Collectors.joining(" "));
  }

  @Override
  boolean isEditable(int address, int column) {
    return column == HEX_COLUMN;
  }

  @Override
  void edit(int address, int column, String text) {
    controller.setMemory(address, text);
  }

  @Override
  List<JMenuItem> menuFor(int address) {
    int word = shown == null ? 0 : shown.machine().memory(address);
    return List.of(
        Pane.item("Stop when it is stored to", () -> controller.submit("watch " + hex(address))),
        Pane.item(
            "Go back to the last store",
            () -> controller.submit("reverse-continue " + hex(address))),
        Pane.item("Go to " + hex(word), () -> controller.showAddress(word)));
  }
}
