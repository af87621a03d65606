package dev.plover.lc4.machine;

import dev.plover.api.Source;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Program;
import dev.plover.lc4.Lc4;
import dev.plover.lc4.machine.jit.Jit;

/** Puts a few lines of assembly, separated by {@code |} or line ends, into a machine. */
final class Machines {
  private Machines() {}

  /** Runs the lines at x0000 in user mode, under the bundled OS. */
  static Machine user(Lc4Machine.Builder builder, String lines) {
    Machine machine = (Machine) builder.build();
    machine.load(assemble(lines));
    return machine;
  }

  /** Runs the lines from reset, in OS mode. */
  static Machine system(Lc4Machine.Builder builder, String lines) {
    return user(builder, ".OS | .CODE | .ADDR x8200 | " + lines);
  }

  /** Returns how many units the JIT has translated of the present code. */
  static int unitCount(Machine machine) {
    return ((Jit) machine.executable().engine()).unitCount();
  }

  static Program assemble(String lines) {
    return Lc4.assemble(Source.of("test.asm", lines.replace('|', '\n')));
  }

  /** Returns the lines that put an address in a register. */
  static String point(String register, int address) {
    return " CONST %s, #%d | HICONST %1$s, #%d |".formatted(register, address & 0xFF, address >> 8);
  }
}
