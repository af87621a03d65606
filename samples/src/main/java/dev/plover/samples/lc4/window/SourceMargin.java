package dev.plover.samples.lc4.window;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;

/** Line numbers and markers beside a text. Unlike the library's gutter, all of it scales. */
@SuppressWarnings("serial") // Never serialized.
final class SourceMargin extends JComponent {
  private static final int GAP = 6;

  private final RSyntaxTextArea text;
  private final IntFunction<Glyph> markers;

  /** Both functions take lines counted from 1. */
  SourceMargin(RSyntaxTextArea text, IntFunction<Glyph> markers, IntConsumer clicks) {
    this.text = text;
    this.markers = markers;
    setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
    addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            int line = lineAt(event.getY());
            if (SwingUtilities.isLeftMouseButton(event) && line <= text.getLineCount()) {
              clicks.accept(line);
            }
          }
        });
  }

  int lineAt(int y) {
    return Math.max(0, y - text.getInsets().top) / text.getLineHeight() + 1;
  }

  int topOf(int line) {
    return text.getInsets().top + (line - 1) * text.getLineHeight();
  }

  @Override
  public Dimension getPreferredSize() {
    int digits = Math.max(3, String.valueOf(text.getLineCount()).length());
    int numbers = digits * getFontMetrics(text.getFont()).charWidth('0');
    return new Dimension(
        Glyph.NONE.getIconWidth() + numbers + UIScale.scale(GAP),
        Math.max(text.getHeight(), text.getPreferredSize().height));
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D pen = Appearance.smooth(graphics);
    Rectangle area = pen.getClipBounds();
    pen.setColor(Palette.CHROME.color());
    pen.fill(area);
    pen.setColor(Palette.MUTED.color());
    pen.setFont(text.getFont());
    int last = Math.min(text.getLineCount(), lineAt(area.y + area.height) + 1);
    for (int line = Math.max(1, lineAt(area.y) - 1); line <= last; line++) {
      String number = String.valueOf(line);
      int left = getWidth() - UIScale.scale(GAP) - pen.getFontMetrics().stringWidth(number);
      pen.drawString(number, left, topOf(line) + text.getMaxAscent());
      Glyph marker = markers.apply(line);
      marker.paintIcon(
          this, pen, 0, topOf(line) + (text.getLineHeight() - marker.getIconHeight()) / 2);
    }
    pen.dispose();
  }
}
