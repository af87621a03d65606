package dev.plover.lc4.check;

import static dev.plover.lc4.check.Cell.isUnset;
import static dev.plover.lc4.check.Cell.shadow;
import static dev.plover.lc4.check.Cell.signed;
import static dev.plover.lc4.check.Cell.unsigned;
import static dev.plover.lc4.check.CheckedCode.immediate;
import static dev.plover.lc4.check.CheckedCode.kind;
import static dev.plover.lc4.check.CheckedCode.rd;
import static dev.plover.lc4.check.CheckedCode.rs;
import static dev.plover.lc4.check.CheckedCode.rt;
import static dev.plover.lc4.check.CheckedCode.target;
import static dev.plover.lc4.check.Shadow.SET;
import static dev.plover.lc4.check.Shadow.STACK;
import static dev.plover.lc4.isa.MemoryMap.OS_DATA;
import static dev.plover.lc4.isa.MemoryMap.USER_DATA;
import static dev.plover.lc4.isa.MemoryMap.VIDEO;

import dev.plover.lc4.machine.interpreter.Division;
import dev.plover.lc4.machine.interpreter.Operations;
import dev.plover.lc4.machine.state.Cpu;

/**
 * The instruction loop of a checked run. It executes what is plainly right, and stops short of the
 * rest: calls and returns, devices, arithmetic on unset values, and anything that may be a mistake.
 */
final class CheckedLoop {
  private CheckedLoop() {}

  /**
   * Executes at most {@code limit} instructions from the PC, which the CPU must be able to fetch.
   */
  static void run(Cpu cpu, CheckState state, int[] operations, int limit) {
    long[] r = state.registers;
    char[] user = cpu.memory.user;
    int[] shadows = state.memory.user;
    long condition = state.condition;
    int pc = cpu.pc;
    // The address at which the limit would be reached if nothing jumped. Each jump moves it.
    int end = pc + limit;
    loop:
    while (pc < end && pc < operations.length) {
      int op = operations[pc];
      long a = r[rs(op)];
      long result;
      switch (kind(op)) {
        case Operations.LDR -> {
          int address = (char) (unsigned(a) + immediate(op));
          int index = address - USER_DATA;
          if (index >= 0 && index < user.length) {
            if (!MemoryRules.isPlainlyRight(state, shadow(a), address)) {
              break loop;
            }
            result = Cell.of(Propagation.loaded(shadows[index], shadow(a), pc), pc, user[index]);
          } else if (isPlainSystemAccess(cpu, shadow(a), address)) {
            result = Cell.of(state.memory.get(address), pc, cpu.memory.system[address - OS_DATA]);
          } else {
            break loop;
          }
        }
        case Operations.STR -> {
          int address = (char) (unsigned(a) + immediate(op));
          int index = address - USER_DATA;
          long word = r[rd(op)];
          if (index >= 0 && index < user.length) {
            if (!MemoryRules.isPlainlyRight(state, shadow(a), address)
                || (shadow(a) == SET && StackRules.startsStack(op, address, word))) {
              break loop;
            }
            if (shadow(a) == STACK && address < state.stackLow) {
              state.stackLow = address;
            }
            user[index] = (char) word;
            shadows[index] = shadow(word);
          } else if (!isPlainSystemAccess(cpu, shadow(a), address) || isUnset(word)) {
            break loop;
          } else {
            cpu.memory.system[address - OS_DATA] = (char) word;
            if (address < VIDEO) {
              state.memory.system[address - OS_DATA] = shadow(word);
            } else {
              state.lastPixelStore = pc;
            }
          }
          pc++;
          continue;
        }
        case Operations.NOP -> {
          pc++;
          continue;
        }
        case Operations.JUMP -> {
          end += target(op) - (pc + 1);
          pc = target(op);
          continue;
        }
        case Operations.BRP,
            Operations.BRZ,
            Operations.BRZP,
            Operations.BRN,
            Operations.BRNP,
            Operations.BRNZ -> {
          if (isUnset(condition)) {
            break loop;
          }
          pc++;
          // A branch has its three flags where other instructions have Rd.
          if ((rd(op) & (1 << (1 - Integer.signum(signed(condition))))) != 0) {
            end += target(op) - pc;
            pc = target(op);
          }
          continue;
        }
        case Operations.CMP, Operations.CMPU -> {
          long left = r[rd(op)];
          long right = r[rt(op)];
          if (isUnset(left | right)) {
            break loop;
          }
          int difference =
              kind(op) == Operations.CMP
                  ? signed(left) - signed(right)
                  : unsigned(left) - unsigned(right);
          condition = Cell.of(SET, pc++, Integer.signum(difference));
          continue;
        }
        case Operations.CMPI, Operations.CMPIU -> {
          long left = r[rd(op)];
          if (isUnset(left)) {
            break loop;
          }
          int value = kind(op) == Operations.CMPI ? signed(left) : unsigned(left);
          condition = Cell.of(SET, pc++, Integer.signum(value - immediate(op)));
          continue;
        }
        case Operations.CONST -> result = Cell.of(SET, pc, immediate(op));
        case CheckedCode.MOVE -> result = Cell.of(shadow(a), pc, unsigned(a));
        case Operations.ADD_IMM -> {
          if (isUnset(a)) {
            break loop;
          }
          result = Cell.of(shadow(a), pc, unsigned(a) + immediate(op));
        }
        case Operations.ADD -> {
          long b = r[rt(op)];
          if (isUnset(a | b)) {
            break loop;
          }
          result = Cell.of(Propagation.sum(shadow(a), shadow(b)), pc, unsigned(a) + unsigned(b));
        }
        case Operations.SUB -> {
          long b = r[rt(op)];
          if (isUnset(a | b)) {
            break loop;
          }
          int value = (char) (unsigned(a) - unsigned(b));
          result = Cell.of(Propagation.difference(shadow(a), shadow(b), value), pc, value);
        }
        case CheckedCode.ADD_IMM_ADDRESS, CheckedCode.ADD_ADDRESS -> {
          long b = kind(op) == CheckedCode.ADD_ADDRESS ? r[rt(op)] : (char) immediate(op);
          if (isUnset(a | b)) {
            break loop;
          }
          int address = (char) (unsigned(a) + unsigned(b));
          int tag = state.memory.tagAt(address, Propagation.sum(shadow(a), shadow(b)));
          result = Cell.of(tag, pc, address);
        }
        case Operations.HICONST, CheckedCode.HICONST_ADDRESS, CheckedCode.HICONST_VIDEO -> {
          long low = r[rd(op)];
          if (isUnset(low)) {
            break loop;
          }
          int value = (unsigned(low) & 0xFF) | immediate(op) << 8;
          int tag =
              kind(op) == Operations.HICONST
                  ? SET
                  : kind(op) == CheckedCode.HICONST_VIDEO
                      ? Shadow.VIDEO
                      : state.memory.tagAt(value, SET);
          result = Cell.of(tag, pc, value);
        }
        case Operations.NOT, Operations.AND_IMM, Operations.SLL, Operations.SRA, Operations.SRL -> {
          if (isUnset(a)) {
            break loop;
          }
          int value =
              switch (kind(op)) {
                case Operations.NOT -> ~signed(a);
                case Operations.AND_IMM -> signed(a) & immediate(op);
                case Operations.SLL -> signed(a) << immediate(op);
                case Operations.SRA -> signed(a) >> immediate(op);
                default -> unsigned(a) >> immediate(op);
              };
          result = Cell.of(SET, pc, value);
        }
        case Operations.MUL, Operations.AND, Operations.OR, Operations.XOR -> {
          long b = r[rt(op)];
          if (isUnset(a | b)) {
            break loop;
          }
          int value =
              switch (kind(op)) {
                case Operations.MUL -> signed(a) * signed(b);
                case Operations.AND -> signed(a) & signed(b);
                case Operations.OR -> signed(a) | signed(b);
                default -> signed(a) ^ signed(b);
              };
          result = Cell.of(SET, pc, value);
        }
        case Operations.DIV, Operations.DIV_UNSIGNED, Operations.MOD -> {
          long b = r[rt(op)];
          if (isUnset(a | b) || unsigned(b) == 0) {
            break loop;
          }
          int value =
              switch (kind(op)) {
                case Operations.DIV -> Division.signed(signed(a), signed(b), cpu, pc);
                case Operations.MOD -> Division.remainder(signed(a), signed(b));
                default -> Division.unsigned(signed(a), signed(b));
              };
          result = Cell.of(SET, pc, value);
        }
        default -> {
          break loop;
        }
      }
      r[rd(op)] = result;
      condition = result;
      pc++;
    }
    state.condition = condition;
    cpu.pc = pc;
    cpu.fuel -= limit - (end - pc);
  }

  private static boolean isPlainSystemAccess(Cpu cpu, int tag, int address) {
    if (ShadowMemory.isVideo(address)) {
      return cpu.privileged && (tag == SET || tag == Shadow.VIDEO);
    }
    return cpu.privileged && tag == SET && address >= OS_DATA && address < VIDEO;
  }
}
