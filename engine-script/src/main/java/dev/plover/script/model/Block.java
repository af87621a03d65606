package dev.plover.script.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What an action does, with a summary for the analyses. Many items may share one. Immutable. */
public final class Block {
  private final List<Statement> statements;
  private final int size;
  private final List<Statement.Change> changes = new ArrayList<>();
  private final Map<Statement.Change, List<Condition>> guards = new HashMap<>();
  private final List<Condition.Fact> facts = new ArrayList<>();
  private final List<Condition> decidingConditions = new ArrayList<>();
  private int effects;

  /** Summarizes the statements. The size is a measure of the work of running them. */
  public Block(List<Statement> statements, int size) {
    this.statements = statements;
    this.size = size;
    new Summarizer(List.of()).visitAll(statements);
  }

  public List<Statement> statements() {
    return statements;
  }

  public int size() {
    return size;
  }

  /** Returns every change, however deep inside an {@code if}. */
  public List<Statement.Change> changes() {
    return changes;
  }

  /** Returns the conditions around a change, innermost first, if the block has that change. */
  public Optional<List<Condition>> guardsOf(Statement.Change change) {
    return Optional.ofNullable(guards.get(change));
  }

  /** Returns every fact that a condition asks about. */
  public List<Condition.Fact> facts() {
    return facts;
  }

  /** Returns the conditions that decide more than what is printed. */
  public List<Condition> decidingConditions() {
    return decidingConditions;
  }

  public boolean onlyPrints() {
    return effects == 0;
  }

  private final class Summarizer implements Statement.Visitor {
    private final List<Condition> enclosing;

    Summarizer(List<Condition> enclosing) {
      this.enclosing = enclosing;
    }

    void visitAll(List<Statement> body) {
      for (Statement statement : body) {
        statement.accept(this);
      }
    }

    @Override
    public void visit(Statement.Print print) {}

    @Override
    public void visit(Statement.If conditional) {
      int before = effects;
      for (Statement.Branch branch : conditional.branches()) {
        facts.addAll(branch.condition().facts());
        List<Condition> inner = new ArrayList<>(enclosing);
        inner.add(0, branch.condition());
        new Summarizer(inner).visitAll(branch.body());
      }
      if (effects > before) {
        for (Statement.Branch branch : conditional.branches()) {
          decidingConditions.add(branch.condition());
        }
      }
    }

    @Override
    public void visit(Statement.Change change) {
      effects++;
      changes.add(change);
      guards.putIfAbsent(change, enclosing);
    }

    @Override
    public void visit(Statement.Lose lose) {
      effects++;
    }
  }
}
