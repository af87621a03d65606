package dev.plover.lc4.sim;

import static dev.plover.lc4.isa.MemoryMap.hex;

import dev.plover.lc4.asm.InstructionText;
import dev.plover.lc4.machine.Machine;
import dev.plover.lc4.sim.OperandParser.AddressRange;
import java.util.StringJoiner;

/** The ways in which {@code dump} writes memory. All but the first are named by their flags. */
enum DumpFormat {
  PLAIN,
  CHECK,
  COE,
  READMEMH,
  DISASM;

  static DumpFormat ofFlag(String flag) {
    for (DumpFormat format : values()) {
      if (format != PLAIN && flag.equalsIgnoreCase("-" + format)) {
        return format;
      }
    }
    throw new CommandException(
        "Unrecognized flag: " + flag + "\n" + Command.DUMP.usageError().reply());
  }

  String text(Machine machine, AddressRange range) {
    StringJoiner lines =
        this == COE
            ? new StringJoiner(
                ",\n", "MEMORY_INITIALIZATION_RADIX=2;\nMEMORY_INITIALIZATION_VECTOR=\n", ";\n")
            : new StringJoiner("\n", "", "\n");
    for (int address = range.first(); address <= range.last(); address++) {
      lines.add(line(machine, address));
    }
    return lines.toString();
  }

  String line(Machine machine, int address) {
    int word = machine.memory(address);
    return switch (this) {
      case PLAIN -> hex(word);
      case CHECK -> "check " + hex(address) + " " + hex(word);
      case COE -> Integer.toBinaryString(word | 1 << 16).substring(1);
      case READMEMH -> hex(word).substring(1);
      case DISASM -> InstructionText.of(address, word, machine.debugInfo()::labelAt);
    };
  }
}
