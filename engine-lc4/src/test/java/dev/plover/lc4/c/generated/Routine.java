package dev.plover.lc4.c.generated;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** A function of a generated program. */
final class Routine {
  /** About what the machine's stack needs for a call, beyond the variables. */
  private static final int CALL_OVERHEAD = 40;

  /**
   * What a caller must know.
   *
   * @param pure whether it changes nothing outside its own frame, so that order does not matter
   * @param recursive whether its first parameter is how much deeper it may call itself
   */
  record Kind(CType result, List<CType> parameters, boolean pure, boolean recursive) {}

  final String name;
  final Kind kind;
  final List<Variable> parameters = new ArrayList<>();
  int frameSize;
  Statement body;

  Routine(String name, Kind kind) {
    this.name = name;
    this.kind = kind;
  }

  String text() {
    String list =
        parameters.stream()
            .map(each -> each.type().declare(each.name()))
            .collect(Collectors.joining(", "));
    return kind.result.declare(name + "(" + (list.isEmpty() ? "void" : list) + ")")
        + " "
        + body.braced().text().get();
  }

  Expression call(List<Expression> arguments) {
    return call(() -> name, run -> this, arguments);
  }

  /** Calls through a pointer, to this function or to another of its kind. */
  Expression callIf(Expression test, Routine other, List<Expression> arguments) {
    return call(
        () -> "(" + test.at(Expression.CONDITIONAL + 1) + " ? " + name + " : &" + other.name + ")",
        run -> test.holds(run) ? this : other,
        arguments);
  }

  private Expression call(
      Supplier<String> text, Function<Run, Routine> callee, List<Expression> arguments) {
    return new Expression(
        kind.result,
        Expression.POSTFIX,
        () -> text.get() + "(" + textOf(arguments) + ")",
        run -> callee.apply(run).invoke(arguments, run));
  }

  static String textOf(List<Expression> arguments) {
    return arguments.stream()
        .map(each -> each.at(Expression.ASSIGNMENT))
        .collect(Collectors.joining(", "));
  }

  private int invoke(List<Expression> arguments, Run run) {
    int frame = run.allocate(frameSize + kind.result.size());
    for (int i = 0; i < arguments.size(); i++) {
      Variable parameter = parameters.get(i);
      run.store(frame + parameter.offset(), parameter.type(), arguments.get(i).evaluate(run));
    }
    int callerFrame = run.frame;
    run.frame = frame;
    run.growStack(frameSize + CALL_OVERHEAD);
    body.perform(run);
    run.growStack(-frameSize - CALL_OVERHEAD);
    run.frame = callerFrame;
    int slot = frame + frameSize;
    run.store(slot, kind.result, run.result);
    return kind.result instanceof CType.Struct ? slot : run.load(slot);
  }
}
