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
  private static final int NO_JUMP = -1;

  private FastLoop() {}

  /**
   * Executes {@code first}, which stands for the instruction at the PC, and goes on through {@code
   * operations}. Returns how many instructions completed, at most {@code limit}.
   */
  static int run(Cpu cpu, int[] operations, int first, int limit) {
    // The JVM runs out of registers in this loop, so each case decodes only what it needs.
    int[] r = loadRegisters(cpu);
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
        int address = (rs(r, op) + immediate(op)) & 0xFFFF;
        int index = address - USER_DATA;
        if (index >= 0 && index < user.length) {
          condition = set(r, op, user[index]);
        } else if (isSystemMemory(cpu, address)) {
          condition = set(r, op, cpu.memory.system[address - OS_DATA]);
        } else {
          break loop;
        }
      } else {
        switch (op & 0xFF) {
          case NOP -> {}
          case BRP -> target = condition > 0 ? address(op) : NO_JUMP;
          case BRZ -> target = condition == 0 ? address(op) : NO_JUMP;
          case BRZP -> target = condition >= 0 ? address(op) : NO_JUMP;
          case BRN -> target = condition < 0 ? address(op) : NO_JUMP;
          case BRNP -> target = condition != 0 ? address(op) : NO_JUMP;
          case BRNZ -> target = condition <= 0 ? address(op) : NO_JUMP;
          case JUMP -> target = address(op);
          case ADD -> condition = set(r, op, rs(r, op) + rt(r, op));
          case MUL -> condition = set(r, op, rs(r, op) * rt(r, op));
          case SUB -> condition = set(r, op, rs(r, op) - rt(r, op));
          case DIV -> condition = set(r, op, Division.signed(rs(r, op), rt(r, op), cpu, pc));
          case DIV_UNSIGNED -> condition = set(r, op, Division.unsigned(rs(r, op), rt(r, op)));
          case MOD -> condition = set(r, op, Division.remainder(rs(r, op), rt(r, op)));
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
            int address = (rs(r, op) + immediate(op)) & 0xFFFF;
            int index = address - USER_DATA;
            if (index >= 0 && index < user.length) {
              user[index] = (char) rd(r, op);
            } else if (isSystemMemory(cpu, address)) {
              cpu.memory.system[address - OS_DATA] = (char) rd(r, op);
            } else {
              break loop;
            }
          }
          case JSR -> {
            condition = link(r, pc);
            target = address(op);
          }
          case TRAP -> {
            condition = link(r, pc);
            target = address(op);
            cpu.privileged = true;
          }
          case JSRR, JMPR, RTI -> {
            target = rs(r, op) & 0xFFFF;
            if ((op & 0xFF) == JSRR) {
              condition = link(r, pc);
            } else if ((op & 0xFF) == RTI) {
              if (!cpu.privileged) {
                break loop;
              }
              cpu.privileged = false;
              target = r[7] & 0xFFFF;
            }
            // Only these three can take a user-mode program to the operating system's code.
            if (target >= OS_CODE && !cpu.privileged) {
              end += target - (pc + 1);
              pc = target;
              break loop;
            }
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
    storeRegisters(cpu, r);
    cpu.condition = condition;
    cpu.pc = pc;
    int completed = limit - (end - pc);
    cpu.fuel -= completed;
    return completed;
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

  private static int address(int op) {
    return op >>> 16;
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

  private static boolean isSystemMemory(Cpu cpu, int address) {
    return address >= OS_DATA && address < DEVICES && cpu.privileged;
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
