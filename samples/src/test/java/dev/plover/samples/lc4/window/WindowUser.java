package dev.plover.samples.lc4.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.samples.Eventually;
import dev.plover.samples.lc4.display.VideoPanel;
import java.awt.AWTException;
import java.awt.Color;
import java.awt.Component;
import java.awt.Container;
import java.awt.EventQueue;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.event.WindowEvent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.JTextPane;
import javax.swing.SwingUtilities;
import javax.swing.text.BadLocationException;
import javax.swing.text.JTextComponent;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;

/** Works the real window with the display's own pointer and keyboard, and reads what it shows. */
final class WindowUser {
  private final Robot robot;
  private final JFrame frame;

  /** Waits for the window to open. */
  WindowUser() throws AWTException {
    robot = new Robot();
    Eventually.holds(() -> assertThat(openWindows(JFrame.class)).hasSize(1));
    frame = openWindows(JFrame.class).get(0);
    Eventually.holds(
        () -> assertThat(read(frame::isFocused)).as("the window has the focus").isTrue());
  }

  static <T extends Window> List<T> openWindows(Class<T> type) {
    return read(
        () ->
            Stream.of(Window.getWindows())
                .filter(Window::isShowing)
                .filter(type::isInstance)
                .map(type::cast)
                .toList());
  }

  static <T> T read(Supplier<T> query) {
    return CompletableFuture.supplyAsync(query, EventQueue::invokeLater).join();
  }

  <T extends Component> T find(Class<T> type, String name) {
    Supplier<Optional<T>> search =
        () ->
            descendants(frame)
                .filter(type::isInstance)
                .filter(part -> !(part instanceof JLabel heading && name.equals(heading.getText())))
                .filter(part -> part.getAccessibleContext() != null)
                .filter(part -> name.equals(part.getAccessibleContext().getAccessibleName()))
                .map(type::cast)
                .findFirst();
    Eventually.holds(() -> assertThat(read(search)).as(name).isPresent());
    return read(search).orElseThrow();
  }

  private static Stream<Component> descendants(Component root) {
    Stream<Component> children =
        root instanceof Container parent ? Stream.of(parent.getComponents()) : Stream.of();
    return Stream.concat(Stream.of(root), children.flatMap(WindowUser::descendants));
  }

  String text(String name) {
    JComponent part = find(JComponent.class, name);
    return read(
        () -> part instanceof JLabel label ? label.getText() : ((JTextComponent) part).getText());
  }

  /** Returns a table's rows, with a space between cells and a star after each that is marked. */
  List<String> rows(String name, int first, int count) {
    JTable table = find(JTable.class, name);
    return read(
        () ->
            IntStream.range(first, Math.min(first + count, table.getRowCount()))
                .mapToObj(row -> row(table, row))
                .toList());
  }

  List<String> rows(String name) {
    return rows(name, 0, 200);
  }

  private static String row(JTable table, int row) {
    List<String> cells = new ArrayList<>();
    for (int column = 0; column < table.getColumnCount(); column++) {
      Color fill =
          table.prepareRenderer(table.getCellRenderer(row, column), row, column).getBackground();
      cells.add(
          table.getValueAt(row, column) + (fill.equals(Palette.CHANGED_FILL.color()) ? "*" : ""));
    }
    cells.removeIf(String::isEmpty);
    return String.join(" ", cells);
  }

  WindowUser sees(String name, String text) {
    Eventually.holds(() -> assertThat(text(name)).as(name).contains(text));
    return this;
  }

  WindowUser seesRow(String table, String start) {
    Eventually.holds(
        () -> assertThat(rows(table)).as(table).anyMatch(row -> row.startsWith(start), start));
    return this;
  }

  /** Waits until a file's tab is in front, with its caret on a line that is in view. */
  WindowUser seesLine(String file, int line) {
    RSyntaxTextArea source = find(RSyntaxTextArea.class, file);
    Supplier<Integer> shown =
        () ->
            source.isShowing() && source.getVisibleRect().contains(0, middleOf(source, line))
                ? source.getCaretLineNumber() + 1
                : 0;
    Eventually.holds(() -> assertThat(read(shown)).as("the line shown of " + file).isEqualTo(line));
    return this;
  }

  /** Returns the tip for the pointer resting on the first occurrence of a word in a file. */
  String tipOn(String file, String word) {
    RSyntaxTextArea source = find(RSyntaxTextArea.class, file);
    return read(
        () -> {
          Point at = pointIn(source, source.getText().indexOf(word) + 2);
          return source.getToolTipText(
              new MouseEvent(source, MouseEvent.MOUSE_MOVED, 0, 0, at.x, at.y, 0, false));
        });
  }

  private static Point pointIn(JTextComponent text, int offset) {
    try {
      Rectangle letter = text.modelToView2D(offset).getBounds();
      text.scrollRectToVisible(letter);
      return new Point(letter.x, (int) letter.getCenterY());
    } catch (BadLocationException e) {
      throw new AssertionError(e);
    }
  }

  private static int middleOf(RSyntaxTextArea source, int line) {
    return source.getInsets().top + source.getLineHeight() * (2 * line - 1) / 2;
  }

  /** Returns the color on the display of a pixel of the machine's screen. */
  Color videoPixel(int x, int y) {
    Point point =
        read(
            () -> {
              Component video =
                  descendants(frame).filter(VideoPanel.class::isInstance).findFirst().orElseThrow();
              double scale = Math.min(video.getWidth() / 128.0, video.getHeight() / 124.0);
              Point at = video.getLocationOnScreen();
              at.translate(
                  (int) (video.getWidth() / 2.0 + (x + 0.5 - 64) * scale),
                  (int) (video.getHeight() / 2.0 + (y + 0.5 - 62) * scale));
              return at;
            });
    return robot.getPixelColor(point.x, point.y);
  }

  WindowUser clicks(String name) {
    AbstractButton button = find(AbstractButton.class, name);
    Eventually.holds(() -> assertThat(read(button::isEnabled)).as(name + " is enabled").isTrue());
    return click(button, () -> new Point(button.getWidth() / 2, button.getHeight() / 2), 1);
  }

  WindowUser clicksMargin(String file, int line) {
    RSyntaxTextArea source = find(RSyntaxTextArea.class, file);
    return click(source, () -> new Point(-8, middleOf(source, line)), 1);
  }

  WindowUser clicksCell(String name, int row, int column, int times) {
    JTable table = find(JTable.class, name);
    Supplier<Point> middle =
        () -> {
          Rectangle cell = table.getCellRect(row, column, /* includeSpacing= */ false);
          table.scrollRectToVisible(cell);
          return new Point((int) cell.getCenterX(), (int) cell.getCenterY());
        };
    return click(table, middle, times);
  }

  WindowUser clicksLink(String link) {
    JTextPane log = find(JTextPane.class, "Log");
    sees("Log", link);
    return click(log, () -> pointIn(log, log.getText().lastIndexOf(link) + 2), 1);
  }

  WindowUser edits(String table, int row, int column, String text) {
    clicksCell(table, row, column, 2);
    awaitFocus(owner -> owner instanceof JTextField && owner.getParent() instanceof JTable);
    return types(text + "\n");
  }

  WindowUser enters(String field, String text) {
    JTextField target = find(JTextField.class, field);
    click(target, () -> new Point(target.getWidth() / 2, target.getHeight() / 2), 1);
    awaitFocus(target::equals);
    return presses(KeyEvent.VK_CONTROL, KeyEvent.VK_A).types(text + "\n");
  }

  WindowUser choosesFile(String name) {
    awaitFocus(
        owner ->
            owner instanceof JTextField
                && SwingUtilities.getAncestorOfClass(JFileChooser.class, owner) != null);
    types(name + "\n");
    Eventually.holds(() -> assertThat(openWindows(Window.class)).containsExactly(frame));
    // Without a window manager, nothing else hands the focus back.
    EventQueue.invokeLater(frame::requestFocus);
    Eventually.holds(
        () -> assertThat(read(frame::isFocused)).as("the window has the focus").isTrue());
    return this;
  }

  private static void awaitFocus(Predicate<Component> wanted) {
    Eventually.holds(
        () ->
            assertThat(
                    read(
                        () ->
                            KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner()))
                .isNotNull()
                .matches(wanted));
  }

  /**
   * Types letters, digits, the underscore and the signs that need no Shift on an American keyboard.
   */
  WindowUser types(String text) {
    for (int c : text.chars().toArray()) {
      int key = KeyEvent.getExtendedKeyCodeForChar(c);
      if (c == '_') {
        presses(KeyEvent.VK_SHIFT, KeyEvent.VK_MINUS);
      } else if (Character.isUpperCase(c)) {
        presses(KeyEvent.VK_SHIFT, key);
      } else {
        presses(key);
      }
    }
    return this;
  }

  /** Holds down keys in turn, and lets them go. */
  WindowUser presses(int... keys) {
    Arrays.stream(keys).forEach(robot::keyPress);
    for (int i = keys.length - 1; i >= 0; i--) {
      robot.keyRelease(keys[i]);
    }
    return this;
  }

  /** Sends what a window manager sends for its close button, since there may be none. */
  void closes() {
    EventQueue.invokeLater(
        () -> frame.dispatchEvent(new WindowEvent(frame, WindowEvent.WINDOW_CLOSING)));
  }

  private WindowUser click(Component part, Supplier<Point> within, int times) {
    Point point =
        read(
            () -> {
              frame.validate();
              Point at = within.get();
              SwingUtilities.convertPointToScreen(at, part);
              return at;
            });
    robot.mouseMove(point.x, point.y);
    for (int i = 0; i < times; i++) {
      robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
      robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    }
    return this;
  }
}
