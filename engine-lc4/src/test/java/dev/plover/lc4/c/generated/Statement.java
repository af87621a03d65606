package dev.plover.lc4.c.generated;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** A statement, as C text and as Java that performs it and says where control goes next. */
record Statement(Supplier<String> text, Function<Run, String> action) {
  /** Control goes to one of these, or to a label. */
  static final String ONWARDS = "";

  static final String BREAK = "break";
  static final String CONTINUE = "continue";
  static final String RETURN = "return";

  /** A statement that {@code label} or, if that is a case, {@code value} leads to. */
  record Labelled(String label, Expression value, Statement body) {}

  String perform(Run run) {
    run.step(1);
    return action.apply(run);
  }

  static Statement of(Expression expression) {
    return new Statement(
        () -> expression.at(Expression.COMMA) + ";\n",
        run -> {
          expression.evaluate(run);
          return ONWARDS;
        });
  }

  static Statement jump(String target) {
    boolean keyword = target.equals(BREAK) || target.equals(CONTINUE) || target.equals(RETURN);
    return new Statement(() -> (keyword ? "" : "goto ") + target + ";\n", run -> target);
  }

  static Statement returning(Expression value) {
    return new Statement(
        () -> "return " + value.at(Expression.COMMA) + ";\n",
        run -> {
          run.result = value.evaluate(run);
          return RETURN;
        });
  }

  static Statement sequence(List<Statement> statements) {
    return new Statement(
        () -> statements.stream().map(each -> each.text.get()).collect(Collectors.joining()),
        run -> {
          for (Statement statement : statements) {
            String next = statement.perform(run);
            if (!next.equals(ONWARDS)) {
              return next;
            }
          }
          return ONWARDS;
        });
  }

  Statement braced() {
    return new Statement(() -> "{\n" + text.get() + "}\n", action);
  }

  /** Returns an if statement; {@code otherwise} is a block, another if statement or null. */
  Statement onlyIf(Expression test, Statement otherwise) {
    return new Statement(
        () ->
            "if ("
                + test.at(Expression.COMMA)
                + ") "
                + braced().text.get()
                + (otherwise == null ? "" : "else " + otherwise.text.get()),
        run ->
            test.holds(run) ? perform(run) : otherwise == null ? ONWARDS : otherwise.perform(run));
  }

  Statement inFor(Expression start, Expression test, Expression step) {
    return new Statement(
        () ->
            "for ("
                + start.text().get()
                + "; "
                + test.text().get()
                + "; "
                + step.text().get()
                + ") "
                + braced().text.get(),
        run -> {
          start.evaluate(run);
          return test.holds(run) ? repeat(step.then(test), run) : ONWARDS;
        });
  }

  Statement inWhile(Expression test) {
    return new Statement(
        () -> "while (" + test.text().get() + ") " + braced().text.get(),
        run -> test.holds(run) ? repeat(test, run) : ONWARDS);
  }

  Statement inDo(Expression test) {
    return new Statement(
        () -> "do " + braced().text.get() + "while (" + test.text().get() + ");\n",
        run -> repeat(test, run));
  }

  private String repeat(Expression again, Run run) {
    do {
      String next = perform(run);
      if (next.equals(BREAK)) {
        break;
      }
      if (!next.equals(ONWARDS) && !next.equals(CONTINUE)) {
        return next;
      }
    } while (again.holds(run));
    return ONWARDS;
  }

  /** Returns a switch, whose default is the arm without a value. */
  static Statement switchOn(Expression selector, List<Labelled> arms) {
    List<Statement> bodies = arms.stream().map(Labelled::body).toList();
    return new Statement(
        () -> "switch (" + selector.text().get() + ") {\n" + textOf(arms) + "}\n",
        run -> {
          short value = (short) selector.evaluate(run);
          int start = arms.size();
          for (int i = 0; i < arms.size(); i++) {
            Expression constant = arms.get(i).value;
            if (constant == null ? start == arms.size() : (short) constant.evaluate(run) == value) {
              start = i;
            }
          }
          String next = sequence(bodies.subList(start, arms.size())).perform(run);
          return next.equals(BREAK) ? ONWARDS : next;
        });
  }

  /** Returns statements that may jump to each other's labels. */
  static Statement tangle(List<Labelled> parts) {
    List<String> labels = parts.stream().map(Labelled::label).toList();
    List<Statement> bodies = parts.stream().map(Labelled::body).toList();
    return new Statement(
        () -> textOf(parts),
        run -> {
          String next = labels.get(0);
          while (labels.contains(next)) {
            next = sequence(bodies.subList(labels.indexOf(next), bodies.size())).perform(run);
          }
          return next;
        });
  }

  private static String textOf(List<Labelled> parts) {
    return parts.stream()
        .map(part -> part.label + ":;\n" + part.body.text.get())
        .collect(Collectors.joining());
  }
}
