package dev.plover.lc4.machine.interpreter;

import static dev.plover.lc4.isa.MemoryMap.DEVICES;
import static dev.plover.lc4.isa.MemoryMap.OS_CODE;
import static dev.plover.lc4.isa.MemoryMap.OS_DATA;
import static dev.plover.lc4.isa.MemoryMap.USER_DATA;
import static dev.plover.lc4.machine.interpreter.Operations.ADD;
import static dev.plover.lc4.machine.interpreter.Operations.ADD_IMM;
import static dev.plover.lc4.machine.interpreter.Operations.AND;
import static dev.plover.lc4.machine.interpreter.Operations.AND_IMM;
import static dev.plover.lc4.machine.interpreter.Operations.BRN;
import static dev.plover.lc4.machine.interpreter.Operations.BRNP;
import static dev.plover.lc4.machine.interpreter.Operations.BRNZ;
import static dev.plover.lc4.machine.interpreter.Operations.BRP;
import static dev.plover.lc4.machine.interpreter.Operations.BRZ;
import static dev.plover.lc4.machine.interpreter.Operations.BRZP;
import static dev.plover.lc4.machine.interpreter.Operations.CMP;
import static dev.plover.lc4.machine.interpreter.Operations.CMPI;
import static dev.plover.lc4.machine.interpreter.Operations.CMPIU;
import static dev.plover.lc4.machine.interpreter.Operations.CMPU;
import static dev.plover.lc4.machine.interpreter.Operations.CONST;
import static dev.plover.lc4.machine.interpreter.Operations.DIV;
import static dev.plover.lc4.machine.interpreter.Operations.DIV_UNSIGNED;
import static dev.plover.lc4.machine.interpreter.Operations.HICONST;
import static dev.plover.lc4.machine.interpreter.Operations.JMPR;
import static dev.plover.lc4.machine.interpreter.Operations.JSR;
import static dev.plover.lc4.machine.interpreter.Operations.JSRR;
import static dev.plover.lc4.machine.interpreter.Operations.JUMP;
import static dev.plover.lc4.machine.interpreter.Operations.LDR;
import static dev.plover.lc4.machine.interpreter.Operations.MOD;
import static dev.plover.lc4.machine.interpreter.Operations.MUL;
import static dev.plover.lc4.machine.interpreter.Operations.NOP;
import static dev.plover.lc4.machine.interpreter.Operations.NOT;
import static dev.plover.lc4.machine.interpreter.Operations.OR;
import static dev.plover.lc4.machine.interpreter.Operations.RTI;
import static dev.plover.lc4.machine.interpreter.Operations.SLL;
import static dev.plover.lc4.machine.interpreter.Operations.SRA;
import static dev.plover.lc4.machine.interpreter.Operations.SRL;
import static dev.plover.lc4.machine.interpreter.Operations.STR;
import static dev.plover.lc4.machine.interpreter.Operations.SUB;
import static dev.plover.lc4.machine.interpreter.Operations.TRAP;
import static dev.plover.lc4.machine.interpreter.Operations.XOR;

import dev.plover.lc4.machine.state.Cpu;

/** The instruction loop. It stops short of anything that needs a device or breaks a rule. */
final class FastLoop {
  private FastLoop() {}

  /**
   * Executes {@code first}, which stands for the instruction at the PC, and goes on through {@code
   * operations}. Returns how many instructions completed, at most {@code limit}.
   */
  static int run(Cpu cpu, int[] operations, int first, int limit) {
    char[] r = loadRegisters(cpu);
    char[] user = cpu.memory.user;
    int condition = cpu.condition;
    int pc = cpu.pc;
    int left = limit;
    int operation = first;
    loop:
    while (true) {
      int d = (operation >> 8) & 7;
      int s = r[(operation >> 11) & 7];
      int operand = operation >> 16;
      int next = pc + 1;
      switch (operation & 0xFF) {
        case NOP -> {}
        case BRP -> next = condition > 0 ? (char) operand : next;
        case BRZ -> next = condition == 0 ? (char) operand : next;
        case BRZP -> next = condition >= 0 ? (char) operand : next;
        case BRN -> next = condition < 0 ? (char) operand : next;
        case BRNP -> next = condition != 0 ? (char) operand : next;
        case BRNZ -> next = condition <= 0 ? (char) operand : next;
        case JUMP -> next = (char) operand;
        case ADD -> condition = set(r, d, s + r[operand]);
        case MUL -> condition = set(r, d, s * r[operand]);
        case SUB -> condition = set(r, d, s - r[operand]);
        case DIV -> condition = set(r, d, Division.signed(s, r[operand]));
        case DIV_UNSIGNED -> condition = set(r, d, Division.unsigned(s, r[operand]));
        case MOD -> condition = set(r, d, Division.remainder(s, r[operand]));
        case ADD_IMM -> condition = set(r, d, s + operand);
        case AND -> condition = set(r, d, s & r[operand]);
        case NOT -> condition = set(r, d, ~s);
        case OR -> condition = set(r, d, s | r[operand]);
        case XOR -> condition = set(r, d, s ^ r[operand]);
        case AND_IMM -> condition = set(r, d, s & operand);
        case CONST -> condition = set(r, d, operand);
        case HICONST -> condition = set(r, d, (r[d] & 0xFF) | operand << 8);
        case SLL -> condition = set(r, d, s << operand);
        case SRA -> condition = set(r, d, (short) s >> operand);
        case SRL -> condition = set(r, d, s >> operand);
        case CMP -> condition = (short) r[d] - (short) r[operand];
        case CMPU -> condition = r[d] - r[operand];
        case CMPI -> condition = (short) r[d] - operand;
        case CMPIU -> condition = r[d] - operand;
        case LDR -> {
          int index = s + operand - USER_DATA;
          if (index >= 0 && index < user.length) {
            condition = set(r, d, user[index]);
          } else if (isSystemMemory(cpu, s + operand)) {
            condition = set(r, d, cpu.memory.system[s + operand - OS_DATA]);
          } else {
            break loop;
          }
        }
        case STR -> {
          int index = s + operand - USER_DATA;
          if (index >= 0 && index < user.length) {
            user[index] = r[d];
          } else if (isSystemMemory(cpu, s + operand)) {
            cpu.memory.system[s + operand - OS_DATA] = r[d];
          } else {
            break loop;
          }
        }
        case JSR -> {
          condition = set(r, 7, next);
          next = (char) operand;
        }
        case TRAP -> {
          condition = set(r, 7, next);
          next = (char) operand;
          cpu.privileged = true;
        }
        case JSRR, JMPR, RTI -> {
          int kind = operation & 0xFF;
          if (kind == JSRR) {
            condition = set(r, 7, next);
          } else if (kind == RTI) {
            if (!cpu.privileged) {
              break loop;
            }
            cpu.privileged = false;
            s = r[7];
          }
          next = s;
          // Only these three can take a user-mode program to the operating system's code.
          if (next >= OS_CODE && !cpu.privileged) {
            pc = next;
            left--;
            break loop;
          }
        }
        default -> {
          break loop;
        }
      }
      pc = next;
      if (--left == 0 || pc >= operations.length) {
        break;
      }
      operation = operations[pc];
    }
    storeRegisters(cpu, r);
    cpu.condition = condition;
    cpu.pc = pc;
    cpu.fuel -= limit - left;
    return limit - left;
  }

  /** Writes a register, and returns the condition that this sets. */
  private static int set(char[] registers, int number, int value) {
    registers[number] = (char) value;
    return (short) value;
  }

  private static boolean isSystemMemory(Cpu cpu, int address) {
    return address >= OS_DATA && address < DEVICES && cpu.privileged;
  }

  private static char[] loadRegisters(Cpu cpu) {
    char[] r = cpu.indexedRegisters;
    r[7] = (char) cpu.r7;
    r[6] = (char) cpu.r6;
    r[5] = (char) cpu.r5;
    r[4] = (char) cpu.r4;
    r[3] = (char) cpu.r3;
    r[2] = (char) cpu.r2;
    r[1] = (char) cpu.r1;
    r[0] = (char) cpu.r0;
    return r;
  }

  private static void storeRegisters(Cpu cpu, char[] r) {
    cpu.r0 = r[0];
    cpu.r1 = r[1];
    cpu.r2 = r[2];
    cpu.r3 = r[3];
    cpu.r4 = r[4];
    cpu.r5 = r[5];
    cpu.r6 = r[6];
    cpu.r7 = r[7];
  }
}
