package dev.plover.lc4.fuzz;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Variable;
import dev.plover.lc4.Lc4;
import java.util.List;

/**
 * Any line, as a C expression, a value to assign, a condition or a call, gives a result or a
 * diagnostic.
 */
public final class DebuggerExpressionFuzzer {
  private static final String PROGRAM =
      """
      typedef struct node {
        int a[2];
        unsigned bits : 3;
        union { char c; enum e { A, B } e; };
        struct node *next;
      } Node;
      Node n = {{1, 2}, 3, {'x'}, &n};
      char s[6] = "hello";
      struct opaque *o;
      void *v;
      Node f(Node *p, Node copy, int i) {
        static unsigned u = 40000u;
        Node (*g)(Node *, Node, int) = f;
        return copy;
      }
      int main(void) { return f(&n, n, 2).bits; }
      """;

  /** Shared by all inputs, since mapping its code would take most of the time of each. */
  private static final Lc4Debugger DEBUGGER = Lc4.debugger(stopped());

  private DebuggerExpressionFuzzer() {}

  public static void fuzzerTestOneInput(byte[] data) {
    DEBUGGER.restart();
    DEBUGGER.breakpoints().forEach(DEBUGGER::remove);
    for (String text : Source.decode("input", data).text().lines().limit(8).toList()) {
      attempt(() -> inspect(text));
      for (String target : List.of("s", "n", "n.bits")) {
        attempt(() -> DEBUGGER.frames().get(0).evaluate(target).set(text));
      }
      attempt(() -> DEBUGGER.remove(DEBUGGER.breakAt("p.c:14", text)));
      attempt(() -> DEBUGGER.call(text).run(200).results().forEach(Variable::value));
    }
  }

  private static void inspect(String expression) {
    Variable variable = DEBUGGER.frames().get(0).evaluate(expression);
    variable.value();
    variable.type();
    variable.intValue();
    variable.children().stream().limit(5).forEach(Variable::value);
    DEBUGGER.watch(variable, /* loadsToo= */ true);
    variable.set(expression);
  }

  private static void attempt(Runnable action) {
    try {
      action.run();
    } catch (InvalidInputException refused) {
      // A diagnostic is a proper answer.
    }
  }

  private static Lc4Machine stopped() {
    Lc4Machine machine = Lc4.machine().build();
    machine.load(
        Lc4.linker()
            .compiler(Lc4.compiler().debug(true).optimize(false).build())
            .build()
            .link(Source.of("p.c", PROGRAM)));
    Lc4Debugger debugger = Lc4.debugger(machine);
    debugger.breakAt("p.c:14");
    debugger.resume().run(10_000);
    return machine;
  }
}
