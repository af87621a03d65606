package dev.plover.samples.lc4.window;

import dev.plover.samples.lc4.session.DebugController;
import dev.plover.samples.lc4.session.Problem;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;

/** Errors, warnings, faults and findings. Each leads to its line. */
final class ProblemsPane extends TablePane {
  private final DebugController controller;
  private final JComponent component;
  private List<Problem> problems = List.of();

  ProblemsPane(DebugController controller) {
    super("Problems", Column.wide("", 40));
    this.controller = controller;
    component = install();
  }

  @Override
  public JComponent component() {
    return component;
  }

  void show(List<Problem> next) {
    problems = next;
    refresh();
  }

  @Override
  int rowCount() {
    return problems.size();
  }

  @Override
  Cell cell(int row, int column) {
    Problem problem = problems.get(row);
    return Cell.of(problem.toString()).after(problem.isError() ? Glyph.ERROR : Glyph.WARNING, 0);
  }

  @Override
  void clicked(int row, int column, int clicks) {
    activated(row);
  }

  @Override
  void activated(int row) {
    Optional.ofNullable(problems.get(row).line()).ifPresent(controller::showLine);
  }
}
