package dev.plover.script.model;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Statements, with a summary for the analyses. Many actions may share one. Immutable. */
public final class Block {
  /** The index that all empty and absent blocks share. */
  public static final int EMPTY = 0;

  /** A statement that does more than show something, and the conditions around it. */
  public record Effect(Statement statement, List<Condition> guards) {
    public static final int ANY_ROOM = -1;

    /** Returns the room in which a condition around it needs the player, or {@link #ANY_ROOM}. */
    public int room() {
      return roomRequiredBy(guards);
    }

    public boolean wins() {
      return statement instanceof Statement.Stop stop && stop.ending() == Statement.Ending.WIN;
    }

    private static int roomRequiredBy(List<Condition> conditions) {
      int room = ANY_ROOM;
      for (int i = 0; i < conditions.size() && room == ANY_ROOM; i++) {
        if (conditions.get(i) instanceof Condition.InRoom inRoom) {
          room = inRoom.room();
        } else if (conditions.get(i) instanceof Condition.All all) {
          room = roomRequiredBy(all.operands());
        }
      }
      return room;
    }
  }

  private final List<Statement> statements;
  private final int size;
  private final Position position;
  private final List<Effect> effects = new ArrayList<>();
  private final List<Statement.Change> changes = new ArrayList<>();
  private final List<Reference> writes = new ArrayList<>();
  private final List<Reference> inputs = new ArrayList<>();
  private final List<Integer> counted = new ArrayList<>();
  private final Set<Statement.Ending> endings = EnumSet.noneOf(Statement.Ending.class);
  private int depth;

  /** Summarizes the statements. The size is a measure of the work of running them. */
  public Block(List<Statement> statements, int size, Position position) {
    this.statements = statements;
    this.size = size;
    this.position = position;
    new Summarizer(List.of()).visitAll(statements);
  }

  public List<Statement> statements() {
    return statements;
  }

  public int size() {
    return size;
  }

  public Position position() {
    return position;
  }

  /** Returns how deep its blocks nest, itself included. */
  public int depth() {
    return depth;
  }

  /** Returns every effect, however deep inside an {@code if}. */
  public List<Effect> effects() {
    return effects;
  }

  /** Returns the effects that are a {@link Statement.Change}. */
  public List<Statement.Change> changes() {
    return changes;
  }

  /** Returns all that it may change. */
  public List<Reference> writes() {
    return writes;
  }

  /** Returns all that decides more than what is shown. */
  public List<Reference> inputs() {
    return inputs;
  }

  /** Returns the numbers that it adds to or subtracts from. */
  public List<Integer> counted() {
    return counted;
  }

  public boolean mayEndWith(Statement.Ending ending) {
    return endings.contains(ending);
  }

  public boolean mayStop() {
    return !endings.isEmpty();
  }

  private final class Summarizer implements Statement.Visitor {
    /** Innermost first. */
    private final List<Condition> enclosing;

    Summarizer(List<Condition> enclosing) {
      this.enclosing = enclosing;
    }

    void visitAll(List<Statement> body) {
      depth = Math.max(depth, enclosing.size() + 1);
      for (Statement statement : body) {
        statement.accept(this);
      }
    }

    @Override
    public void visit(Statement.Print print) {}

    @Override
    public void visit(Statement.Cue cue) {}

    @Override
    public void visit(Statement.If conditional) {
      int before = effects.size();
      for (Statement.Branch branch : conditional.branches()) {
        List<Condition> inner = new ArrayList<>(enclosing);
        inner.add(0, branch.condition());
        new Summarizer(inner).visitAll(branch.body());
      }
      if (effects.size() > before) {
        for (Statement.Branch branch : conditional.branches()) {
          inputs.addAll(branch.condition().references());
        }
      }
    }

    @Override
    public void visit(Statement.Change change) {
      changes.add(change);
      write(change, change.changed());
    }

    @Override
    public void visit(Statement.Put put) {
      write(put, Reference.placeOf(put.item()));
    }

    @Override
    public void visit(Statement.Arithmetic arithmetic) {
      write(arithmetic, Reference.number(arithmetic.number()));
      if (arithmetic.operand().isNumber()) {
        inputs.add(Reference.number(arithmetic.operand().value()));
      }
      if (arithmetic.operator() != Statement.Operator.ASSIGN) {
        counted.add(arithmetic.number());
      }
    }

    @Override
    public void visit(Statement.Stop stop) {
      effects.add(new Effect(stop, enclosing));
      endings.add(stop.ending());
    }

    private void write(Statement statement, Reference changed) {
      effects.add(new Effect(statement, enclosing));
      writes.add(changed);
    }
  }
}
