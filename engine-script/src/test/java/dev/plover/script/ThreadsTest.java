package dev.plover.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.script.CheckReport;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.Verdict;
import dev.plover.script.symbolic.StateSets;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the engine does on a thread that is interrupted, or has a small stack. */
class ThreadsTest {
  private static final int SMALL_STACK = 256 << 10;

  /** Far too many states to visit, and a counter that takes a million rounds to saturate. */
  private static final String ENDLESS =
      """
      number a: 0..1000000; number b: 0..1000000; actions: x, y;
      action x { add 1 to a; if a > b and b > 999999 { win; } } action y { add 1 to b; }
      room start_room { description: ""; }
      """;

  private static <T> T onSmallStack(Supplier<T> work) throws Exception {
    FutureTask<T> task = new FutureTask<>(work::get);
    new Thread(null, task, "small stack", SMALL_STACK).start();
    return task.get();
  }

  @Test
  void allLongWorkLooksForAnInterruptAndLeavesTheFlagSet() {
    GameScript script = Scripts.compile(Games.vault());
    Source vault = Games.vault();
    for (Runnable work :
        List.<Runnable>of(
            () -> Scripts.compile(vault),
            script::check,
            script::solve,
            script::toSvg,
            script::toDot,
            script::extractTexts,
            script.start()::hint)) {
      Thread.currentThread().interrupt();
      try {
        assertThatThrownBy(work::run).isInstanceOf(CancellationException.class);
      } finally {
        assertThat(Thread.interrupted()).isTrue();
      }
    }
  }

  @Test
  void aSearchUnderWayEnds() throws Exception {
    GameScript script = Games.level(ENDLESS);
    FutureTask<CheckReport> task = new FutureTask<>(script::check);
    Thread thread = new Thread(task);
    thread.start();
    Thread.sleep(100);
    thread.interrupt();
    assertThatThrownBy(task::get).hasCauseInstanceOf(CancellationException.class);
  }

  @Test
  void theDeepestNestingWorksOrIsRefusedOnASmallStack() throws Exception {
    String script =
        "flag f; actions: a; room start_room { description: \"\"; } action a { set f;"
            + ("if f {".repeat(100)
                + "if "
                + "(f and not ".repeat(98)
                + "f"
                + ")".repeat(98)
                + " { win; }")
            + "}".repeat(101);
    GameScript compiled = Games.level(script);
    assertThat(onSmallStack(() -> compiled.check().solution().verdict()))
        .isEqualTo(Verdict.WINNABLE);
    String outcome =
        onSmallStack(
            () -> {
              try {
                return Games.level(script).name();
              } catch (InvalidInputException refused) {
                return refused.diagnostics().get(0).code();
              }
            });
    assertThat(outcome).isIn("test", "too-large");
  }

  @Test
  void theWidestSearchOverSetsFitsASmallStack() throws Exception {
    List<String> flags =
        IntStream.range(0, StateSets.MAX_VARIABLES).mapToObj(i -> "f" + i).toList();
    GameScript script =
        Games.level(
            flags.stream()
                    .map(flag -> "flag %s; action %<s { set %<s; }".formatted(flag))
                    .collect(Collectors.joining())
                + ("action end { if " + String.join(" and ", flags) + " { win; } }")
                + ("actions: end, "
                    + String.join(", ", flags)
                    + "; room start_room { description: \"\"; }"));
    assertThat(onSmallStack(() -> script.check().isComplete())).isTrue();
  }
}
