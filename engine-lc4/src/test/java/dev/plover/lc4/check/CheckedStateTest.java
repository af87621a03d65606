package dev.plover.lc4.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Snapshot;
import dev.plover.api.Source;
import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.Lc4;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the checks have learned goes wherever the machine's state does. */
class CheckedStateTest {
  /** Each key leads to another mistake, whose cause lies before the key is read. */
  private static final String PROGRAM =
      """
      #include <lc4libc.h>
      #include <stdlib.h>
      int table[2];
      int choose(int *local, int *live, int *freed, int *global) {
        int never, key = lc4_getc();
        if (key == 'l') return local[3];
        if (key == 'h') return live[0] ? 1 : 2;
        if (key == 'f') return freed[0];
        if (key == 'g') return global[2];
        if (key == 'u') return never ? 1 : 2;
        free(live);
        return 0;
      }
      int main(void) {
        int local[3], *live = malloc(2), *freed = malloc(4);
        free(freed);
        return choose(local, live, freed, table);
      }
      """;

  static Lc4Machine waitingForKey(boolean checked) {
    Lc4Machine machine = Lc4.machine().check(checked).build();
    machine.load(CheckedRun.build(List.of(Source.of("choose.c", PROGRAM))));
    assertThat(machine.run(1_000_000).reason()).isEqualTo(Stop.Reason.WAITING_FOR_KEY);
    return machine;
  }

  private static Lc4Machine checkedFrom(Snapshot snapshot) {
    Lc4Machine machine = Lc4.machine().check(true).build();
    machine.restore(snapshot);
    return machine;
  }

  private static Snapshot sample(String name) throws IOException {
    return Snapshot.fromBytes(
        name, Files.readAllBytes(Path.of("src/test/resources/formats", name)));
  }

  private static String outcome(Lc4Machine machine, char key) {
    Lc4Machine fork = machine.fork();
    fork.type(String.valueOf(key));
    Stop stop = fork.run(1_000_000);
    return stop.finding().flatMap(Finding::subject).orElse(stop.reason().name());
  }

  private static void assertKnowsThePast(Lc4Machine machine) {
    assertThat(outcome(machine, '.')).isEqualTo("HALTED");
    assertThat(outcome(machine, 'l')).isEqualTo("local");
    assertThat(outcome(machine, 'h')).isEqualTo("a heap block");
    assertThat(outcome(machine, 'f')).isEqualTo("a heap block of 4 words");
    assertThat(outcome(machine, 'g')).isEqualTo("table");
    assertThat(outcome(machine, 'u')).isEqualTo("never");
    assertThat(outcome(machine, '.')).isEqualTo("HALTED");
  }

  @Test
  void forksKnowThePastAndNothingOfEachOther() {
    assertKnowsThePast(waitingForKey(true));
  }

  @Test
  void opensVersion2() throws IOException {
    assertKnowsThePast(checkedFrom(sample("machine-v2.snapshot")));
  }

  @Test
  void uncheckedMachineOpensACheckedSnapshot() throws IOException {
    Lc4Machine machine = Lc4.machine().build();
    machine.restore(sample("machine-v2.snapshot"));

    assertThat(outcome(machine, 'u')).isEqualTo("HALTED");
  }

  @Test
  void uncheckedPastIsTakenToBeRight() throws IOException {
    Lc4Machine version1 = checkedFrom(sample("machine-v1.snapshot"));
    Lc4Machine version2 = checkedFrom(waitingForKey(false).snapshot());

    assertThat(version1.run(1_000_000).reason()).isEqualTo(Stop.Reason.WAITING_FOR_KEY);
    assertThat(outcome(version2, '.')).isEqualTo("HALTED");
    assertThat(outcome(version2, 'g')).isEqualTo("table");
  }

  @Test
  void runningBackwardsBringsAFreedBlockBack() {
    Lc4Machine machine = waitingForKey(true);
    Lc4Debugger debugger = Lc4.debugger(machine);
    long before = machine.instructions();
    debugger.step().run(1);
    machine.type(".");
    debugger.resume().run(1_000_000);

    debugger.back(machine.instructions() - before).run(Long.MAX_VALUE);

    assertThat(machine.instructions()).isEqualTo(before);
    assertKnowsThePast(machine);
  }

  @Test
  void whatTheHostSetsIsSet() {
    CheckedRun run = CheckedRun.of(CheckedRun.build(CheckedRun.wrongCase("unset-pointer.c")));
    Lc4Machine machine = run.machine();

    machine.setRegister(machine.memory(machine.pc()) >> 6 & 7, 0x4000);

    assertThat(machine.run(1_000).reason()).isEqualTo(Stop.Reason.HALTED);
  }
}
