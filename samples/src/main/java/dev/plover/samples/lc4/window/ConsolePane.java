package dev.plover.samples.lc4.window;

import com.formdev.flatlaf.FlatClientProperties;
import dev.plover.samples.lc4.display.ConsoleText;
import dev.plover.samples.lc4.display.KeyForwarder;
import dev.plover.samples.lc4.display.KeyQueue;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.SwingConstants;

/** What the program has printed. Keys typed here are the program's. */
final class ConsolePane implements Pane {
  private final JTextArea text = new JTextArea();
  private final JLabel hint = new JLabel("", SwingConstants.TRAILING);
  private final JScrollPane scroller = Pane.scrolling(text);
  private final JComponent component = Pane.titled("Console", scroller, hint);

  private ConsoleText page = new ConsoleText();

  ConsolePane(KeyQueue keys) {
    text.getAccessibleContext().setAccessibleName("Console");
    text.setEditable(false);
    text.setLineWrap(true);
    text.setWrapStyleWord(true);
    text.setFocusTraversalKeysEnabled(false);
    text.putClientProperty(FlatClientProperties.STYLE, "inactiveBackground: $TextArea.background");
    text.addKeyListener(new KeyForwarder(keys));
    text.addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusGained(FocusEvent event) {
            restyle();
          }

          @Override
          public void focusLost(FocusEvent event) {
            restyle();
          }
        });
    hint.putClientProperty(FlatClientProperties.STYLE, "font: -1; border: 0,8,0,8");
  }

  @Override
  public JComponent component() {
    return component;
  }

  @Override
  public void restyle() {
    boolean focused = text.isFocusOwner();
    text.setFont(Appearance.codeFont());
    hint.setText(focused ? "Keys go to the program" : "Click to type");
    hint.setForeground((focused ? Palette.ACCENT : Palette.MUTED).color());
    scroller.setBorder(
        BorderFactory.createLineBorder((focused ? Palette.ACCENT : Palette.BACKGROUND).color()));
  }

  void clear() {
    page = new ConsoleText();
    text.setText("");
  }

  void append(String printed) {
    page.append(printed);
    text.setText(page.toString());
    text.setCaretPosition(text.getDocument().getLength());
  }

  void focus() {
    text.requestFocusInWindow();
  }
}
