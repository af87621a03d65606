package dev.plover.lc4.debug;

import static dev.plover.lc4.isa.Field.RD;
import static dev.plover.lc4.isa.Field.RS;
import static dev.plover.lc4.isa.Field.RT;
import static dev.plover.lc4.isa.Registers.FRAME_POINTER;
import static dev.plover.lc4.isa.Registers.LINK_REGISTER;
import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.lc4.isa.Opcode;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What a machine's registers and memory would be further along one path of its code. It does only
 * the arithmetic that addresses are made with; any other result is unknown.
 */
final class AbstractState {
  static final int UNKNOWN = -1;

  /** How many of the latest stores a load looks through. */
  private static final int STORES_SEARCHED = 256;

  private record PendingStore(int address, int word, @Nullable PendingStore earlier) {}

  private final Lc4Machine machine;
  private final int[] registers;
  private @Nullable PendingStore stores;
  private int pc;

  private AbstractState(
      Lc4Machine machine, int[] registers, @Nullable PendingStore stores, int pc) {
    this.machine = machine;
    this.registers = registers;
    this.stores = stores;
    this.pc = pc;
  }

  static AbstractState of(Lc4Machine machine) {
    int[] registers = new int[8];
    Arrays.setAll(registers, machine::register);
    return new AbstractState(machine, registers, null, machine.pc());
  }

  AbstractState copy() {
    return new AbstractState(machine, registers.clone(), stores, pc);
  }

  /** Returns this state without the stores of the function that has just returned. */
  AbstractState inCaller() {
    return new AbstractState(machine, registers.clone(), null, pc);
  }

  /** Returns the state after a jump by a way that could not be followed. */
  AbstractState withUnknownRegistersAt(int address) {
    int[] unknown = new int[registers.length];
    Arrays.fill(unknown, UNKNOWN);
    return new AbstractState(machine, unknown, stores, address);
  }

  int pc() {
    return pc;
  }

  int register(int number) {
    return registers[number];
  }

  boolean isSameFrameAs(AbstractState other) {
    return pc == other.pc && registers[STACK_POINTER] == other.registers[STACK_POINTER];
  }

  void jumpTo(int address) {
    pc = address;
  }

  /** Does what lcc's epilogue does. */
  void leaveLccFrame() {
    int frame = registers[FRAME_POINTER];
    pc = load(sum(frame, 1));
    registers[FRAME_POINTER] = load(frame);
    registers[STACK_POINTER] = sum(frame, 3);
    registers[LINK_REGISTER] = pc;
  }

  /** Moves past an instruction that is no jump. A call is taken to keep R5 and R6. */
  void execute(Opcode opcode, int word) {
    if (opcode.isCall()) {
      Arrays.fill(registers, 0, FRAME_POINTER, UNKNOWN);
      registers[LINK_REGISTER] = UNKNOWN;
    } else if (opcode == Opcode.STR) {
      int address = sum(registers[RS.of(word)], opcode.immediate(word) & 0xFFFF);
      stores = new PendingStore(address, registers[RD.of(word)], stores);
    } else if (opcode.destination(word) >= 0) {
      registers[opcode.destination(word)] = result(opcode, word);
    }
    pc++;
  }

  private int result(Opcode opcode, int word) {
    int source = registers[RS.of(word)];
    int other = registers[RT.of(word)];
    int low = registers[RD.of(word)];
    int immediate = opcode.immediate(word) & 0xFFFF;
    return switch (opcode) {
      case CONST -> immediate;
      case HICONST -> low == UNKNOWN ? UNKNOWN : (low & 0xFF) | immediate << 8;
      case ADD_IMM -> sum(source, immediate);
      case ADD -> sum(source, other);
      case SUB -> other == UNKNOWN ? UNKNOWN : sum(source, -other & 0xFFFF);
      case AND, OR -> source == other ? source : UNKNOWN;
      case LDR -> load(sum(source, immediate));
      default -> UNKNOWN;
    };
  }

  private int load(int address) {
    if (address == UNKNOWN) {
      return UNKNOWN;
    }
    PendingStore store = stores;
    for (int i = 0; store != null && i < STORES_SEARCHED; i++, store = store.earlier) {
      if (store.address == address) {
        return store.word;
      }
    }
    return machine.memory(address);
  }

  private static int sum(int a, int b) {
    return a == UNKNOWN || b == UNKNOWN ? UNKNOWN : (a + b) & 0xFFFF;
  }
}
