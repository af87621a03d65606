package dev.plover.samples.lc4.window;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;

/** A part of the window. */
interface Pane {
  JComponent component();

  /** Takes up the theme's colors and the present scale. */
  void restyle();

  /** Returns a component under a heading, which may have a control at its end. */
  static JComponent titled(String title, JComponent content, @Nullable JComponent control) {
    JLabel label = new JLabel(title);
    label.putClientProperty(FlatClientProperties.STYLE, "font: bold -1; border: 4,8,4,8");
    JPanel heading = new JPanel(new BorderLayout());
    heading.add(label, BorderLayout.WEST);
    if (control != null) {
      heading.add(control, BorderLayout.CENTER);
    }
    JPanel panel = new JPanel(new BorderLayout());
    panel.add(heading, BorderLayout.NORTH);
    panel.add(content, BorderLayout.CENTER);
    return panel;
  }

  static JScrollPane scrolling(JComponent content) {
    JScrollPane scroller = new JScrollPane(content);
    scroller.setBorder(BorderFactory.createEmptyBorder());
    return scroller;
  }

  /** Returns a field, small enough for a heading, that acts on its text at Enter. */
  static JTextField field(String name, String placeholder, Consumer<String> action) {
    JTextField field = new JTextField(12);
    field.getAccessibleContext().setAccessibleName(name);
    field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, placeholder);
    field.putClientProperty(FlatClientProperties.STYLE, "font: -1; margin: 0,6,0,6");
    field.addActionListener(
        event -> {
          if (!field.getText().isBlank()) {
            action.accept(field.getText().strip());
          }
        });
    return field;
  }

  static JMenuItem item(String title, Runnable action) {
    JMenuItem item = new JMenuItem(Appearance.plain(title));
    item.addActionListener(event -> action.run());
    return item;
  }
}
