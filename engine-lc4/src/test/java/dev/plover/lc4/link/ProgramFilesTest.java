package dev.plover.lc4.link;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Source;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.ProgramFile;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.Lc4;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A host takes a list of files to the end of the run with the API alone. */
class ProgramFilesTest {
  private static final String USER_START =
      ".ADDR x0\nUSER_START CONST R6, #0\nHICONST R6, x70\nJSR main\nEND NOP\n";
  private static final ProgramFile MAIN = source("main.c", "int main(void) { return 7; }");

  @Test
  void loadsObjectFilesAfterTheSourcesAndInOrder() {
    Lc4Machine machine =
        load(
            Lc4.machine(),
            object("first.OBJ", ".DATA\n.ADDR x2000\nN .FILL 1"),
            source("main.c", "extern int n;\nint own = 40;\nint main(void) { return own + n; }"),
            object("second.obj", ".DATA\n.ADDR x2000\nN .FILL 2"));

    assertThat(machine.run(1000).reason()).isEqualTo(Stop.Reason.HALTED);
    assertThat(machine.register(0)).isEqualTo(42);
  }

  @ParameterizedTest
  @EnumSource
  void haltsAtTheEndOfUserStart(Lc4Machine.Backend backend) {
    Lc4Machine machine = load(Lc4.machine().backend(backend), MAIN, source("s.asm", USER_START));
    Lc4Machine restored = Lc4.machine().build();
    restored.restore(machine.snapshot());

    for (Lc4Machine each : List.of(machine.fork(), restored, machine)) {
      Stop stop = each.run(1000);
      assertThat(stop.reason()).isEqualTo(Stop.Reason.HALTED);
      assertThat(stop.pc()).isEqualTo(3);
      assertThat(each.breakpoints()).isEmpty();
    }
  }

  @Test
  void reportsTheHostsBreakpointAtTheEnd() {
    Lc4Machine machine = load(Lc4.machine(), MAIN, source("s.asm", USER_START));
    machine.addBreakpoint(3);

    assertThat(machine.run(1000).reason()).isEqualTo(Stop.Reason.BREAKPOINT);
  }

  @Test
  void runsOnWhenAskedToOrWhenCodeFollows() {
    ProgramFile plain = source("s.asm", USER_START);
    ProgramFile goesOn = source("s.asm", USER_START + "SPIN JMP SPIN");

    assertThat(load(Lc4.machine().haltAtEnd(false), MAIN, plain).run(1000).reason())
        .isNotEqualTo(Stop.Reason.HALTED);
    assertThat(load(Lc4.machine(), MAIN, goesOn).run(1000).pc()).isEqualTo(4);
    assertThat(load(Lc4.machine().haltAtEnd(true), MAIN, goesOn).run(1000).pc()).isEqualTo(3);
  }

  private static Lc4Machine load(Lc4Machine.Builder builder, ProgramFile... files) {
    Lc4Machine machine = builder.build();
    Lc4.linker().build().linkFiles(List.of(files)).forEach(machine::load);
    return machine;
  }

  private static ProgramFile source(String name, String text) {
    return ProgramFile.of(Source.of(name, text));
  }

  private static ProgramFile object(String name, String assembly) {
    return ProgramFile.of(name, Lc4.assemble(Source.of("o.asm", assembly)).toBytes());
  }
}
