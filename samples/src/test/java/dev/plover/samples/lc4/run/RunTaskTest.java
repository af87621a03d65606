package dev.plover.samples.lc4.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Source;
import dev.plover.api.lc4.Frame;
import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Pause;
import dev.plover.lc4.Lc4;
import dev.plover.samples.lc4.display.Display;
import dev.plover.samples.lc4.display.KeyQueue;
import dev.plover.samples.lc4.driver.ConsoleBuffer;
import dev.plover.samples.lc4.driver.KeySource;
import dev.plover.samples.lc4.driver.PacedLoop;
import dev.plover.samples.lc4.driver.TypedKeys;
import dev.plover.samples.lc4.driver.WallClock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Runs with a person at the display, who here acts each time a frame is shown. */
@Timeout(20)
class RunTaskTest {
  private static final String KEYBOARD = ".OS\n.ADDR x8200\nK .CONST xFE00\nLC R0, K\n";

  private final KeyQueue typed = new KeyQueue();
  private final StringBuilder printed = new StringBuilder();
  private int frames;
  private int closeAtFrame = Integer.MAX_VALUE;
  private Runnable atThirdFrame = () -> {};
  private Lc4Machine machine;

  private final Display display =
      new Display() {
        @Override
        public void show(Frame frame) {
          if (++frames == 3) {
            atThirdFrame.run();
          }
        }

        @Override
        public void print(String text) {
          printed.append(text);
        }

        @Override
        public KeyQueue keys() {
          return typed;
        }

        @Override
        public boolean isOpen() {
          return frames < closeAtFrame;
        }

        @Override
        public void close() {}
      };

  @Test
  void runsNothingWhileItWaitsForAKey() {
    atThirdFrame = () -> typed.add("k");
    Pause stop = run("TRAP x00\nADD R0, R1, #0\nTRAP x01\nTRAP x25", 0);
    assertThat(stop.reason()).isEqualTo(Pause.Reason.HALTED);
    assertThat(printed).hasToString("k");
    assertThat(machine.instructions()).isLessThan(10_000);
  }

  @Test
  void stopsWaitingWhenTheKeysEnd() {
    atThirdFrame = typed::end;
    assertThat(run("TRAP x00", 0).reason()).isEqualTo(Pause.Reason.WAITING_FOR_KEY);
  }

  @Test
  void stopsAnEndlessProgramWhenTheDisplayCloses() {
    closeAtFrame = 3;
    assertThat(run("SPIN BR SPIN", 0).reason()).isEqualTo(Pause.Reason.BUDGET_SPENT);
  }

  @Test
  void givesShortSlicesToAWaitThatNeverRepeatsItself() {
    closeAtFrame = 5;
    String count = "WAIT ADD R2, R2, #1\nBRnp POLL\nADD R3, R3, #1\nPOLL LDR R1, R0, #0\nBRzp WAIT";
    assertThat(run(KEYBOARD + count, 0).instructions()).isEqualTo(20_000);
  }

  @Test
  void cutsAPacedRunIntoHundredthsOfASecond() {
    closeAtFrame = 2;
    assertThat(run("SPIN BR SPIN", 0.5).instructions()).isEqualTo(5_000);
  }

  /** Returns the last slice's stop. */
  private Pause run(String program, double mips) {
    ConsoleBuffer console = new ConsoleBuffer(display);
    KeySource keys = new TypedKeys(display, console);
    machine = Lc4.machine().console(console).keyboard(keys).clock(new WallClock()).build();
    machine.load(Lc4.assemble(Source.of("a.asm", program)));
    PacedLoop loop = new PacedLoop(machine, display, console, keys, mips, /* watched= */ true);
    Lc4Debugger debugger = Lc4.debugger(machine);
    return new RunTask(debugger, Lc4.exitMonitor(debugger), display, Long.MAX_VALUE).runIn(loop);
  }
}
