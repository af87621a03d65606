package dev.plover.lc4.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Snapshot;
import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Lc4Machine.Backend;
import dev.plover.api.lc4.Lc4Simulator.Status;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Commands in any order, which mixes changes, faults and runs in both directions. */
class RandomSessionsTest {
  private static final List<String> COMMANDS =
      List.of(
          ("c,c,s,s,n,sl,nl,finish,bt,back,back $,rc,rc CELL,rc xFE06,profile reset,b $,b TWICE,"
                  + "b INSIDE if R1 > $,b clear TWICE,watch CELL,watch access xFE00 xFE0A,"
                  + "watch clear 0 xFFFF,set R1 $,set R7 $,set PC $,set PC START,set PSR $,"
                  + "set PSR x8002,set $ x0FFE,set $ xC1C0,set $ x4801,set $ x3000,set x80FF x8000,"
                  + "set CELL $,type a.b,ld prog,ld os,trace on t,trace off,l,break list")
              .split(","));

  @Test
  void giveTheSameRepliesOnBothBackEndsAndCanBeUndone() {
    for (int seed = 0; seed < Integer.getInteger("plover.sessions", 8); seed++) {
      assertThat(play(seed, Backend.JIT))
          .as("seed %d", seed)
          .isEqualTo(play(seed, Backend.INTERPRETER));
    }
  }

  private static List<String> play(int seed, Backend backend) {
    SplittableRandom random = new SplittableRandom(seed);
    Session session = Session.loaded(backend, builder -> builder);
    Lc4Debugger debugger = session.simulator.debugger();
    for (int i = 0; i < 60; i++) {
      String command = COMMANDS.get(random.nextInt(COMMANDS.size()));
      session.simulator.submit(command.replace("$", String.valueOf(random.nextInt(20))));
      while (session.simulator.run(10_500) == Status.RUNNING) {
        session.simulator.interrupt();
      }
      if (debugger.machine().instructions() > 0 && i % 4 == 0) {
        Snapshot state = debugger.machine().snapshot();
        debugger.back(1).run(Long.MAX_VALUE);
        debugger.step().run(1);
        assertThat(debugger.machine().snapshot()).as("seed %d, %s", seed, command).isEqualTo(state);
      }
    }
    return session.takeOutput();
  }
}
