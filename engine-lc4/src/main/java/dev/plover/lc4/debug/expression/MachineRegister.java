package dev.plover.lc4.debug.expression;

import dev.plover.api.lc4.Lc4Machine;
import java.util.Optional;

/** The registers that commands and expressions can name. */
public enum MachineRegister {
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

  /** Returns the register with a name, in any letter case. */
  public static Optional<MachineRegister> named(String name) {
    for (MachineRegister register : values()) {
      if (register.name().equalsIgnoreCase(name)) {
        return Optional.of(register);
      }
    }
    return Optional.empty();
  }

  public int read(Lc4Machine machine) {
    return switch (this) {
      case PC -> machine.pc();
      case PSR -> machine.psr();
      default -> machine.register(number());
    };
  }

  public void write(Lc4Machine machine, int word) {
    switch (this) {
      case PC -> machine.setPc(word);
      case PSR -> machine.setPsr(word);
      default -> machine.setRegister(number(), word);
    }
  }

  private int number() {
    return name().charAt(1) - '0';
  }
}
