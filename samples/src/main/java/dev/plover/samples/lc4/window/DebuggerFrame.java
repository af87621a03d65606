package dev.plover.samples.lc4.window;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.UIScale;
import dev.plover.api.support.text.VisibleText;
import dev.plover.samples.lc4.session.DebugController;
import dev.plover.samples.lc4.session.DebugState;
import dev.plover.samples.lc4.session.MachineState;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.WindowConstants;

/** The window itself: its title, controls, panes and status line. */
final class DebuggerFrame {
  private static final String TITLE = "Plover LC4 debugger";
  private static final Dimension SIZE = new Dimension(1440, 860);

  private final JFrame frame = new JFrame(TITLE);
  private final JLabel status = new JLabel(" ");
  private final JLabel count = new JLabel();
  private final Panes panes;
  private final Controls controls;
  private Palette statusInk = Palette.TEXT;
  private long refusedAt;

  DebuggerFrame(DebugController controller) {
    panes = new Panes(controller);
    controls = new Controls(frame, controller, panes, this::changeAppearance);
    JPanel statusLine = new JPanel(new BorderLayout());
    status.getAccessibleContext().setAccessibleName("Status");
    for (JLabel label : List.of(status, count)) {
      label.putClientProperty(FlatClientProperties.STYLE, "font: -1; border: 3,8,3,8");
    }
    statusLine.add(status, BorderLayout.CENTER);
    statusLine.add(count, BorderLayout.EAST);

    frame.setJMenuBar(controls.menuBar());
    frame.add(controls.toolBar(), BorderLayout.NORTH);
    frame.add(panes.component(), BorderLayout.CENTER);
    frame.add(statusLine, BorderLayout.SOUTH);
    frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            controller.quit();
          }
        });
    restyle();
    controls.enable(/* running= */ false, /* mayRun= */ false, /* mayGoBack= */ false);
    KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(controls);
    show();
  }

  private void show() {
    Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    Dimension wanted = UIScale.scale(SIZE);
    frame.setSize(Math.min(wanted.width, screen.width), Math.min(wanted.height, screen.height));
    frame.setLocationRelativeTo(null);
    frame.setVisible(true);
    panes.command.focus();
  }

  Panes panes() {
    return panes;
  }

  void showTarget(String name, Path folder) {
    frame.setTitle(name.isEmpty() ? TITLE : VisibleText.of(name) + " - " + TITLE);
    controls.setFolder(folder);
  }

  void showState(DebugState state) {
    panes.showState(state);
    long instructions = state.machine().instructions();
    controls.enable(
        /* running= */ false, state.status().mayRun(), /* mayGoBack= */ instructions > 0);
    setStatus(state.status().text(), Palette.TEXT);
    showCount(instructions);
  }

  void showProgress(MachineState machine, String activity) {
    panes.showProgress(machine);
    controls.enable(/* running= */ true, /* mayRun= */ false, /* mayGoBack= */ false);
    // A refusal is left long enough to be read.
    if (statusInk != Palette.ERROR || System.nanoTime() - refusedAt > TimeUnit.SECONDS.toNanos(3)) {
      setStatus(activity, Palette.GO);
    }
    showCount(machine.instructions());
  }

  void showRefusal(String reason) {
    refusedAt = System.nanoTime();
    setStatus(reason, Palette.ERROR);
  }

  void dispose() {
    KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(controls);
    frame.dispose();
  }

  private void setStatus(String text, Palette ink) {
    statusInk = ink;
    status.setText(Appearance.plain(text));
    status.setForeground(ink.color());
  }

  private void showCount(long instructions) {
    count.setText(String.format("Instructions run: %,d", instructions));
  }

  private void changeAppearance() {
    FlatLaf.updateUI();
    restyle();
    frame.validate();
    panes.revealCurrent();
  }

  private void restyle() {
    status.setForeground(statusInk.color());
    panes.restyle();
  }
}
