package dev.plover.samples.lc4.session;

import dev.plover.api.lc4.Lc4Machine;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** A copy of a machine's registers and memory at one moment. Immutable. */
public final class MachineState {
  public static final int MEMORY_SIZE = 1 << 16;

  private final Map<Register, Integer> registers = new EnumMap<>(Register.class);
  private final char[] memory = new char[MEMORY_SIZE];
  private final long instructions;

  MachineState(Lc4Machine machine) {
    for (Register register : Register.values()) {
      registers.put(register, register.read(machine));
    }
    for (int address = 0; address < MEMORY_SIZE; address++) {
      memory[address] = (char) machine.memory(address);
    }
    instructions = machine.instructions();
  }

  /** Returns a word as LC4 writes it, such as {@code x00FF}. */
  public static String hex(int word) {
    return String.format("x%04X", word);
  }

  public int register(Register register) {
    return Objects.requireNonNull(registers.get(register));
  }

  public int memory(int address) {
    return memory[address];
  }

  public long instructions() {
    return instructions;
  }

  boolean hasSameCode(MachineState other) {
    return Listing.codeAddresses().allMatch(address -> memory[address] == other.memory[address]);
  }
}
