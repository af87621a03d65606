package dev.plover.lc4.check;

import static dev.plover.lc4.check.Shadow.SET;
import static dev.plover.lc4.check.Shadow.STACK;
import static dev.plover.lc4.check.Shadow.isUnset;
import static dev.plover.lc4.isa.MemoryMap.OS_CODE;
import static dev.plover.lc4.isa.MemoryMap.OS_DATA;
import static dev.plover.lc4.isa.MemoryMap.USER_DATA;
import static dev.plover.lc4.isa.MemoryMap.VIDEO;

import dev.plover.lc4.machine.interpreter.Division;
import dev.plover.lc4.machine.state.Cpu;

/**
 * The instruction loop of a checked run. It executes what is plainly right, and stops short of the
 * rest: calls and returns, devices, arithmetic on unset values, and anything that may be a mistake.
 */
final class CheckedLoop {
  private final Cpu cpu;
  private final CheckState state;

  // In fields and not locals, which the JVM would spill and reload at every instruction.
  private final char[] words;
  private final int[] shadows;
  private final int[] owners;

  CheckedLoop(Cpu cpu, CheckState state) {
    this.cpu = cpu;
    this.state = state;
    words = cpu.memory.user;
    shadows = state.memory.user;
    owners = state.memory.owners;
  }

  /** Executes at most {@code limit} instructions, and returns the one that comes next. */
  CheckedInstruction run(CheckedInstruction first, int limit) {
    // Whatever writes a register sets the flags, so the register last written stands for them.
    ShadowedWord condition = state.flags;
    CheckedInstruction op = first;
    int left = limit;
    cpu.fuel -= limit;
    for (; left > 0; left--) {
      int kind = op.kind;
      if (kind == CheckedInstruction.LOAD) {
        if (!load(op)) {
          break;
        }
        condition = op.d;
      } else if (kind == CheckedInstruction.OFFSET) {
        if (op.a.isUnset() && op.immediate != 0) {
          break;
        }
        condition = op.d.set(op.a.value + op.immediate, op.a.shadow, op.pc);
      } else if (kind > CheckedInstruction.OFFSET) {
        if (!compute(op)) {
          break;
        }
        condition = op.d;
      } else if (kind == CheckedInstruction.STORE) {
        if (!store(op)) {
          break;
        }

      } else if (kind == CheckedInstruction.STOP
          || (kind == CheckedInstruction.BRANCH && condition.isUnset())) {
        break;
      } else if (kind == CheckedInstruction.JUMP || (op.flags & flagOf(condition.value)) != 0) {
        op = op.target;
        continue;
      }
      op = op.next;
    }
    state.setFlags(condition.value, condition.shadow);
    cpu.pc = op.pc;
    cpu.fuel += left;
    return op;
  }

  private static int flagOf(int value) {
    return value < 0 ? Cpu.N : value == 0 ? Cpu.Z : Cpu.P;
  }

  private boolean compute(CheckedInstruction op) {
    ShadowedWord a = op.a;
    ShadowedWord b = op.b;
    if (isUnset(a.shadow | b.shadow)) {
      return false;
    }
    if (op.kind == CheckedInstruction.ADD) {
      op.d.set(a.value + b.value, Propagation.sum(a.shadow, b.shadow), op.pc);
      return true;
    }
    int value;
    int tag = SET;
    switch (op.kind) {
      case CheckedInstruction.ADD_ADDRESS -> {
        value = a.value + b.value;
        tag = state.memory.tagAt((char) value, Propagation.sum(a.shadow, b.shadow));
      }
      case CheckedInstruction.SUB -> {
        value = a.value - b.value;
        tag = Propagation.difference(a.shadow, b.shadow, (char) value);
      }
      case CheckedInstruction.HICONST, CheckedInstruction.HICONST_ADDRESS -> {
        value = (a.value & 0xFF) | b.value;
        tag =
            op.kind == CheckedInstruction.HICONST
                ? b.shadow
                : state.memory.tagAt((char) value, SET);
      }
      case CheckedInstruction.MUL -> value = a.value * b.value;
      case CheckedInstruction.AND -> value = a.value & b.value;
      case CheckedInstruction.OR -> value = a.value | b.value;
      case CheckedInstruction.XOR -> value = a.value ^ b.value;
      case CheckedInstruction.SLL -> value = a.value << b.value;
      case CheckedInstruction.SRA -> value = a.value >> b.value;
      case CheckedInstruction.SRL -> value = a.word() >> b.value;
      case CheckedInstruction.COMPARE -> value = Integer.signum(a.value - b.value);
      case CheckedInstruction.COMPARE_UNSIGNED -> value = Integer.signum(a.word() - b.word());
      default -> {
        return divide(op);
      }
    }
    op.d.set(value, tag, op.pc);
    return true;
  }

  private boolean divide(CheckedInstruction op) {
    if (op.b.value == 0) {
      return false;
    }
    int value =
        switch (op.kind) {
          case CheckedInstruction.DIV -> Division.signed(op.a.value, op.b.value, cpu, op.pc);
          case CheckedInstruction.MOD -> Division.remainder(op.a.value, op.b.value);
          default -> Division.unsigned(op.a.value, op.b.value);
        };
    op.d.set(value, SET, op.pc);
    return true;
  }

  private boolean load(CheckedInstruction op) {
    int tag = op.a.shadow;
    int address = op.address();
    if (isPlainUserAccess(tag, address)) {
      int shadow = Propagation.loaded(shadows[address - USER_DATA], tag, op.pc);
      op.d.set(words[address - USER_DATA], shadow, op.pc);
      return true;
    }
    if (!isPlainSystemAccess(tag, address)) {
      return false;
    }
    op.d.set(cpu.memory.get(address), state.memory.get(address), op.pc);
    return true;
  }

  private boolean store(CheckedInstruction op) {
    int tag = op.a.shadow;
    int address = op.address();
    if (isPlainUserAccess(tag, address) && !StackRules.startsStack(op)) {
      if (tag == STACK && address < state.stackLow) {
        state.stackLow = address;
      }
      words[address - USER_DATA] = (char) op.d.value;
      shadows[address - USER_DATA] = op.d.shadow;
      return true;
    }
    if (!isPlainSystemAccess(tag, address) || op.d.isUnset()) {
      return false;
    }
    cpu.memory.set(address, op.d.word());
    if (address < VIDEO) {
      state.memory.set(address, op.d.shadow);
    } else {
      state.lastPixelStore = op.pc;
    }
    return true;
  }

  private boolean isPlainUserAccess(int tag, int address) {
    if (tag == STACK) {
      return address >= state.stackLimit && address < OS_CODE;
    }
    if (!ShadowMemory.isUserData(address)) {
      return false;
    }
    int owner = owners[address - USER_DATA];
    return tag == owner || (tag == SET && owner != ShadowMemory.GUARD);
  }

  private boolean isPlainSystemAccess(int tag, int address) {
    if (ShadowMemory.isVideo(address)) {
      return cpu.privileged && (tag == SET || tag == Shadow.VIDEO);
    }
    return cpu.privileged && tag == SET && address >= OS_DATA && address < VIDEO;
  }
}
