package dev.plover.lc4.debug;

import static dev.plover.lc4.debug.Debugging.complete;
import static dev.plover.lc4.debug.Debugging.debug;
import static dev.plover.lc4.debug.Debugging.debugC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Pause.Reason;
import dev.plover.api.lc4.Program;
import dev.plover.api.lc4.StackFrame;
import dev.plover.api.lc4.Variable;
import dev.plover.lc4.Lc4;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VariablesTest {
  private static final String SHAPES =
      """
      #define SIDES 4
      enum color { RED, GREEN = 5 };
      typedef struct point { int x, y; } Point;
      struct shape {
        Point corners[2];
        enum color color;
        unsigned small : 3;
        int offset : 4;
        union { int number; char letter; };
        struct shape *next;
      };
      struct shape box = {{{1, 2}, {3, 4}}, GREEN, 7, -2, {65}, &box};
      char word[8] = "a\\"b\\n";
      unsigned char bytes[3] = {1, 2, 200};
      int grid[2][3] = {{1, 2, 3}, {4, 5, 6}}, wide[2000];
      static int hidden = 9;
      int measure(struct shape *s, unsigned n) {
        static int calls = 3;
        char *text = word, *none = 0;
        int (*self)(struct shape *, unsigned) = measure;
        int hidden = -1;
        {
          char n = 'q';
          calls += n + *text + !none + !self + hidden;
        }
        return s->color;
      }
      int main(void) {
        int outer = 12;
        return measure(&box, 40000u) + outer + hidden + bytes[0] + grid[0][0] + wide[0];
      }
      """;

  private static final Program PROGRAM = link(false, Source.of("p.c", SHAPES));

  private final Lc4Debugger debugger = stoppedAt("p.c:24", PROGRAM);
  private final StackFrame frame = debugger.frames().get(0);

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          n => 'q'
          hidden => -1
          calls => 3
          text => "a\\"b\\n"
          text + 3 => "\\n"
          word[7] => '\\0'
          none => NULL
          bytes => {1, 2, 'È'}
          grid => {{1, 2, 3}, {4, 5, 6}}
          *grid[1]@2 => {4, 5}
          s->corners => {{x = 1, y = 2}, {x = 3, y = 4}}
          s->next->next->corners[1].y => 4
          (*s).color => GREEN
          (enum color) 4 => 4
          s->small - 8 => -1
          s->offset => -2
          s->letter => 'A'
          &s->corners[1] - s->corners => 1
          *(Point *) &grid[1] => {x = 4, y = 5}
          (*(int (*)[2]) grid)[1] => 2
          (int) &((struct shape *) 0)->color => 4
          sizeof box + sizeof(Point[SIDES]) => 16
          GREEN * 0x10 + 010 + 0b1 => 89
          none && *none => 0
          -1 < 1u => 0
          (_Bool) 256 => 1
          R6 < R5 => 1
          self == measure => 1
          """)
  void showsAnExpressionByItsType(String expression, String value) {
    assertThat(frame.evaluate(expression)).hasToString(expression + " = " + value);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          outer => unknown-name => it is declared in main
          Calls => unknown-name => did you mean 'calls'
          BOX => unknown-name => did you mean 'box'
          x10 => unknown-name => 0x10
          s->colour => unknown-name => did you mean 'color'
          (struct nope *) s => unknown-name => no struct nope
          s.color => wrong-type => use ->
          box + 1 => wrong-type => struct shape
          *hidden => wrong-type => no pointer
          text == "a" => wrong-type => s[0]
          *none => no-value => null pointer
          1 / (n - 'q') => no-value => divides by zero
          &1 => no-value => no address
          70000 => number-out-of-range => 16-bit
          n = 1 => malformed-expression => '=='
          measure(s, 1) => malformed-expression => 'call'
          n++ => malformed-expression => '++'
          09 => malformed-expression => not a valid integer
          'ab' => malformed-expression => one character
          """)
  void refusesWhatHasNoMeaning(String expression, String code, String message) {
    assertThatThrownBy(() -> frame.evaluate(expression))
        .hasMessageContaining(message)
        .isInstanceOfSatisfying(
            InvalidInputException.class,
            e -> assertThat(e.diagnostics().get(0).code()).contains(code));
  }

  @ParameterizedTest
  @ValueSource(strings = {"(", "-  ", "1+", "1?1:", "(int)", "grid[", "sizeof ", "1||1&&1|1+1*("})
  void refusesDeepNestingOnASmallStack(String part) {
    FutureTask<Variable> task = new FutureTask<>(() -> frame.evaluate(part.repeat(5_000) + "1"));
    new Thread(null, task, "small", 256 << 10).start();
    assertThatThrownBy(task::get).hasMessageContaining("limit of 64");
  }

  @Test
  void givesEachFrameItsOwnNames() {
    assertThat(debugger.frames()).extracting(StackFrame::name).startsWith("measure", "main");
    assertThat(frame.locals())
        .extracting(Variable::name)
        .containsExactly("s", "calls", "text", "none", "self", "hidden", "n");
    StackFrame caller = debugger.frames().get(1);
    assertThat(caller.locals()).map(Variable::toString).containsExactly("outer = 12");
    assertThat(caller.evaluate("hidden").intValue()).hasValue(9);
    assertThat(caller.evaluate("R0").value()).isEqualTo("<not saved>");
    assertThat(debugger.globals())
        .extracting(Variable::name)
        .containsExactlyInAnyOrder("box", "word", "bytes", "grid", "wide", "hidden");
  }

  @Test
  void namesEveryNodeOfTheTreeByAnExpressionThatFindsIt() {
    List<Variable> nodes = new ArrayList<>(frame.locals());
    nodes.addAll(List.of(frame.evaluate("grid"), frame.evaluate("*s"), frame.evaluate("*text@2")));
    for (int i = 0; i < 100; i++) {
      Variable node = nodes.get(i);
      Variable found = frame.evaluate(node.expression());
      assertThat(List.of(found.type(), found.value(), found.address()))
          .as(node.expression())
          .containsExactly(node.type(), node.value(), node.address());
      nodes.addAll(node.children());
    }
    assertThat(nodes).extracting(Variable::expression).contains("s->corners[1].x", "grid[1][2]");
  }

  @Test
  void cutsALongValueShortButKeepsAllItsChildren() {
    Variable wide = frame.evaluate("wide");
    assertThat(wide.value()).endsWith("0, ...}").hasSizeLessThan(1_000);
    assertThat(wide.children()).hasSize(2_000);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          hidden => n + 1 => hidden => 114
          s->small => 9 => s->small * 100 + s->offset => 98
          s->offset => 7 => s->small * 100 + s->offset => 707
          word => "12345678" => word => "12345678"
          word => "z" => word[2] => '\\0'
          s->corners[0] => s->corners[1] => s->corners[0] => {x = 3, y = 4}
          grid => {{7}, 8} => grid => {{7, 8, 0}, {0, 0, 0}}
          none => &word[2] => *none => 'b'
          R1 => -3 => R1 => -3
          """)
  void assigns(String target, String value, String check, String expected) {
    frame.evaluate(target).set(value);
    assertThat(frame.evaluate(check).value()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      value = {"n + 1 => 2", "word => \"123456789\"", "text => \"a\"", "box => *grid", "n => 1 2"})
  void changesNothingIfAnAssignmentIsRefused(String target, String value) {
    var before = debugger.machine().snapshot();
    assertThatThrownBy(() -> frame.evaluate(target).set(value))
        .isInstanceOf(InvalidInputException.class);
    assertThat(debugger.machine().snapshot()).isEqualTo(before);
  }

  @Test
  void refusesToReadAFrameThatIsPast() {
    Variable local = frame.evaluate("n");
    Variable global = debugger.globals().get(0);
    complete(debugger.step());
    assertThatIllegalStateException().isThrownBy(local::value);
    assertThat(global.value()).contains("color = GREEN");
  }

  @Test
  void tellsStaticsOfOneNameApartByTheFrame() {
    Source first = Source.of("a/u.c", "static int n = 1;\nint a(void) { return n; }");
    Source second = Source.of("b/u.c", "static int n = 2;\nint b(void) { return n; }");
    Source main = Source.of("m.c", "int a(void), b(void);\nint main(void) { return a() + b(); }");
    Lc4Debugger two = stoppedAt("b/u.c:2", link(false, first, second, main));

    assertThat(two.frames().get(0).evaluate("n").value()).isEqualTo("2");
    assertThatThrownBy(() -> two.frames().get(1).evaluate("n")).hasMessageContaining("a/u.c:1");
    assertThatThrownBy(() -> two.breakAt("u.c:2")).hasMessageContaining("a/u.c or b/u.c");
  }

  @Test
  void readsAnAssemblyProgramsLabelsAsWords() {
    StackFrame assembly =
        debug("GO NOP\n.DATA\n.ADDR x4000\nCELLS .FILL #-4\n.FILL #6").frames().get(0);
    assertThat(assembly.evaluate("cells").value()).isEqualTo("-4");
    assertThat(assembly.evaluate("(&CELLS)[1]").value()).isEqualTo("6");
    assertThat(assembly.evaluate("&CELLS").value()).endsWith("<CELLS>");
  }

  /** Unoptimized code is the oracle, at each call of a function that the optimizer must keep. */
  @Test
  void showsOptimizedCodeRightlyOrNotAtAll() {
    String text =
        """
        int seen;
        void note(int v) { seen += v; }
        int walk(int n, int step) {
          int sum = 0, dead = n * 3, i, fixed = 7, pair[2];
          for (i = 0; i < n; i += step) {
            pair[i & 1] = pair[~i & 1] = i;
            sum += pair[0] + fixed;
            note(sum);
          }
          if (n > 2) sum += walk(n - 2, step + 1);
          return sum;
        }
        int main(void) { return walk(7, 1); }
        """;
    List<Lc4Debugger> both = List.of(debugC(text, false), debugC(text, true));
    both.forEach(each -> each.addBreakpoint("note"));
    List<String> shown = new ArrayList<>();
    while (complete(both.get(0).resume()).reason() == Reason.BREAKPOINT) {
      complete(both.get(1).resume());
      for (int level = 0; level < both.get(0).frames().size(); level++) {
        for (Variable local : both.get(1).frames().get(level).locals()) {
          String truth = both.get(0).frames().get(level).evaluate(local.name()).value();
          assertThat(local.value()).as(local.name()).isIn(truth, "<optimised away>");
          shown.add(local.value());
        }
      }
    }
    assertThat(shown).contains("<optimised away>", "7", "{2, 2}");
  }

  @Test
  void computesAsTheCompiledProgramDoes() {
    SplittableRandom random = new SplittableRandom(3);
    List<String> expressions = new ArrayList<>();
    StringBuilder text =
        new StringBuilder(
            """
            int i = -7, out[60]; unsigned u = 40000u; char c = 'z'; unsigned char b = 200;
            struct { unsigned f : 5; int g : 3; } s = {30, -3};
            int main(void) {
            """);
    for (int n = 0; n < 60; n++) {
      expressions.add(randomExpression(random, 3));
      text.append("out[%d] = %s;\n".formatted(n, expressions.get(n)));
    }
    Lc4Debugger done = debugC(text + "return 0; }", false);
    complete(done.resume());
    StackFrame end = done.frames().get(0);
    for (int n = 0; n < 60; n++) {
      assertThat(end.evaluate("(int) (" + expressions.get(n) + ")").value())
          .as(expressions.get(n))
          .isEqualTo(end.evaluate("out[" + n + "]").value());
    }
  }

  private static String randomExpression(SplittableRandom random, int depth) {
    if (depth == 0) {
      return pick(random, "i u c b s.f s.g 3 0xFFF0 32767");
    }
    String left = randomExpression(random, depth - 1);
    String right = randomExpression(random, depth - 1);
    return switch (random.nextInt(7)) {
      case 0 -> pick(random, "- ~ ! (unsigned) (int)") + "(" + left + ")";
      case 1 -> "((" + left + ") " + pick(random, "/ %") + " (" + right + " | 1))";
      case 2 -> "((" + left + ") " + pick(random, "<< >>") + " " + random.nextInt(16) + ")";
      case 3 -> "(s.g < b ? " + left + " : " + right + ")";
      case 4 -> "(" + left + " " + pick(random, "< >= == && ||") + " " + right + ")";
      default -> left + " " + pick(random, "+ - * & | ^") + " " + right;
    };
  }

  private static String pick(SplittableRandom random, String choices) {
    String[] words = choices.split(" ", -1);
    return words[random.nextInt(words.length)];
  }

  private static Program link(boolean optimize, Source... sources) {
    return Lc4.linker()
        .compiler(Lc4.compiler().debug(true).optimize(optimize).build())
        .build()
        .link(sources);
  }

  private static Lc4Debugger stoppedAt(String place, Program program) {
    Lc4Machine machine = Lc4.machine().build();
    machine.load(program);
    Lc4Debugger debugger = Lc4.debugger(machine);
    debugger.breakAt(place);
    assertThat(complete(debugger.resume()).reason()).isEqualTo(Reason.BREAKPOINT);
    return debugger;
  }
}
