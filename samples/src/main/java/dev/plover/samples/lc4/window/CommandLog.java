package dev.plover.samples.lc4.window;

import com.formdev.flatlaf.FlatClientProperties;
import com.google.common.base.Ascii;
import dev.plover.api.lc4.SourceLine;
import dev.plover.api.support.text.VisibleText;
import dev.plover.samples.lc4.session.DebugView.LogKind;
import java.awt.Cursor;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.JTextPane;
import javax.swing.text.AttributeSet;
import javax.swing.text.BadLocationException;
import javax.swing.text.SimpleAttributeSet;
import javax.swing.text.StyleConstants;
import javax.swing.text.StyledDocument;

/** The latest commands and replies. Every {@code file:line} in them is a link. */
final class CommandLog implements Pane {
  /** How many lines are kept. */
  static final int CAPACITY = 1000;

  /** One line of the log. */
  record Entry(LogKind kind, String text) {}

  private static final int MAX_LINE_LENGTH = 1000;

  /** A name may hold spaces only at the start of a line, where a diagnostic has it. */
  private static final Pattern PLACE =
      Pattern.compile(
          "(^[^:]+\\.\\w+(?=:\\d+:\\d+: )|(?<![^\\s(])(?:[A-Z]:)?[^\\s:(]+\\.\\w+):(\\d{1,9})");

  private final JTextPane text = new JTextPane();
  private final JScrollPane scroller = Pane.scrolling(text);
  private final Deque<Entry> entries = new ArrayDeque<>();

  CommandLog(Consumer<SourceLine> links) {
    text.getAccessibleContext().setAccessibleName("Log");
    text.setEditable(false);
    text.putClientProperty(FlatClientProperties.STYLE, "inactiveBackground: $TextArea.background");
    MouseAdapter mouse =
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            linkAt(event.getPoint()).ifPresent(links);
          }

          @Override
          public void mouseMoved(MouseEvent event) {
            boolean onLink = linkAt(event.getPoint()).isPresent();
            text.setCursor(
                Cursor.getPredefinedCursor(onLink ? Cursor.HAND_CURSOR : Cursor.TEXT_CURSOR));
          }
        };
    text.addMouseListener(mouse);
    text.addMouseMotionListener(mouse);
  }

  @Override
  public JComponent component() {
    return scroller;
  }

  @Override
  public void restyle() {
    text.setFont(Appearance.codeFont());
    List<Entry> kept = List.copyOf(entries);
    clear();
    append(kept);
  }

  void clear() {
    entries.clear();
    text.setText("");
  }

  void append(List<Entry> added) {
    StyledDocument document = text.getStyledDocument();
    try {
      for (Entry entry : added) {
        insert(document, entry);
        entries.add(entry);
      }
      int excess = entries.size() - CAPACITY;
      if (excess > 0) {
        document.remove(0, document.getDefaultRootElement().getElement(excess).getStartOffset());
        IntStream.range(0, excess).forEach(i -> entries.remove());
      }
    } catch (BadLocationException e) {
      throw new AssertionError("the offsets are the document's own", e);
    }
    text.setCaretPosition(document.getLength());
  }

  private void insert(StyledDocument document, Entry entry) throws BadLocationException {
    boolean command = entry.kind() == LogKind.COMMAND;
    String line =
        (command ? "==> " : "")
            + Ascii.truncate(VisibleText.of(entry.text()), MAX_LINE_LENGTH, "...")
                .replace("\t", "  ");
    SimpleAttributeSet style = new SimpleAttributeSet();
    StyleConstants.setBold(style, command);
    StyleConstants.setForeground(
        style, (entry.kind() == LogKind.NOTE ? Palette.MUTED : Palette.TEXT).color());
    document.insertString(document.getLength(), entries.isEmpty() ? line : "\n" + line, style);

    int start = document.getLength() - line.length();
    for (Matcher place = PLACE.matcher(line); place.find(); ) {
      SimpleAttributeSet link = new SimpleAttributeSet();
      StyleConstants.setForeground(link, Palette.ACCENT.color());
      link.addAttribute(
          SourceLine.class, new SourceLine(place.group(1), Integer.parseInt(place.group(2))));
      document.setCharacterAttributes(
          start + place.start(), place.end() - place.start(), link, /* replace= */ false);
    }
  }

  private Optional<SourceLine> linkAt(Point point) {
    AttributeSet style =
        text.getStyledDocument().getCharacterElement(text.viewToModel2D(point)).getAttributes();
    return Optional.ofNullable((SourceLine) style.getAttribute(SourceLine.class));
  }
}
