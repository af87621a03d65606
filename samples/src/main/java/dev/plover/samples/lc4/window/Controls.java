package dev.plover.samples.lc4.window;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.UIScale;
import dev.plover.samples.lc4.session.BuildTarget;
import dev.plover.samples.lc4.session.DebugController;
import dev.plover.samples.lc4.session.Move;
import java.awt.KeyEventDispatcher;
import java.awt.Toolkit;
import java.awt.event.ActionEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.io.File;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.swing.AbstractAction;
import javax.swing.Action;
import javax.swing.ButtonGroup;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JToggleButton;
import javax.swing.JToolBar;
import javax.swing.KeyStroke;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.jspecify.annotations.Nullable;

/** The menus, the tool bar and their keys. */
final class Controls implements KeyEventDispatcher {
  private final JFrame frame;
  private final DebugController controller;
  private final Panes panes;
  private final Runnable restyle;
  private final Map<KeyStroke, Action> shortcuts = new HashMap<>();
  private final Map<Move, Action> moves = new EnumMap<>(Move.class);
  private final JToggleButton byLine = new JToggleButton("Line", /* selected= */ true);
  private final JToggleButton byInstruction = new JToggleButton("Instruction");
  private final int menuKey = Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx();
  private final Action openFiles;
  private final Action openScript;
  private final Action rebuild;
  private final Action stop;
  private final Action restart;
  private Path folder = Path.of("");
  private boolean shortcutIsDown;

  /** Makes the actions. {@code restyle} is run after a change of theme or scale. */
  Controls(JFrame frame, DebugController controller, Panes panes, Runnable restyle) {
    this.frame = frame;
    this.controller = controller;
    this.panes = panes;
    this.restyle = restyle;
    int shift = InputEvent.SHIFT_DOWN_MASK;
    openFiles = action("Open files...", KeyEvent.VK_O, menuKey, this::chooseFiles);
    openScript = action("Open script...", KeyEvent.VK_O, menuKey | shift, this::chooseScript);
    rebuild = action("Rebuild", KeyEvent.VK_B, menuKey, controller::rebuild);
    stop = action("Stop", KeyEvent.VK_F6, 0, controller::stop);
    restart = action("Restart", KeyEvent.VK_R, menuKey, controller::restart);
    addMove(Move.CONTINUE, "Continue", KeyEvent.VK_F5, 0);
    addMove(Move.STEP, "Step", KeyEvent.VK_F7, 0);
    addMove(Move.NEXT, "Next", KeyEvent.VK_F8, 0);
    addMove(Move.FINISH, "Finish", KeyEvent.VK_F8, shift);
    addMove(Move.BACK, "Back", KeyEvent.VK_F7, shift);
    addMove(Move.REVERSE, "Continue backwards", KeyEvent.VK_F5, shift);
  }

  /** Sets the folder in which a file chooser opens. */
  void setFolder(Path folder) {
    this.folder = folder;
  }

  void enable(boolean running, boolean mayRun, boolean mayGoBack) {
    moves.forEach(
        (move, action) -> action.setEnabled(!running && (move.isForward() ? mayRun : mayGoBack)));
    stop.setEnabled(running);
  }

  JToolBar toolBar() {
    JToolBar bar = new ShrinkingToolBar();
    addButton(bar, move(Move.CONTINUE), Glyph.CONTINUE, "Run until something stops the program");
    addButton(bar, stop, Glyph.STOP, "Stop the program where it is");
    addButton(bar, restart, Glyph.RESTART, "Go back to the start, keeping the breakpoints");
    bar.addSeparator();
    addButton(bar, move(Move.STEP), Glyph.STEP, "Run one line or instruction, into a call");
    addButton(bar, move(Move.NEXT), Glyph.NEXT, "Run one line or instruction, over a call");
    addButton(bar, move(Move.FINISH), Glyph.FINISH, "Run until this function or trap returns");
    addButton(bar, move(Move.BACK), Glyph.BACK, "Undo one line or instruction");
    bar.add(new JLabel("  by  "));
    ButtonGroup units = new ButtonGroup();
    for (JToggleButton unit : List.of(byLine, byInstruction)) {
      unit.setFocusable(false);
      unit.setToolTipText("How far Step, Next and Back go (F4)");
      units.add(unit);
      bar.add(unit);
    }
    bar.addSeparator();
    addButton(bar, rebuild, Glyph.REBUILD, "Build and load again, keeping the breakpoints");
    JCheckBox check = new JCheckBox("Check", controller.beganChecked());
    check.setFocusable(false);
    check.setToolTipText(
        "Rebuild, and stop at mistakes such as an unset variable or an overrun array");
    check.addActionListener(event -> controller.setChecked(check.isSelected()));
    bar.add(check);
    bar.addSeparator();
    addButton(bar, openFiles, Glyph.OPEN, "Open C, assembly and object files");
    addButton(bar, openScript, Glyph.SCRIPT, "Carry out a PennSim script");
    return bar;
  }

  JMenuBar menuBar() {
    JMenuBar bar = new JMenuBar();
    bar.add(
        menu(
            "File",
            openFiles,
            openScript,
            rebuild,
            null,
            action("Quit", KeyEvent.VK_Q, menuKey, controller::quit)));
    bar.add(
        menu(
            "Run",
            move(Move.CONTINUE),
            stop,
            restart,
            null,
            move(Move.STEP),
            move(Move.NEXT),
            move(Move.FINISH),
            move(Move.BACK),
            move(Move.REVERSE),
            null,
            action("Switch between line and instruction", KeyEvent.VK_F4, 0, this::switchUnit),
            action("Set or remove a breakpoint", KeyEvent.VK_F9, 0, panes::toggleBreakpoint)));
    bar.add(
        menu(
            "Go",
            action("Command line", KeyEvent.VK_L, menuKey, panes.command::focus),
            action("Console", KeyEvent.VK_K, menuKey, panes.console::focus),
            action("Address in memory", KeyEvent.VK_G, menuKey, panes.memory::focusGoTo),
            action("Find in source", KeyEvent.VK_F, menuKey, panes.source::focusFind)));
    bar.add(viewMenu());
    bar.add(
        menu("Help", action("List the commands", KeyEvent.VK_F1, 0, () -> panes.submit("help"))));
    return bar;
  }

  private JMenu viewMenu() {
    Action larger = action("Larger text", KeyEvent.VK_EQUALS, menuKey, restyling(UIScale::zoomIn));
    Action smaller =
        action("Smaller text", KeyEvent.VK_MINUS, menuKey, restyling(UIScale::zoomOut));
    // The plus sign is on another key in each layout.
    shortcuts.put(
        KeyStroke.getKeyStroke(KeyEvent.VK_EQUALS, menuKey | InputEvent.SHIFT_DOWN_MASK), larger);
    shortcuts.put(KeyStroke.getKeyStroke(KeyEvent.VK_PLUS, menuKey), larger);
    shortcuts.put(KeyStroke.getKeyStroke(KeyEvent.VK_ADD, menuKey), larger);
    shortcuts.put(KeyStroke.getKeyStroke(KeyEvent.VK_SUBTRACT, menuKey), smaller);
    JMenu menu =
        menu(
            "View",
            larger,
            smaller,
            action("Normal text", KeyEvent.VK_0, menuKey, restyling(UIScale::zoomReset)),
            action(
                "Light or dark",
                KeyEvent.VK_D,
                menuKey,
                restyling(() -> Appearance.setDark(!FlatLaf.isLafDark()))),
            null);
    panes
        .optional()
        .forEach(
            (name, pane) -> {
              JCheckBoxMenuItem item = new JCheckBoxMenuItem(name, /* b= */ true);
              item.addActionListener(event -> Split.setShown(pane, item.isSelected()));
              menu.add(item);
            });
    return menu;
  }

  /**
   * Acts on a shortcut wherever the focus is. Left to Swing, split panes and tables would take F6
   * and F8, and the console would pass Ctrl-B to the program.
   */
  @Override
  public boolean dispatchKeyEvent(KeyEvent event) {
    if (!frame.isFocused()) {
      return false;
    }
    if (event.getID() != KeyEvent.KEY_PRESSED) {
      return shortcutIsDown && event.getID() == KeyEvent.KEY_TYPED;
    }
    Action action = shortcuts.get(KeyStroke.getKeyStrokeForEvent(event));
    shortcutIsDown = action != null;
    if (action != null) {
      // The session knows better than a button's state, which lags, whether a request makes sense.
      action.actionPerformed(new ActionEvent(frame, ActionEvent.ACTION_PERFORMED, ""));
    }
    return shortcutIsDown;
  }

  private void addMove(Move move, String name, int key, int modifiers) {
    Runnable run =
        () -> {
          controller.move(move, byLine.isSelected());
          if (move == Move.CONTINUE) {
            panes.console.focus();
          }
        };
    moves.put(move, action(name, key, modifiers, run));
  }

  private Action move(Move move) {
    return Objects.requireNonNull(moves.get(move));
  }

  private void switchUnit() {
    (byLine.isSelected() ? byInstruction : byLine).setSelected(true);
  }

  private Runnable restyling(Runnable change) {
    return () -> {
      change.run();
      restyle.run();
    };
  }

  private void chooseFiles() {
    JFileChooser chooser = chooser("Open the files of one program");
    chooser.setMultiSelectionEnabled(true);
    chooser.setFileFilter(
        new FileNameExtensionFilter("C, assembly and object files", "c", "asm", "obj"));
    if (chooser.showOpenDialog(frame) == JFileChooser.APPROVE_OPTION
        && chooser.getSelectedFiles().length > 0) {
      controller.open(
          BuildTarget.ofFiles(Stream.of(chooser.getSelectedFiles()).map(File::toPath).toList()));
    }
  }

  private void chooseScript() {
    JFileChooser chooser = chooser("Open a script");
    if (chooser.showOpenDialog(frame) == JFileChooser.APPROVE_OPTION) {
      controller.open(BuildTarget.ofScript(chooser.getSelectedFile().toPath()));
    }
  }

  private JFileChooser chooser(String title) {
    JFileChooser chooser = new JFileChooser(folder.toFile());
    chooser.setDialogTitle(title);
    return chooser;
  }

  @SuppressWarnings("serial") // Never serialized.
  private Action action(String name, int key, int modifiers, Runnable run) {
    Action action =
        new AbstractAction(name) {
          @Override
          public void actionPerformed(ActionEvent event) {
            run.run();
          }
        };
    KeyStroke shortcut = KeyStroke.getKeyStroke(key, modifiers);
    action.putValue(Action.ACCELERATOR_KEY, shortcut);
    shortcuts.put(shortcut, action);
    return action;
  }

  private static void addButton(JToolBar bar, Action action, Glyph icon, String purpose) {
    KeyStroke key = (KeyStroke) action.getValue(Action.ACCELERATOR_KEY);
    String modifiers = InputEvent.getModifiersExText(key.getModifiers());
    JButton button = new JButton(action);
    button.getAccessibleContext().setAccessibleName(button.getText());
    button.setIcon(icon);
    button.setFocusable(false);
    button.setToolTipText(
        purpose
            + " ("
            + (modifiers.isEmpty() ? "" : modifiers + "+")
            + KeyEvent.getKeyText(key.getKeyCode())
            + ")");
    bar.add(button);
  }

  /** Returns a menu of actions, in which null stands for a separator. */
  private static JMenu menu(String title, @Nullable Action... actions) {
    JMenu menu = new JMenu(title);
    menu.setMnemonic(title.charAt(0));
    for (Action action : actions) {
      if (action == null) {
        menu.addSeparator();
      } else {
        menu.add(action);
      }
    }
    return menu;
  }
}
