package dev.plover.samples.lc4.window;

import dev.plover.api.lc4.Breakpoint;
import dev.plover.api.lc4.Location;
import dev.plover.api.lc4.SourceLine;
import dev.plover.samples.lc4.display.VideoPanel;
import dev.plover.samples.lc4.session.DebugController;
import dev.plover.samples.lc4.session.DebugState;
import dev.plover.samples.lc4.session.DebugView.LogKind;
import dev.plover.samples.lc4.session.MachineState;
import dev.plover.samples.lc4.session.Problem;
import java.awt.BorderLayout;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;

/** The window's contents: lays out the panes, and gives each its share of what there is to show. */
final class Panes implements SourceTab.Owner {
  private final DebugController controller;
  final VideoPanel video = new VideoPanel();
  final ConsolePane console;
  final CommandLog log;
  final CommandField command;
  final SourcePane source;
  final MemoryPane memory;
  private final InstructionsPane instructions;
  private final RegistersPane registers;
  private final CallStackPane calls;
  private final VariablesPane variables;
  private final ProblemsPane problemList;
  private final BreakpointsPane breakpointList;
  private final JTabbedPane messages = new JTabbedPane();
  private final Map<String, JComponent> optional = new LinkedHashMap<>();
  private final JComponent layout;
  private Markers markers = Markers.NONE;
  private List<Problem> problems = List.of();

  Panes(DebugController controller) {
    this.controller = controller;
    console = new ConsolePane(controller.keys());
    log = new CommandLog(controller::showLine);
    command = new CommandField(controller, this::submit, this::offer);
    source = new SourcePane(this, controller::rebuild);
    memory = new MemoryPane(controller);
    instructions = new InstructionsPane(controller, command::draft);
    registers = new RegistersPane(controller);
    calls = new CallStackPane(controller);
    variables = new VariablesPane(controller);
    problemList = new ProblemsPane(controller);
    breakpointList = new BreakpointsPane(controller);
    video.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            console.focus();
          }
        });
    layout = arrange();
  }

  private JComponent arrange() {
    messages.setFocusable(false);
    messages.setTabLayoutPolicy(JTabbedPane.SCROLL_TAB_LAYOUT);
    messages.addTab("Commands", log.component());
    messages.addTab("Problems", problemList.component());
    messages.addTab("Breakpoints", breakpointList.component());
    JPanel commands = new JPanel(new BorderLayout());
    commands.add(messages, BorderLayout.CENTER);
    commands.add(command.component(), BorderLayout.SOUTH);

    optional.put("Instructions", instructions.component());
    optional.put("Call stack", calls.component());
    optional.put("Variables", variables.component());
    optional.put("Registers", registers.component());
    optional.put("Memory", memory.component());
    optional.put("Video", video);
    optional.put("Console", console.component());

    JComponent below =
        Split.across(
            commands, 0.34, Split.across(variables.component(), 0.535, memory.component()));
    JComponent devices =
        Split.down(video, 0.42, Split.down(console.component(), 1, registers.component()));
    JComponent beside = Split.down(instructions.component(), 0.7, calls.component());
    JComponent code = Split.across(source.component(), 0.69, beside);
    return Split.across(Split.down(code, 0.6, below), 0.755, devices);
  }

  JComponent component() {
    return layout;
  }

  /** Returns the panes that can be hidden, by their names. */
  Map<String, JComponent> optional() {
    return optional;
  }

  void restyle() {
    Stream.of(
            console,
            log,
            command,
            source,
            memory,
            instructions,
            registers,
            calls,
            variables,
            problemList,
            breakpointList)
        .forEach(Pane::restyle);
  }

  /** Brings the current line back into view, after a change of scale has moved it. */
  void revealCurrent() {
    markers
        .current()
        .flatMap(Location::sourceLine)
        .filter(source::isShowing)
        .ifPresent(source::showLine);
  }

  void showState(DebugState state) {
    registers.show(state.machine(), state.before());
    memory.show(state);
    calls.show(state);
    variables.show(state.variables());
    mark(new Markers(state, markers.breakpoints(), /* running= */ false));
  }

  void showProgress(MachineState machine) {
    registers.show(machine, machine);
    if (!markers.running()) {
      variables.show(List.of());
      calls.clear();
      mark(new Markers(markers.state(), markers.breakpoints(), /* running= */ true));
    }
    memory.showRunning(machine);
  }

  void showBreakpoints(List<Breakpoint> breakpoints) {
    mark(new Markers(markers.state(), breakpoints, markers.running()));
  }

  void showProblems(List<Problem> next) {
    if (next.equals(problems)) {
      return;
    }
    problems = next;
    problemList.show(next);
    source.mark(markers, next);
    int tab = messages.indexOfComponent(problemList.component());
    messages.setTitleAt(tab, next.isEmpty() ? "Problems" : "Problems (" + next.size() + ")");
    messages.setSelectedIndex(next.isEmpty() ? 0 : tab);
  }

  /** Sets or removes a breakpoint at the selected instruction, or else at the source's caret. */
  void toggleBreakpoint() {
    instructions
        .focusedPlace()
        .or(() -> source.caretLine().map(SourceLine::toString))
        .ifPresent(controller::toggleBreakpoint);
  }

  void submit(String line) {
    messages.setSelectedComponent(log.component());
    controller.submit(line);
  }

  private void offer(String words) {
    messages.setSelectedComponent(log.component());
    log.append(List.of(new CommandLog.Entry(LogKind.NOTE, words)));
  }

  private void mark(Markers next) {
    markers = next;
    source.mark(next, problems);
    instructions.show(next);
    breakpointList.show(next);
  }

  @Override
  public void toggleBreakpoint(SourceLine line) {
    controller.toggleBreakpoint(line.toString());
  }

  @Override
  public void lineClicked(SourceLine line) {
    instructions.showLine(line);
  }

  @Override
  public Optional<String> describe(String name) {
    return variables.describe(name);
  }

  @Override
  public List<JMenuItem> menuFor(SourceLine line, String selection) {
    String place = line.file().contains(" ") ? "\"" + line + "\"" : line.toString();
    List<JMenuItem> items = new ArrayList<>();
    items.add(Pane.item("Set or remove a breakpoint", () -> toggleBreakpoint(line)));
    items.add(Pane.item("Break here when...", () -> command.draft("break " + place + " when ")));
    if (!selection.isEmpty() && !selection.contains("\n")) {
      items.add(Pane.item("Display " + selection, () -> submit("display " + selection)));
    }
    return items;
  }
}
