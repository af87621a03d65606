package dev.plover.samples.lc4.session;

import dev.plover.api.lc4.Lc4Machine;

/** A register that can be seen and edited. */
public enum Register {
  R0,
  R1,
  R2,
  R3,
  R4,
  R5,
  R6,
  R7,
  PC,
  PSR;

  @SuppressWarnings("EnumOrdinal") // R0 to R7 come first, in order.
  int read(Lc4Machine machine) {
    return switch (this) {
      case PC -> machine.pc();
      case PSR -> machine.psr();
      default -> machine.register(ordinal());
    };
  }

  @SuppressWarnings("EnumOrdinal") // As above.
  void write(Lc4Machine machine, int word) {
    switch (this) {
      case PC -> machine.setPc(word);
      case PSR -> machine.setPsr(word);
      default -> machine.setRegister(ordinal(), word);
    }
  }
}
