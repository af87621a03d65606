package dev.plover.lc4.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Source;
import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Lc4Debugger.Motion;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Pause;
import dev.plover.lc4.Lc4;
import java.util.List;

/** Starts debuggers on small programs, and asks them short questions. */
final class Debugging {
  private Debugging() {}

  static Lc4Debugger debug(String assembly) {
    return debug(Lc4.machine(), assembly);
  }

  static Lc4Debugger debug(Lc4Machine.Builder builder, String assembly) {
    Lc4Machine machine = builder.build();
    machine.load(Lc4.assemble(Source.of("p.asm", assembly)));
    return Lc4.debugger(machine);
  }

  static Lc4Debugger debugC(String text, boolean optimize) {
    Lc4Machine machine = Lc4.machine().build();
    machine.load(
        Lc4.linker()
            .compiler(Lc4.compiler().debug(true).optimize(optimize).build())
            .build()
            .link(Source.of("src/p.c", text)));
    return Lc4.debugger(machine);
  }

  /** Runs a motion that must end. */
  static Pause complete(Motion motion) {
    Pause pause = motion.run(1_000_000_000);
    assertThat(pause.ended()).as(pause.toString()).isTrue();
    return pause;
  }

  /** Returns the function of each frame, innermost first. */
  static List<String> functions(Lc4Debugger debugger) {
    return debugger.backtrace().stream().map(frame -> frame.function().orElse("?")).toList();
  }

  static int line(Lc4Debugger debugger) {
    return debugger.backtrace().get(0).sourceLine().orElseThrow().line();
  }
}
