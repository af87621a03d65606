package dev.plover.lc4.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Source;
import dev.plover.api.lc4.Lc4Simulator;
import dev.plover.api.lc4.Lc4Simulator.Status;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

/** What a host sees as it drives a simulator. */
class SimulatorTest {
  private static final String[] SPIN = {"set 0 x0FFF", "continue", "print"};

  /** Polls the keyboard in OS mode until a key comes, and then halts. */
  private static final String WAIT =
      """
      .OS
      .ADDR x8200
           CONST R0, #0
           HICONST R0, xFE
      POLL LDR R1, R0, #0
           BRzp POLL
           CONST R0, #-2
           STR R2, R0, #0
      """;

  @Test
  void givesControlBackAndCanBeInterrupted() {
    Session session = Session.loaded();
    session.simulator.submit(Source.of("s", String.join("\n", SPIN)));
    assertThat(session.simulator.run(100_000)).isEqualTo(Status.RUNNING);

    session.simulator.submit("stop");
    assertThat(session.simulator.run(100_000)).isEqualTo(Status.IDLE);
    assertThat(session.takeOutput()).endsWith("Stopped at x0000");
    assertThat(session.simulator.failures()).isZero();
  }

  @Test
  void makesProgressOnTheSmallestBudget() {
    Session session = Session.loaded();
    session.simulator.submit(Source.of("s", "b HALT\nc\nback 3\nrc CELL\nprofile\ncheck CELL 0"));
    int turns = 0;
    while (session.simulator.run(1) == Status.RUNNING) {
      assertThat(++turns).isLessThan(500);
    }
    assertThat(session.takeOutput()).endsWith("TRUE (check CELL 0)");
  }

  @Test
  void boundsAllCommandsTogetherAndGoesOnWithTheRest() {
    Session session = Session.loaded(builder -> builder.maxSteps(1_000));
    assertThat(session.script("step")).isEmpty();
    assertThat(session.simulator.ranOutOfSteps()).isFalse();

    assertThat(session.script(SPIN)).contains("Stopped at x0000", "PC = x0000");
    assertThat(session.simulator.debugger().machine().instructions()).isEqualTo(1_000);
    assertThat(session.simulator.ranOutOfSteps()).isTrue();
  }

  @Test
  void waitsForAKeyOnlyWhileOneMayCome() {
    AtomicBoolean mayCome = new AtomicBoolean(true);
    Session session = Session.loaded(builder -> builder.keysMayCome(mayCome::get));
    session.files.with("wait.asm", WAIT);
    session.script("as wait wait", "ld wait");
    session.simulator.submit("continue");
    assertThat(session.simulator.run(1_000_000)).isEqualTo(Status.WAITING);

    mayCome.set(false);
    assertThat(session.simulator.run(1_000_000)).isEqualTo(Status.IDLE);
    assertThat(session.notes).singleElement().asString().contains("waiting for a key");
    assertThat(session.script("type k", "c", "check PC x8206")).endsWith("TRUE (check PC x8206)");
  }

  @Test
  void completesTheTraceWheneverARunStops() {
    Session session = Session.loaded();
    session.script("trace on t", "step", "step");
    assertThat(session.files.text("t")).hasLineCount(2);
  }

  @Test
  void stopsARunWhoseTraceCannotBeWritten() {
    MemoryFiles full =
        new MemoryFiles() {
          @Override
          public OutputStream create(String name) {
            return new OutputStream() {
              @Override
              public void write(int b) throws IOException {
                throw new IOException("the disk is full");
              }
            };
          }
        };
    Session session = new Session(full);
    session.simulator.submit(Source.of("s", "set x8200 x0FFF\ntrace on t\ncontinue"));
    session.simulator.run(100_000);

    assertThat(session.simulator.run(100_000)).isEqualTo(Status.IDLE);
    assertThat(session.takeOutput()).endsWith("Error writing file: t");
    assertThat(session.notes).containsExactly("t: the disk is full");
  }

  @Test
  void completesCommandsKeywordsAndLabels() {
    Lc4Simulator simulator = Session.loaded().simulator;
    assertThat(simulator.completions("ba")).containsExactly("back", "backline", "backtrace");
    assertThat(simulator.completions("b s")).containsExactly("START", "set");
    assertThat(simulator.completions("break set tw")).containsExactly("TWICE");
    assertThat(simulator.completions("quit ")).isEmpty();
  }
}
