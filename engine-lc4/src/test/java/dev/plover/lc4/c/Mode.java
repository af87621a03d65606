package dev.plover.lc4.c;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Source;
import dev.plover.api.lc4.CCompiler;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Program;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.Lc4;

/** The ways of compiling, which must all give a program the same meaning. */
enum Mode {
  OPTIMISED,
  DEBUG,
  CHECKED,
  UNOPTIMISED;

  CCompiler.Builder compiler() {
    return Lc4.compiler()
        .optimize(this != UNOPTIMISED)
        .debug(this == DEBUG)
        .checked(this == CHECKED);
  }

  Program link(Source... sources) {
    return Lc4.linker().compiler(compiler().build()).build().link(sources);
  }

  /** Returns what main returns. */
  int resultOf(Source... sources) {
    return result(link(sources));
  }

  int resultOf(String text) {
    return resultOf(Source.of("test.c", text));
  }

  static int result(Program program) {
    return (short) halted(program, new StringBuilder()).register(0);
  }

  static Lc4Machine halted(Program program, StringBuilder console) {
    Lc4Machine machine = Lc4.machine().console(console::append).build();
    machine.load(program);
    Stop stop = machine.run(50_000_000);
    assertThat(stop.reason()).as("%s", stop).isEqualTo(Stop.Reason.HALTED);
    return machine;
  }
}
