package dev.plover.lc4.call;

import static dev.plover.api.lc4.Argument.array;
import static dev.plover.api.lc4.Argument.string;
import static dev.plover.api.lc4.Argument.word;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.plover.api.Source;
import dev.plover.api.lc4.CallResult;
import dev.plover.api.lc4.Caller;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.Lc4;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CallerTest {
  private static final String FUNCTIONS =
      """
      #include <stdio.h>
      #include <stdlib.h>
      int total;
      int sub(int a, int b) { return a - b; }
      int n(void) { return 1; }
      int N(void) { return 2; }
      int count(void) { return ++total; }
      void negate(int *words, int n) { while (n--) words[n] = -words[n]; }
      void greet(char *to, const char *name) { sprintf(to, "hi %s", name); }
      int echo(void) { return putchar(getchar()); }
      void spin(void) { for (;;) total++; }
      int peek(int *address) { return *address; }
      void leave(void) { puts("bye"); exit(1); }
      """;

  private static final Lc4Machine MACHINE = load(Source.of("f.c", FUNCTIONS));

  private final Caller caller = Lc4.caller(MACHINE).maxSteps(10_000).build();

  private static Lc4Machine load(Source... sources) {
    Lc4Machine machine = Lc4.machine().build();
    machine.load(Lc4.linker().needsMain(false).build().link(sources));
    return machine;
  }

  @Test
  void passesWordsInOrderAndFindsNamesThatAreNoLabels() {
    assertThat(caller.function("sub", word(3), word(10)).value()).isEqualTo(-7);
    assertThat(caller.function("n").value()).isEqualTo(1);
    assertThat(caller.function("N").value()).isEqualTo(2);
  }

  @Test
  void readsBackArraysAndStrings() {
    assertThat(caller.function("negate", array(1, -2, 3), word(2)).array(0))
        .containsExactly(-1, 2, 3);
    CallResult greeting = caller.function("greet", array(new int[20]), string("Ada"));
    assertThat(greeting.string(0)).isEqualTo("hi Ada");
    assertThat(greeting.string(1)).isEqualTo("Ada");
  }

  @Test
  void keepsCallsApartUnlessTheyAreChained() {
    CallResult first = caller.function("count");

    assertThat(caller.function("count").value()).isEqualTo(1);
    assertThat(Lc4.caller(first.machine()).build().function("count").value()).isEqualTo(2);
    assertThat(MACHINE.instructions()).isZero();
    assertThat(first.machine().breakpoints()).isEmpty();
  }

  @Test
  void givesEachCallTheInputAndItsOwnOutput() {
    Caller typing = Lc4.caller(MACHINE).input("q").build();

    assertThat(typing.function("echo").output()).isEqualTo("q");
    assertThat(typing.function("echo").output()).isEqualTo("q");
  }

  @Test
  void saysWhyACallDidNotReturn() {
    assertThat(caller.function("spin").instructions()).isEqualTo(10_000);
    assertThatIllegalStateException()
        .isThrownBy(caller.function("spin")::value)
        .withMessage("spin was still running after 10000 instructions, at f.c:11");
    assertThat(caller.function("peek", word(0)).toString()).startsWith("peek faulted at f.c:12: ");
    assertThat(caller.function("echo").stop().reason()).isEqualTo(Stop.Reason.WAITING_FOR_KEY);
    CallResult left = caller.function("leave");
    assertThat(left).hasToString("leave halted the machine");
    assertThat(left.output()).isEqualTo("bye\n");
  }

  @Test
  void countsAReturnOnTheLastStepAllowed() {
    long needed = caller.function("count").instructions();

    assertThat(Lc4.caller(MACHINE).maxSteps(needed).build().function("count").returned()).isTrue();
    assertThat(Lc4.caller(MACHINE).maxSteps(needed - 1).build().function("count").returned())
        .isFalse();
  }

  @Test
  void refusesATrapThatKeepsItsPrivilege() {
    Lc4Machine machine = load(Source.of("os.asm", ".OS\nRET\nRTI"));
    Caller traps = Lc4.caller(machine).build();

    assertThat(traps.trap(0)).hasToString("TRAP x00 came back in OS mode; end it with RTI");
    assertThat(traps.trap(1, word(-5)).value()).isEqualTo(-5);
  }

  @Test
  void bootsTheOperatingSystemFirst() {
    String os = ".OS\nLEA R0, V\nLDR R0, R0, #0\nRTI\n.ADDR x8200\nLEA R0, V\nSTR R0, R0, #0\nRTI";
    Lc4Machine machine = load(Source.of("os.asm", os + "\n.DATA\nV .FILL #0"));

    assertThat(Lc4.caller(machine).build().trap(0).value()).isEqualTo((short) 0xA000);
  }

  @Test
  void servesManyThreads() {
    int[] results =
        IntStream.range(0, 200)
            .parallel()
            .map(i -> caller.function("sub", word(i + 1), word(1)).value())
            .toArray();

    assertThat(results).isEqualTo(IntStream.range(0, 200).toArray());
  }

  @Test
  void namesWhatIsMisused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> caller.function("negat"))
        .withMessageContaining("did you mean 'NEGATE'?");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> caller.function("total"))
        .withMessageContaining("outside user code");
    assertThatIllegalArgumentException().isThrownBy(() -> caller.trap("count"));
    assertThatIllegalArgumentException().isThrownBy(() -> caller.trap(256));
    assertThatIllegalArgumentException().isThrownBy(() -> word(65536));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> caller.function("peek", array(new int[30_000])))
        .withMessageContaining("no room for 30000 words");
    assertThatIllegalArgumentException().isThrownBy(() -> caller.function("n", word(1)).array(0));
  }
}
