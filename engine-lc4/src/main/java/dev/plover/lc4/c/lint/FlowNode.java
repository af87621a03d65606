package dev.plover.lc4.c.lint;

import static java.util.Objects.requireNonNull;

import dev.plover.lc4.c.lint.Evaluation.Role;
import dev.plover.lc4.c.tree.Condition;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.tree.Syntax;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One event in a function's {@link ControlFlowGraph}. */
final class FlowNode {
  /** The sorts of event. */
  enum Kind {
    /** Nothing happens; paths meet or part. */
    JOIN,
    /** A loop that has no way out through its test begins. */
    ENDLESS_LOOP,
    /**
     * Control does not pass: a constant or a call rules it out. The source does not look that way,
     * so what lies behind is not reported as unreachable.
     */
    BARRIER,
    /** {@link #syntax} was found to stand in the {@link #condition} to the {@link #constant}. */
    ASSUME,
    /** The {@link #words} come into being, with no value. */
    DECLARE,
    /** The {@link #words} are read by {@link #syntax}. */
    READ,
    /** Some of the {@link #words} are set: to {@link #syntax}, if that is given. */
    WRITE,
    /** The address of the {@link #words} is taken, so from here on anything may set them. */
    ESCAPE,
    /** {@link #syntax} is a call, and is made. */
    CALL
  }

  /** The words of a variable from {@code start} up to but without {@code end}. */
  record Words(Symbol variable, int start, int end) {
    static Words of(Symbol variable) {
      return new Words(variable, 0, variable.type.size());
    }

    boolean overlaps(Words other) {
      return variable == other.variable && start < other.end && other.start < end;
    }
  }

  final Kind kind;
  final List<FlowNode> successors = new ArrayList<>(1);
  @Nullable Syntax syntax;
  @Nullable Words words;
  Condition condition = Condition.EQUAL;
  int constant;

  /** What a read is for. */
  Role role = Role.VALUE;

  /** Whether some path from the function's entry leads here. */
  boolean live;

  FlowNode(Kind kind) {
    this.kind = kind;
  }

  Syntax syntax() {
    return requireNonNull(syntax);
  }

  Words words() {
    return requireNonNull(words);
  }

  /** Returns whether this is an event of the given kind on any of these words. */
  boolean is(Kind wanted, Words touched) {
    return kind == wanted && words().overlaps(touched);
  }

  /** Returns whether this may give any of these words a value. */
  boolean maySet(Words touched) {
    return is(Kind.WRITE, touched) || is(Kind.ESCAPE, touched);
  }
}
