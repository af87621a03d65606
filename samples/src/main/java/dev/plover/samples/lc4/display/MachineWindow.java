package dev.plover.samples.lc4.display;

import dev.plover.api.lc4.Frame;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Font;
import java.awt.Insets;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import javax.swing.JFrame;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.ScrollPaneConstants;
import javax.swing.WindowConstants;

/** The Swing parts of a window. Used on the event thread, except where a method says otherwise. */
final class MachineWindow {
  private static final int CONSOLE_ROWS = 8;

  private final JFrame window;
  private final VideoPanel video = new VideoPanel();
  private final JTextArea console = new JTextArea(CONSOLE_ROWS, 0);

  MachineWindow(String title, KeyQueue keys, Runnable whenClosed) {
    console.setEditable(false);
    console.setLineWrap(true);
    console.setFont(new Font(Font.MONOSPACED, Font.PLAIN, 14));
    console.setBackground(new Color(0x101010));
    console.setForeground(new Color(0xE0E0E0));
    console.setMargin(new Insets(4, 6, 4, 6));
    console.setFocusTraversalKeysEnabled(false);
    console.getAccessibleContext().setAccessibleName("LC4 console");
    console.addKeyListener(new KeyForwarder(keys));

    window = new JFrame(title);
    window.add(video, BorderLayout.CENTER);
    window.add(
        new JScrollPane(
            console,
            ScrollPaneConstants.VERTICAL_SCROLLBAR_AS_NEEDED,
            ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER),
        BorderLayout.SOUTH);
    window.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
    window.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosed(WindowEvent event) {
            whenClosed.run();
          }
        });
    window.pack();
    window.setLocationByPlatform(true);
    window.setVisible(true);
    console.requestFocus();
  }

  /** May be called from any thread. */
  void setFrame(Frame frame) {
    video.setFrame(frame);
  }

  void setConsole(String text) {
    console.setText(text);
    console.setCaretPosition(text.length());
  }

  void markFinished() {
    window.setTitle(window.getTitle() + " (finished; close this window to exit)");
  }

  void dispose() {
    window.dispose();
  }
}
