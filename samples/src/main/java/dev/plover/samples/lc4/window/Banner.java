package dev.plover.samples.lc4.window;

import com.formdev.flatlaf.FlatClientProperties;
import com.google.common.base.Ascii;
import dev.plover.api.support.text.VisibleText;
import java.awt.BorderLayout;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import org.jspecify.annotations.Nullable;

/** A message across the top of a pane, which takes no room while there is none. */
final class Banner implements Pane {
  private static final int MAX_LENGTH = 400;

  private final JPanel panel = new JPanel(new BorderLayout());
  private final JTextArea message = new JTextArea();
  private Palette fill = Palette.WARNING_FILL;

  Banner(String name, @Nullable JButton button) {
    message.getAccessibleContext().setAccessibleName(name);
    message.setEditable(false);
    message.setFocusable(false);
    message.setOpaque(false);
    message.setLineWrap(true);
    message.setWrapStyleWord(true);
    message.putClientProperty(FlatClientProperties.STYLE, "margin: 4,8,4,8");
    panel.add(message, BorderLayout.CENTER);
    if (button != null) {
      button.setFocusable(false);
      panel.add(button, BorderLayout.EAST);
    }
    panel.setVisible(false);
  }

  @Override
  public JComponent component() {
    return panel;
  }

  @Override
  public void restyle() {
    panel.setBackground(fill.color());
  }

  /** Shows a message, or with "" none. */
  void show(String text, Palette color) {
    String shown = Ascii.truncate(VisibleText.of(text), MAX_LENGTH, "...");
    if (!shown.equals(message.getText())) {
      message.setText(shown);
    }
    // Wrapped text knows its height only once it has a width.
    if (!panel.isVisible()) {
      message.setSize(panel.getParent().getWidth(), Short.MAX_VALUE);
    }
    fill = color;
    panel.setVisible(!text.isEmpty());
    restyle();
  }
}
