package dev.plover.samples.lc4.window;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import dev.plover.api.lc4.Location;
import dev.plover.api.lc4.SourceLine;
import dev.plover.api.support.text.VisibleText;
import dev.plover.samples.lc4.session.Problem;
import java.awt.Font;
import java.awt.Insets;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.ToolTipManager;
import javax.swing.text.BadLocationException;
import org.fife.ui.rsyntaxtextarea.RSyntaxDocument;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import org.fife.ui.rsyntaxtextarea.Style;
import org.fife.ui.rsyntaxtextarea.SyntaxConstants;
import org.fife.ui.rsyntaxtextarea.SyntaxScheme;
import org.fife.ui.rsyntaxtextarea.Token;
import org.fife.ui.rsyntaxtextarea.TokenTypes;
import org.fife.ui.rtextarea.SearchContext;
import org.fife.ui.rtextarea.SearchEngine;
import org.jspecify.annotations.Nullable;

/** One source file, read-only, with its margin. */
final class SourceTab implements Pane {
  /** What a tab asks of the window. */
  interface Owner {
    void toggleBreakpoint(SourceLine line);

    void lineClicked(SourceLine line);

    /** Returns what to say of a name that the pointer rests on. */
    Optional<String> describe(String name);

    List<JMenuItem> menuFor(SourceLine line, String selection);
  }

  private static final Map<Palette, List<Integer>> TOKEN_COLORS =
      Map.of(
          Palette.KEYWORD,
          List.of(TokenTypes.RESERVED_WORD, TokenTypes.RESERVED_WORD_2, TokenTypes.DATA_TYPE),
          Palette.MUTED,
          List.of(
              TokenTypes.COMMENT_EOL,
              TokenTypes.COMMENT_MULTILINE,
              TokenTypes.COMMENT_DOCUMENTATION),
          Palette.LITERAL,
          List.of(TokenTypes.LITERAL_STRING_DOUBLE_QUOTE, TokenTypes.LITERAL_CHAR),
          Palette.NUMBER,
          List.of(TokenTypes.LITERAL_NUMBER_DECIMAL_INT, TokenTypes.LITERAL_NUMBER_HEXADECIMAL),
          Palette.DIRECTIVE,
          List.of(TokenTypes.PREPROCESSOR));
  private static final int CONTEXT_LINES = 2;

  private final String file;
  private final Owner owner;
  private final RSyntaxTextArea text = new RSyntaxTextArea();
  private final SourceMargin margin;
  private final JScrollPane scroller = Pane.scrolling(text);
  private String content = "";
  private Markers markers = Markers.NONE;
  private List<Problem> problems = List.of();

  SourceTab(String file, Owner owner) {
    this.file = file;
    this.owner = owner;
    margin = new SourceMargin(text, this::markerAt, line -> owner.toggleBreakpoint(lineOf(line)));
    scroller.setRowHeaderView(margin);
    text.getAccessibleContext().setAccessibleName(file);
    text.setEditable(false);
    text.setHighlightCurrentLine(false);
    text.setBracketMatchingEnabled(false);
    text.setHyperlinksEnabled(false);
    text.setUseFocusableTips(false);
    text.setPopupMenu(null);
    text.setTabSize(4);
    text.setMargin(new Insets(2, 6, 2, 6));
    text.setToolTipSupplier(
        (area, event) -> tipAt(event.getPoint()).map(Appearance::plain).orElse(null));
    ToolTipManager.sharedInstance().registerComponent(text);
    text.addMouseListener(new Mouse());
    String name = Ascii.toLowerCase(file);
    if (name.endsWith(".c") || name.endsWith(".h")) {
      text.setSyntaxEditingStyle(SyntaxConstants.SYNTAX_STYLE_C);
    } else if (name.endsWith(".asm")) {
      ((RSyntaxDocument) text.getDocument()).setSyntaxStyle(new AssemblyTokenMaker());
    }
  }

  @Override
  public JComponent component() {
    return scroller;
  }

  @Override
  public void restyle() {
    Font font = Appearance.codeFont();
    SyntaxScheme scheme = new SyntaxScheme(/* useDefaults= */ false);
    for (int type = 0; type < scheme.getStyleCount(); type++) {
      scheme.setStyle(type, new Style(Palette.TEXT.color()));
    }
    TOKEN_COLORS.forEach(
        (ink, types) -> types.forEach(type -> scheme.setStyle(type, new Style(ink.color()))));
    text.setFont(font);
    text.setSyntaxScheme(scheme);
    text.setBackground(Palette.BACKGROUND.color());
    text.setForeground(Palette.TEXT.color());
    text.setCaretColor(Palette.TEXT.color());
    text.setSelectionColor(Palette.SELECTION.color());
    margin.revalidate();
    highlight();
  }

  /** Shows the file's text. After an edit the view stays about where it was. */
  void setContent(String next) {
    if (!next.equals(content)) {
      Point seen = scroller.getViewport().getViewPosition();
      int caret = text.getCaretLineNumber() + 1;
      content = next;
      text.setText(VisibleText.of(next));
      text.discardAllEdits();
      text.setCaretPosition(startOf(caret));
      scroller.getViewport().setViewPosition(seen);
      margin.revalidate();
    }
  }

  void mark(Markers nextMarkers, List<Problem> all) {
    markers = nextMarkers;
    problems = all.stream().filter(problem -> isHere(problem.line())).toList();
    highlight();
  }

  void showLine(int line) {
    scroller.validate();
    Rectangle seen = scroller.getViewport().getViewRect();
    int top = margin.topOf(line);
    int context = Math.min(CONTEXT_LINES * text.getLineHeight(), seen.height / 4);
    if (top < seen.y + context || top + text.getLineHeight() > seen.y + seen.height - context) {
      int last = text.getPreferredSize().height - seen.height;
      scroller
          .getViewport()
          .setViewPosition(new Point(0, Math.max(0, Math.min(last, top - seen.height / 3))));
    }
    text.setCaretPosition(startOf(line));
  }

  SourceLine caretLine() {
    return lineOf(text.getCaretLineNumber() + 1);
  }

  /** Selects the next occurrence of some text, and returns whether there is one. */
  boolean find(String wanted) {
    SearchContext search = new SearchContext(wanted);
    search.setSearchWrap(true);
    search.setMarkAll(false);
    return SearchEngine.find(text, search).wasFound();
  }

  private void highlight() {
    Map<Integer, Palette> fills = new HashMap<>();
    problems.forEach(
        problem -> fills.put(Objects.requireNonNull(problem.line()).line(), Palette.WARNING_FILL));
    markers
        .current()
        .flatMap(Location::sourceLine)
        .filter(this::isHere)
        .ifPresent(line -> fills.put(line.line(), markers.currentFill()));
    problems.stream()
        .filter(Problem::isError)
        .forEach(
            problem ->
                fills.put(Objects.requireNonNull(problem.line()).line(), Palette.ERROR_FILL));
    text.removeAllLineHighlights();
    fills.forEach(this::fill);
    scroller.repaint();
  }

  private void fill(int line, Palette color) {
    try {
      text.addLineHighlight(line - 1, color.color());
    } catch (BadLocationException pastTheEnd) {
      // The file has been shortened since its object file was made.
    }
  }

  private Glyph markerAt(int line) {
    Glyph marker = markers.at(lineOf(line));
    Optional<Problem> problem = problemAt(line);
    if (marker != Glyph.NONE || problem.isEmpty()) {
      return marker;
    }
    return problem.get().isError() ? Glyph.ERROR : Glyph.WARNING;
  }

  private Optional<Problem> problemAt(int line) {
    return problems.stream().filter(problem -> lineOf(line).equals(problem.line())).findFirst();
  }

  private Optional<String> tipAt(Point point) {
    Token token = text.viewToToken(point);
    return Optional.ofNullable(token)
        .filter(Token::isIdentifier)
        .flatMap(name -> owner.describe(name.getLexeme()))
        .or(() -> problemAt(margin.lineAt(point.y)).map(Problem::message));
  }

  private int startOf(int line) {
    var lines = text.getDocument().getDefaultRootElement();
    return lines
        .getElement(Math.max(0, Math.min(line, lines.getElementCount()) - 1))
        .getStartOffset();
  }

  private boolean isHere(@Nullable SourceLine line) {
    return line != null && line.file().equals(file);
  }

  private SourceLine lineOf(int line) {
    return new SourceLine(file, line);
  }

  private final class Mouse extends MouseAdapter {
    @Override
    public void mousePressed(MouseEvent event) {
      showMenuIfAsked(event);
    }

    @Override
    public void mouseReleased(MouseEvent event) {
      showMenuIfAsked(event);
    }

    @Override
    public void mouseClicked(MouseEvent event) {
      owner.lineClicked(lineOf(margin.lineAt(event.getY())));
    }

    private void showMenuIfAsked(MouseEvent event) {
      if (event.isPopupTrigger()) {
        JPopupMenu menu = new JPopupMenu();
        String selection = Strings.nullToEmpty(text.getSelectedText()).strip();
        owner.menuFor(lineOf(margin.lineAt(event.getY())), selection).forEach(menu::add);
        menu.show(text, event.getX(), event.getY());
      }
    }
  }
}
