package dev.plover.lc4.c;

import dev.plover.api.Source;
import dev.plover.api.lc4.CCompiler;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.Lc4;

/** Links one C file with the bundled library and runs it. */
public final class Executed {
  private static final long BUDGET = 20_000_000;

  private Executed() {}

  /** Returns what the program printed, followed by why it stopped unless it halted. */
  public static String output(Source source, CCompiler.Builder compiler) {
    StringBuilder console = new StringBuilder();
    Lc4Machine machine =
        Lc4.machine().backend(Lc4Machine.Backend.INTERPRETER).console(console::append).build();
    machine.load(Lc4.linker().compiler(compiler.build()).build().link(source));
    Stop stop = machine.run(BUDGET);
    return stop.reason() == Stop.Reason.HALTED ? console.toString() : console.toString() + stop;
  }
}
