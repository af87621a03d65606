package dev.plover.samples.lc4.window;

import com.formdev.flatlaf.FlatClientProperties;
import dev.plover.api.Source;
import dev.plover.api.lc4.SourceLine;
import dev.plover.samples.lc4.session.DebugState;
import dev.plover.samples.lc4.session.Problem;
import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.Component;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;

/** The source files, a tab each, under what there is to say of them. */
final class SourcePane implements Pane {
  private static final String TABS = "tabs";
  private static final String HINT = "hint";

  private final SourceTab.Owner owner;
  private final JPanel panel = new JPanel(new BorderLayout());
  private final CardLayout cards = new CardLayout();
  private final JPanel deck = new JPanel(cards);
  private final JTabbedPane tabs = new JTabbedPane();
  private final JTextArea hint = new JTextArea();
  private final JTextField find = Pane.field("Find", "Find", this::find);
  private final Banner changes;
  private final Banner problem = new Banner("Problem", /* button= */ null);
  private final Map<String, SourceTab> open = new LinkedHashMap<>();
  private Markers markers = Markers.NONE;
  private List<Problem> problems = List.of();

  SourcePane(SourceTab.Owner owner, Runnable rebuild) {
    this.owner = owner;
    JButton button = new JButton("Rebuild");
    button.addActionListener(event -> rebuild.run());
    changes = new Banner("Changed files", button);
    Box banners = Box.createVerticalBox();
    banners.add(changes.component());
    banners.add(problem.component());

    JPanel trailing = new JPanel(new BorderLayout());
    trailing.add(find, BorderLayout.EAST);
    tabs.getAccessibleContext().setAccessibleName("Sources");
    tabs.setTabLayoutPolicy(JTabbedPane.SCROLL_TAB_LAYOUT);
    tabs.setFocusable(false);
    tabs.putClientProperty(FlatClientProperties.TABBED_PANE_TRAILING_COMPONENT, trailing);
    hint.setEditable(false);
    hint.setFocusable(false);
    hint.setLineWrap(true);
    hint.setWrapStyleWord(true);
    hint.putClientProperty(FlatClientProperties.STYLE, "margin: 32,32,32,32; font: +1");
    deck.add(hint, HINT);
    deck.add(tabs, TABS);
    panel.add(banners, BorderLayout.NORTH);
    panel.add(deck, BorderLayout.CENTER);
  }

  static String withoutFolder(String name) {
    return name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
  }

  @Override
  public JComponent component() {
    return panel;
  }

  @Override
  public void restyle() {
    changes.restyle();
    problem.restyle();
    open.values().forEach(SourceTab::restyle);
  }

  void showSources(List<Source> sources) {
    List<String> names = sources.stream().map(Source::name).toList();
    if (!names.equals(List.copyOf(open.keySet()))) {
      arrangeTabs(names);
    }
    for (Source source : sources) {
      Objects.requireNonNull(open.get(source.name())).setContent(source.text());
    }
    cards.show(deck, names.isEmpty() ? HINT : TABS);
    mark(markers, problems);
  }

  void mark(Markers nextMarkers, List<Problem> nextProblems) {
    if (!nextProblems.equals(problems)) {
      showProblem(nextProblems.stream().filter(Problem::isError).findFirst());
    }
    markers = nextMarkers;
    problems = nextProblems;
    open.values().forEach(tab -> tab.mark(markers, problems));
    DebugState state = markers.state();
    hint.setText(
        state == null || state.listing().isEmpty()
            ? "Nothing is loaded.\n\nOpen your C and assembly files, or a PennSim script, from the File menu."
            : "This program has no source lines, so follow it in the instructions.\n\nTo see them, compile C"
                + " with -g, and assemble with 'as' here.");
  }

  void showLine(SourceLine line) {
    showProblem(
        problems.stream()
            .filter(candidate -> line.equals(candidate.line()))
            .findFirst()
            .or(() -> problems.stream().filter(Problem::isError).findFirst()));
    SourceTab tab = open.get(line.file());
    if (tab != null) {
      tabs.setSelectedComponent(tab.component());
      panel.validate();
      tab.showLine(line.line());
    }
  }

  void showChangedFiles(List<String> names) {
    String verb = names.size() == 1 ? " has" : " have";
    changes.show(
        names.isEmpty() ? "" : String.join(", ", names) + verb + " changed since the build.",
        Palette.WARNING_FILL);
  }

  Optional<SourceLine> caretLine() {
    return selected().map(SourceTab::caretLine);
  }

  boolean isShowing(SourceLine line) {
    return caretLine().filter(caret -> caret.file().equals(line.file())).isPresent();
  }

  void focusFind() {
    find.requestFocusInWindow();
    find.selectAll();
  }

  private void showProblem(Optional<Problem> shown) {
    problem.show(
        shown.map(Problem::toString).orElse(""),
        shown.filter(Problem::isError).isPresent() ? Palette.ERROR_FILL : Palette.WARNING_FILL);
  }

  private void arrangeTabs(List<String> names) {
    Component selected = tabs.getSelectedComponent();
    Map<String, SourceTab> old = new HashMap<>(open);
    open.clear();
    tabs.removeAll();
    for (String name : names) {
      SourceTab tab = old.computeIfAbsent(name, file -> new SourceTab(file, owner));
      tab.restyle();
      open.put(name, tab);
      String brief = withoutFolder(name);
      boolean ambiguous =
          names.stream().filter(other -> withoutFolder(other).equals(brief)).count() > 1;
      tabs.addTab(
          Appearance.plain(ambiguous ? name : brief),
          null,
          tab.component(),
          Appearance.plain(name));
    }
    if (tabs.indexOfComponent(selected) >= 0) {
      tabs.setSelectedComponent(selected);
    }
  }

  private void find(String wanted) {
    boolean found = selected().map(tab -> tab.find(wanted)).orElse(false);
    find.putClientProperty(
        FlatClientProperties.OUTLINE, found ? null : FlatClientProperties.OUTLINE_ERROR);
  }

  private Optional<SourceTab> selected() {
    return open.values().stream()
        .filter(tab -> tab.component().equals(tabs.getSelectedComponent()))
        .findFirst();
  }
}
