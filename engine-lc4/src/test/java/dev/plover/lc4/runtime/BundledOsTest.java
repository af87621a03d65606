package dev.plover.lc4.runtime;

import static dev.plover.api.lc4.Argument.array;
import static dev.plover.api.lc4.Argument.string;
import static dev.plover.api.lc4.Argument.word;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Source;
import dev.plover.api.lc4.Argument;
import dev.plover.api.lc4.CallResult;
import dev.plover.api.lc4.Caller;
import dev.plover.api.lc4.Frame;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.Lc4;
import java.util.Arrays;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BundledOsTest {
  private static final int COLOUR = 0x2EE1;
  private static final int[] EDGES = {
    -32768, -32767, -200, -15, -14, -1, 0, 1, 60, 109, 123, 124, 127, 128, 200, 32700, 32767
  };

  private final Random random = new Random(240);
  private final Caller os = Lc4.caller(withOs()).input("ab").build();

  private static Lc4Machine withOs() {
    Lc4Machine machine = Lc4.machine().build();
    machine.load(BundledOs.program());
    return machine;
  }

  private static Argument[] words(int... words) {
    return Arrays.stream(words).mapToObj(Argument::word).toArray(Argument[]::new);
  }

  private int edge() {
    return EDGES[random.nextInt(EDGES.length)];
  }

  private static void assertPainted(
      CallResult call, String what, BiPredicate<Integer, Integer> in) {
    assertThat(call.returned()).as("%s: %s", what, call).isTrue();
    Frame frame = call.machine().frame();
    for (int y = 0; y < Frame.HEIGHT; y++) {
      for (int x = 0; x < Frame.WIDTH; x++) {
        if (frame.pixel(x, y) != (in.test(x, y) ? COLOUR : 0)) {
          throw new AssertionError(what + " is wrong at " + x + ", " + y);
        }
      }
    }
    // The words on either side of video memory, and the console, are where a missed clip shows.
    assertThat(call.machine().memory(0xBFFF)).as(what).isZero();
    assertThat(call.output()).as(what).isEmpty();
  }

  @Test
  void assemblesWithoutWarnings() {
    assertThat(BundledOs.program().warnings()).isEmpty();
    assertThat(BundledOs.program().symbols()).containsEntry("HALT", 0x80FF);
  }

  @Test
  void clipsSquaresOnEveryEdge() {
    for (int i = 0; i < 400; i++) {
      int left = edge();
      int top = edge();
      int width = edge();
      assertPainted(
          os.trap(0x0A, words(left, top, width, COLOUR)),
          "the square of " + width + " at " + left + ", " + top,
          (x, y) -> x >= left && x < left + width && y >= top && y < top + width);
    }
  }

  @Test
  void drawsLinesFromEitherEnd() {
    for (int i = 0; i < 100; i++) {
      int at = edge();
      int from = edge();
      int to = edge();
      BiPredicate<Integer, Integer> line =
          (across, along) ->
              across == at && along >= Math.min(from, to) && along <= Math.max(from, to);
      String what = "the line at " + at + " from " + from + " to " + to;
      assertPainted(os.trap(0x02, words(at, from, to, COLOUR)), what, (x, y) -> line.test(y, x));
      assertPainted(os.trap(0x03, words(at, from, to, COLOUR)), what, line);
    }
  }

  @Test
  void clipsSpritesAndIgnoresTheirLowestBit() {
    for (int i = 0; i < 200; i++) {
      int left = edge() + (i % 2 == 0 ? 0 : random.nextInt(-5, 5));
      int top = edge();
      int[] rows = random.ints(16, 0, 0x10000).toArray();
      int x0 = (short) left;
      assertPainted(
          os.trap(0x0B, word(x0), word(top), word(COLOUR), array(rows)),
          "the sprite at " + x0 + ", " + top,
          (x, y) ->
              x >= x0
                  && x < x0 + 15
                  && y >= top
                  && y < top + 15
                  && (rows[y - top] << (x - x0) & 0x8000) != 0);
    }
  }

  @Test
  void printsAndReads() {
    assertThat(os.trap(0x01, word('é')).output()).isEqualTo("é");
    assertThat(os.trap("TRAP_PUTS", string("a\u8001b\n")).output()).isEqualTo("a\u8001b\n");
    assertThat(os.trap(0x08, string("")).output()).isEmpty();

    CallResult quiet = os.trap(0x00);
    assertThat(quiet.machine().register(1)).isEqualTo('a');
    assertThat(quiet.output()).isEmpty();
    CallResult echoed = Lc4.caller(quiet.machine()).build().trap(0x04);
    assertThat(echoed.machine().register(5)).isEqualTo('b');
    assertThat(echoed.output()).isEqualTo("b");
  }

  @Test
  void letsTheMachineSeeThatItWaitsForAKey() {
    Caller withoutKeys = Lc4.caller(withOs()).build();

    assertThat(withoutKeys.trap(0x00).stop().reason()).isEqualTo(Stop.Reason.WAITING_FOR_KEY);
    assertThat(withoutKeys.trap(0x04).stop().reason()).isEqualTo(Stop.Reason.WAITING_FOR_KEY);
  }

  @Test
  void takesItsSeedFromTheMomentOfTheFirstKey() {
    assertThat(os.trap(0x0F).value()).isZero();

    Caller soon = Lc4.caller(os.trap(0x00).machine()).build();
    Lc4Machine waiting = Lc4.caller(withOs()).maxSteps(50).build().trap(0x00).machine();
    Caller later = Lc4.caller(Lc4.caller(waiting).input("a").build().trap(0x00).machine()).build();

    assertThat(soon.trap(0x0F).value()).isOne();
    assertThat(soon.trap(0x10).value()).isNotEqualTo(later.trap(0x10).value());
    Caller afterSecondKey = Lc4.caller(soon.trap(0x00).machine()).build();
    assertThat(afterSecondKey.trap(0x10).value()).isEqualTo(soon.trap(0x10).value());
  }

  @Test
  void clearsAndShowsADoubleBufferedScreen() {
    Lc4Machine machine = Lc4.machine().doubleBuffered(true).build();
    machine.load(BundledOs.program());
    machine.setMemory(0xC000, COLOUR);
    Caller caller = Lc4.caller(machine).build();

    assertThat(caller.trap(0x27).machine().frame().pixel(0, 0)).isEqualTo(COLOUR);
    assertThat(caller.trap(0x26).machine().memory(0xC000)).isZero();
  }

  @ParameterizedTest
  @ValueSource(ints = {0x00, 0x01, 0x02, 0x03, 0x04, 0x08, 0x0A, 0x0B, 0x0F, 0x10, 0x26, 0x27})
  void changesOnlyR4AndItsResults(int trap) {
    int[] before = {trap == 0x08 ? 0x4000 : 9, 11, 12, 0x4000, 14, 15, 16};
    int results =
        switch (trap) {
          case 0x00 -> 0b11;
          case 0x04 -> 0b100000;
          case 0x0F, 0x10 -> 0b1;
          default -> 0;
        };

    CallResult call = os.trap(trap, words(before));

    assertThat(call.returned()).isTrue();
    for (int r = 0; r < before.length; r++) {
      if (r != 4 && (results >> r & 1) == 0) {
        assertThat(call.machine().register(r)).as("R%d", r).isEqualTo(before[r]);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0x05, 0x09, 0x0E, 0x11, 0x24, 0x25, 0x28, 0xFF})
  void haltsWithTheRegistersKept(int trap) {
    for (int[] before : new int[][] {{1, 2, 3, 4, 5, 6, 7}, {-1, -2, -3, -4, -5, -6, -7}}) {
      CallResult call = os.trap(trap, words(before));

      assertThat(call.stop().reason()).isEqualTo(Stop.Reason.HALTED);
      for (int r = 0; r < before.length; r++) {
        assertThat((short) call.machine().register(r)).isEqualTo((short) before[r]);
      }
      assertThat(call.machine().run(100).reason()).isEqualTo(Stop.Reason.HALTED);
    }
  }

  @Test
  void startsTheProgramInUserModeWithClearRegisters() {
    Lc4Machine machine = withOs();
    machine.load(Lc4.assemble(Source.of("a.asm", "NOP")));
    machine.addBreakpoint(0);

    assertThat(machine.run(100).pc()).isZero();
    assertThat(machine.psr()).isEqualTo(2);
    for (int r = 0; r < 8; r++) {
      assertThat(machine.register(r)).isZero();
    }
  }

  @Test
  void isAssembledOnAnInterruptedThreadToo() {
    Thread.currentThread().interrupt();
    byte[] bytes = BundledOs.assembleUninterruptibly().toBytes();

    assertThat(Thread.interrupted()).isTrue();
    assertThat(bytes).isEqualTo(BundledOs.program().toBytes());
  }

  @Test
  void listsExactlyTheTrapsThatDoMoreThanHalt() {
    String text = BundledFiles.read(BundledOs.FILE).text();
    for (int trap = 0; trap <= 0xFF; trap++) {
      String number = "x%02X".formatted(trap);
      boolean inTable = Pattern.compile("JMP TRAP_\\w+ +; " + number).matcher(text).find();

      assertThat(BundledOs.hasTrap(trap))
          .as(number)
          .isEqualTo(inTable || trap == 0x25 || trap == 0xFF);
    }
    assertThat(BundledOs.program().symbols()).containsEntry("HALT", BundledOs.HALT);
  }
}
