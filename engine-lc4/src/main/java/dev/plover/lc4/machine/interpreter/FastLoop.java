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
import dev.plover.lc4.machine.state.Memory;

/** The instruction loop. It stops short of anything that needs a device or breaks a rule. */
final class FastLoop {
  private static final int NO_JUMP = -1;

  // OS data and video, as indexes of user memory would number them.
  private static final int SYSTEM_START = OS_DATA - USER_DATA;
  private static final int SYSTEM_END = DEVICES - USER_DATA;

  private FastLoop() {}

  /**
   * Executes {@code first}, which stands for the instruction at the PC, and goes on through {@code
   * operations}. Returns how many instructions completed, at most {@code limit}.
   */
  static int run(Cpu cpu, int[] operations, int first, int limit) {
    int[] r = loadRegisters(cpu);
    int left = limit;
    int op = first;
    while (true) {
      left = runCommon(cpu, r, operations, op, left);
      if (left == 0 || !Interpreter.canFetch(cpu.pc, cpu.privileged)) {
        break;
      }
      if (!runRare(cpu, r, left == limit ? first : operations[cpu.pc])
          || --left == 0
          || !Interpreter.canFetch(cpu.pc, cpu.privileged)) {
        break;
      }
      op = operations[cpu.pc];
    }
    storeRegisters(cpu, r);
    cpu.fuel -= limit - left;
    return limit - left;
  }

  /**
   * Runs up to an instruction that is not one of the common ones, and returns what is left of the
   * limit. The JVM runs out of registers in this loop, and one call or division in it, however
   * rare, would slow all the rest by a third.
   */
  private static int runCommon(Cpu cpu, int[] r, int[] operations, int first, int limit) {
    char[] user = cpu.memory.user;
    int condition = cpu.condition;
    int pc = cpu.pc;
    // Instructions are not counted one by one. This is the address at which the limit would be
    // reached if nothing jumped, and each jump moves it by the distance jumped.
    int end = pc + limit;
    int op = first;
    loop:
    while (true) {
      int target = NO_JUMP;
      // A third of compiled code is loads, and a test costs less than the switch does.
      if ((op & 0xFF) == LDR) {
        int index = ((rs(r, op) + immediate(op)) & 0xFFFF) - USER_DATA;
        if (index >= 0 && index < user.length) {
          condition = set(r, op, user[index]);
        } else if (index >= SYSTEM_START && index < SYSTEM_END && cpu.privileged) {
          condition = set(r, op, cpu.memory.system[index - SYSTEM_START]);
        } else {
          break loop;
        }
      } else {
        switch (op & 0xFF) {
          case NOP -> {}
          case BRP -> target = condition > 0 ? op >>> 16 : NO_JUMP;
          case BRZ -> target = condition == 0 ? op >>> 16 : NO_JUMP;
          case BRZP -> target = condition >= 0 ? op >>> 16 : NO_JUMP;
          case BRN -> target = condition < 0 ? op >>> 16 : NO_JUMP;
          case BRNP -> target = condition != 0 ? op >>> 16 : NO_JUMP;
          case BRNZ -> target = condition <= 0 ? op >>> 16 : NO_JUMP;
          case JUMP -> target = op >>> 16;
          case ADD -> condition = set(r, op, rs(r, op) + rt(r, op));
          case MUL -> condition = set(r, op, rs(r, op) * rt(r, op));
          case SUB -> condition = set(r, op, rs(r, op) - rt(r, op));
          case ADD_IMM -> condition = set(r, op, rs(r, op) + immediate(op));
          case AND -> condition = set(r, op, rs(r, op) & rt(r, op));
          case NOT -> condition = set(r, op, ~rs(r, op));
          case OR -> condition = set(r, op, rs(r, op) | rt(r, op));
          case XOR -> condition = set(r, op, rs(r, op) ^ rt(r, op));
          case AND_IMM -> condition = set(r, op, rs(r, op) & immediate(op));
          case CONST -> condition = set(r, op, immediate(op));
          case HICONST -> condition = set(r, op, (rd(r, op) & 0xFF) | immediate(op) << 8);
          case SLL -> condition = set(r, op, rs(r, op) << immediate(op));
          case SRA -> condition = set(r, op, rs(r, op) >> immediate(op));
          case SRL -> condition = set(r, op, (rs(r, op) & 0xFFFF) >> immediate(op));
          case CMP -> condition = rd(r, op) - rt(r, op);
          case CMPU -> condition = (rd(r, op) & 0xFFFF) - (rt(r, op) & 0xFFFF);
          case CMPI -> condition = rd(r, op) - immediate(op);
          case CMPIU -> condition = (rd(r, op) & 0xFFFF) - immediate(op);
          case STR -> {
            int index = ((rs(r, op) + immediate(op)) & 0xFFFF) - USER_DATA;
            if (index >= 0 && index < user.length) {
              user[index] = (char) rd(r, op);
            } else if (index >= SYSTEM_START && index < SYSTEM_END && cpu.privileged) {
              cpu.memory.system[index - SYSTEM_START] = (char) rd(r, op);
              cpu.memory.pageMarks[(index - SYSTEM_START) >> Memory.PAGE_BITS] = Memory.WRITTEN;
            } else {
              break loop;
            }
          }
          case JSR -> {
            condition = r[7] = (short) (pc + 1);
            target = op >>> 16;
          }
          case JMPR -> {
            target = rs(r, op) & 0xFFFF;
            if (target >= OS_CODE && !cpu.privileged) {
              break loop;
            }
          }
          case JSRR -> {
            target = rs(r, op) & 0xFFFF;
            if (target >= OS_CODE && !cpu.privileged) {
              break loop;
            }
            condition = r[7] = (short) (pc + 1);
          }
          default -> {
            break loop;
          }
        }
      }
      pc++;
      if (target != NO_JUMP) {
        end += target - pc;
        pc = target;
      }
      if (pc >= end || pc >= operations.length) {
        break;
      }
      op = operations[pc];
    }
    cpu.condition = condition;
    cpu.pc = pc;
    return end - pc;
  }

  /** Executes a division or a jump between the modes' code, and returns false for anything else. */
  private static boolean runRare(Cpu cpu, int[] r, int op) {
    int next = cpu.pc + 1;
    switch (op & 0xFF) {
      case DIV -> cpu.condition = set(r, op, Division.signed(rs(r, op), rt(r, op), cpu, cpu.pc));
      case DIV_UNSIGNED -> cpu.condition = set(r, op, Division.unsigned(rs(r, op), rt(r, op)));
      case MOD -> cpu.condition = set(r, op, Division.remainder(rs(r, op), rt(r, op)));
      case JMPR -> next = rs(r, op) & 0xFFFF;
      case JSRR -> {
        next = rs(r, op) & 0xFFFF;
        cpu.condition = link(r, cpu.pc);
      }
      case TRAP -> {
        next = op >>> 16;
        cpu.condition = link(r, cpu.pc);
        cpu.privileged = true;
      }
      case RTI -> {
        if (!cpu.privileged) {
          return false;
        }
        next = r[7] & 0xFFFF;
        cpu.privileged = false;
      }
      default -> {
        return false;
      }
    }
    cpu.pc = next;
    return true;
  }

  private static int rd(int[] registers, int op) {
    return registers[(op >> 8) & 7];
  }

  private static int rs(int[] registers, int op) {
    return registers[(op >> 11) & 7];
  }

  private static int rt(int[] registers, int op) {
    return registers[op >> 16];
  }

  private static int immediate(int op) {
    return op >> 16;
  }

  /** Writes the destination register, and returns the condition that this sets. */
  private static int set(int[] registers, int op, int value) {
    registers[(op >> 8) & 7] = (short) value;
    return (short) value;
  }

  /** Writes a call's return address, and returns the condition that this sets. */
  private static int link(int[] registers, int pc) {
    registers[7] = (short) (pc + 1);
    return registers[7];
  }

  private static int[] loadRegisters(Cpu cpu) {
    int[] r = cpu.indexedRegisters;
    r[7] = (short) cpu.r7;
    r[6] = (short) cpu.r6;
    r[5] = (short) cpu.r5;
    r[4] = (short) cpu.r4;
    r[3] = (short) cpu.r3;
    r[2] = (short) cpu.r2;
    r[1] = (short) cpu.r1;
    r[0] = (short) cpu.r0;
    return r;
  }

  private static void storeRegisters(Cpu cpu, int[] r) {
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
