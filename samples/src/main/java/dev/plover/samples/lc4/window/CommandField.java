package dev.plover.samples.lc4.window;

import com.formdev.flatlaf.FlatClientProperties;
import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import dev.plover.samples.lc4.session.DebugController;
import java.awt.EventQueue;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JTextField;
import javax.swing.KeyStroke;

/** The command line, with history on the arrow keys and completion on Tab. */
final class CommandField implements Pane {
  private static final int MAX_OFFERED = 40;

  private final DebugController controller;
  private final Consumer<String> offers;
  private final JTextField field = new JTextField();
  private final List<String> history = new ArrayList<>();
  private int recalled;

  /**
   * Makes an empty line.
   *
   * @param commands takes each line that is entered
   * @param offers shows the words that Tab could not choose between
   */
  CommandField(DebugController controller, Consumer<String> commands, Consumer<String> offers) {
    this.controller = controller;
    this.offers = offers;
    field.getAccessibleContext().setAccessibleName("Command");
    field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Type a command, such as help");
    field.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, Set.of());
    field.addActionListener(event -> enter(commands));
    bind(KeyEvent.VK_UP, () -> recall(recalled - 1));
    bind(KeyEvent.VK_DOWN, () -> recall(recalled + 1));
    bind(KeyEvent.VK_TAB, this::complete);
  }

  @Override
  public JComponent component() {
    return field;
  }

  @Override
  public void restyle() {
    field.setFont(Appearance.codeFont());
  }

  void focus() {
    field.requestFocusInWindow();
  }

  /** Offers the start of a command for the user to finish. */
  void draft(String start) {
    field.setText(start);
    focus();
    // FlatLaf selects all of a field whose caret has not moved since it was given the focus.
    EventQueue.invokeLater(() -> field.setCaretPosition(field.getText().length()));
  }

  private void bind(int key, Runnable action) {
    field.registerKeyboardAction(
        event -> action.run(), KeyStroke.getKeyStroke(key, 0), JComponent.WHEN_FOCUSED);
  }

  private void enter(Consumer<String> commands) {
    String line = field.getText();
    if (!line.isBlank()) {
      history.remove(line);
      history.add(line);
      commands.accept(line);
    }
    recall(history.size());
  }

  private void recall(int index) {
    recalled = Math.max(0, Math.min(index, history.size()));
    field.setText(recalled == history.size() ? "" : history.get(recalled));
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Without an answer the line stays as it is.
  private void complete() {
    String line = field.getText();
    controller
        .completions(line)
        .thenAcceptAsync(words -> complete(line, words), EventQueue::invokeLater);
  }

  private void complete(String line, List<String> words) {
    if (words.isEmpty() || !line.equals(field.getText())) {
      return;
    }
    String start = line.substring(0, line.lastIndexOf(' ') + 1);
    String common = words.stream().reduce(Strings::commonPrefix).orElseThrow();
    if (words.size() == 1) {
      field.setText(start + common + (common.endsWith("/") ? "" : " "));
    } else if (start.length() + common.length() > line.length()) {
      field.setText(start + common);
    } else {
      offers.accept(
          String.join("  ", Iterables.limit(words, MAX_OFFERED))
              + (words.size() > MAX_OFFERED ? " ..." : ""));
    }
  }
}
