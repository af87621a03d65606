package dev.plover.lc4.machine;

import static dev.plover.lc4.isa.Opcode.ADD;
import static dev.plover.lc4.isa.Opcode.ADD_IMM;
import static dev.plover.lc4.isa.Opcode.AND_IMM;
import static dev.plover.lc4.isa.Opcode.BRNZ;
import static dev.plover.lc4.isa.Opcode.BRP;
import static dev.plover.lc4.isa.Opcode.CONST;
import static dev.plover.lc4.isa.Opcode.HICONST;
import static dev.plover.lc4.isa.Opcode.JMP;
import static dev.plover.lc4.isa.Opcode.JMPR;
import static dev.plover.lc4.isa.Opcode.JSR;
import static dev.plover.lc4.isa.Opcode.JSRR;
import static dev.plover.lc4.isa.Opcode.LDR;
import static dev.plover.lc4.isa.Opcode.RTI;
import static dev.plover.lc4.isa.Opcode.STR;
import static dev.plover.lc4.isa.Opcode.TRAP;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Opcode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;

/**
 * A main loop, some functions and some trap routines, made of random statements. Most statements
 * are well behaved, so that the program runs long enough to be translated; a few break the rules.
 */
final class RandomProgram {
  private static final List<Opcode> COMPUTING =
      Arrays.stream(Opcode.values())
          .filter(op -> op.isCompare() || op.destination(0) == 0)
          .filter(op -> op != LDR)
          .toList();

  private static final int[] DEVICE_ADDRESSES = {
    0xFE00, 0xFE00, 0xFE02, 0xFE04, 0xFE06, 0xFE08, 0xFE08, 0xFE0A, 0xFE0C, 0xFE0E, 0xFF01, 0xFFEE
  };
  private static final int[] REGION_EDGES = {0x0000, 0x2000, 0x8000, 0xA000, 0xC000, 0xFE00};
  private static final int SPACING = 0x200;
  private static final int FP = 5;
  private static final int SP = 6;

  private final SplittableRandom random;
  private final TreeMap<Integer, Integer> words = new TreeMap<>();
  private final List<Integer> addresses;
  private final int functions;
  private final int traps;

  /** Whether R5 is a frame pointer, as in lcc's code, and so no place for other values. */
  private final boolean hasFrames;

  private int pc;
  private int routineStart;

  RandomProgram(SplittableRandom random) {
    this.random = random;
    functions = random.nextInt(3);
    traps = random.nextInt(3);
    hasFrames = random.nextBoolean();
    boot();
    routineStart = pc = 0;
    constant(SP, random.nextBoolean() ? 0x8000 : 0x7000);
    emit(ADD_IMM, SP, SP, -8);
    emit(ADD_IMM, FP, SP, oneIn(4) ? 7 : 0);
    int loop = pc;
    statements(2);
    emit(JMP, loop - pc - 1);
    for (int function = 1; function <= functions; function++) {
      routine(function * SPACING, JMPR.encode(7));
    }
    for (int trap = 0; trap < traps; trap++) {
      pc = MemoryMap.OS_CODE + trap;
      int start = MemoryMap.BOOT + (trap + 1) * SPACING / 2;
      emit(JMP, start - pc - 1);
      routine(start, RTI.encode());
    }
    addresses = new ArrayList<>(words.keySet());
  }

  void loadInto(Lc4Machine machine) {
    for (Map.Entry<Integer, Integer> word : words.entrySet()) {
      machine.setMemory(word.getKey(), word.getValue());
    }
  }

  int anyAddress() {
    return addresses.get(random.nextInt(addresses.size()));
  }

  /** Returns an instruction that computes into R0 to R5, or compares. */
  int anyComputation() {
    Opcode opcode = COMPUTING.get(random.nextInt(COMPUTING.size()));
    return opcode.encode(register(), random.nextInt(1 << 9), random.nextInt(1 << 9));
  }

  private void boot() {
    pc = MemoryMap.BOOT;
    constant(0, MemoryMap.TIMER_INTERVAL);
    emit(CONST, 1, oneIn(3) ? 200 : random.nextInt(4));
    emit(STR, 1, 0, 0);
    emit(CONST, 7, 0);
    // Now and then, user code runs in OS mode.
    put(oneIn(8) ? JMPR.encode(7) : RTI.encode());
  }

  private void routine(int start, int exit) {
    routineStart = pc = start;
    if (hasFrames && !oneIn(4)) {
      framedBody();
    } else if (oneIn(3)) {
      for (int count = random.nextInt(6); count > 0; count--) {
        put(anyComputation());
      }
      memoryAccess();
    } else {
      emit(ADD_IMM, SP, SP, -4);
      emit(STR, 7, SP, 3);
      statements(1);
      emit(LDR, 7, SP, 3);
      emit(ADD_IMM, SP, SP, 4);
    }
    if (oneIn(12)) {
      emit(ADD_IMM, 7, 7, 1);
    }
    put(exit);
  }

  /** Lays out a frame as lcc does, around a body that half the time makes no calls. */
  private void framedBody() {
    emit(STR, 7, SP, -2);
    emit(STR, FP, SP, -3);
    emit(ADD_IMM, SP, SP, -3);
    emit(ADD_IMM, FP, SP, 0);
    emit(ADD_IMM, SP, SP, -8);
    if (oneIn(2)) {
      statements(1);
    } else {
      for (int count = random.nextInt(6); count >= 0; count--) {
        put(anyComputation());
        memoryAccess();
      }
    }
    emit(ADD_IMM, SP, FP, 3);
    emit(LDR, FP, SP, -3);
    emit(LDR, 7, SP, -2);
  }

  private void statements(int depth) {
    for (int count = 1 + random.nextInt(6); count > 0 && pc - routineStart < 120; count--) {
      switch (random.nextInt(depth > 0 ? 17 : 11)) {
        case 0, 1, 2 -> put(anyComputation());
        case 3, 4, 9 -> memoryAccess();
        case 10 -> unusualCall();
        case 5, 6 -> call();
        case 7 -> deviceAccessOrTrap();
        case 8 -> misbehavior();
        case 11, 12 -> skip(Opcode.branchOn(1 + random.nextInt(7)), () -> statements(depth - 1));
        case 13 -> countedLoop(depth);
        case 14 -> coroutines();
        case 15 -> manyEntries();
        default -> jumpTable();
      }
    }
  }

  private void memoryAccess() {
    int base = register();
    if (hasFrames && !oneIn(4)) {
      frameAccess(base);
      return;
    }
    if (oneIn(2)) {
      emit(oneIn(2) ? LDR : STR, register(), SP, -random.nextInt(4));
      return;
    }
    boolean system = isOsCode() && oneIn(2);
    emit(HICONST, base, system ? random.nextInt(0xA1, 0xFD) : random.nextInt(0x21, 0x60));
    emit(oneIn(2) ? LDR : STR, register(), base, random.nextInt(64));
  }

  /** Touches a variable: mostly by its name, and otherwise through a pointer. */
  private void frameAccess(int pointer) {
    int offset = oneIn(20) ? random.nextInt(-32, 32) : random.nextInt(-4, 0);
    if (oneIn(4)) {
      emit(ADD_IMM, pointer, FP, -2);
      emit(oneIn(4) ? LDR : STR, register(), pointer, offset + 2);
    } else {
      emit(oneIn(3) ? STR : LDR, register(), FP, offset);
    }
  }

  /** Makes a call that never returns, or one that returns past the next instruction. */
  private void unusualCall() {
    int link = register();
    switch (random.nextInt(4)) {
      case 0 -> {
        int next = (pc + 16) & -16;
        emit(JSR, (next & 0x7FFF) / 16);
        pc = next;
      }
      case 1 -> {
        constant(link, pc + 3 + random.nextInt(2));
        emit(JSRR, link);
        put(anyComputation());
      }
      case 2 -> {
        constant(link, pc + 5);
        emit(JSRR, link);
        put(anyComputation());
        emit(JMP, 2);
        emit(ADD_IMM, 7, 7, 1);
        emit(JMPR, 7);
      }
      default -> memoryAccess();
    }
  }

  /** Two loops pass control back and forth with JSRR R7, until one has counted down. */
  private void coroutines() {
    int counter = register();
    emit(CONST, counter, 1 + random.nextInt(40));
    constant(7, pc + 6);
    emit(JSRR, 7);
    emit(ADD_IMM, counter, counter, -1);
    emit(BRP, -3);
    emit(JMP, 3);
    emit(ADD, (counter + 1) % FP, register(), register());
    emit(JSRR, 7);
    emit(JMP, -3);
  }

  /** Calls into the middle of a run of instructions, at a place that varies. */
  private void manyEntries() {
    int index = register();
    emit(AND_IMM, index, register(), 15);
    constant(7, pc + 5);
    emit(ADD, 7, 7, index);
    emit(JSRR, 7);
    emit(JMP, 17);
    for (int entry = 0; entry < 16; entry++) {
      put(oneIn(3) ? JMPR.encode(7) : anyComputation());
    }
    emit(JMPR, 7);
  }

  private void call() {
    int first = routineStart / SPACING + 1;
    if (isOsCode() || functions == 0) {
      put(anyComputation());
    } else if (first > functions || oneIn(8)) {
      // Recursion, which a count in memory ends after up to 300 levels.
      constant(0, MemoryMap.USER_DATA);
      emit(LDR, 1, 0, 0);
      skip(
          BRNZ,
          () -> {
            emit(ADD_IMM, 1, 1, -1);
            emit(STR, 1, 0, 0);
            emit(JSR, random.nextInt(1, functions + 1) * SPACING / 16);
          });
    } else if (oneIn(3)) {
      int pointer = oneIn(3) ? 7 : register();
      constant(pointer, random.nextInt(first, functions + 1) * SPACING);
      emit(JSRR, pointer);
    } else {
      constant(0, MemoryMap.USER_DATA);
      constant(1, random.nextInt(oneIn(4) ? 300 : 3));
      emit(STR, 1, 0, 0);
      emit(JSR, random.nextInt(first, functions + 1) * SPACING / 16);
    }
  }

  private void deviceAccessOrTrap() {
    if (isOsCode()) {
      int base = register();
      constant(base, DEVICE_ADDRESSES[random.nextInt(DEVICE_ADDRESSES.length)]);
      int value = (base + 1) % FP;
      emit(oneIn(3) ? STR : LDR, value, base, 0);
      if (oneIn(6)) {
        emit(Opcode.BRZP, -2);
      }
    } else if (traps > 0) {
      emit(TRAP, random.nextInt(traps));
    }
  }

  /** Breaks a rule, or may; and only on some passes, so that translated code is what meets it. */
  private void misbehavior() {
    int chosen = register();
    emit(AND_IMM, register(), register(), 15);
    skip(
        BRP,
        () -> {
          switch (random.nextInt(8)) {
            case 0 -> put(random.nextInt(1 << 16));
            case 1 -> emit(oneIn(2) ? JMPR : JSRR, chosen);
            case 2 -> emit(oneIn(2) ? RTI : TRAP, 0);
            case 3 -> emit(Opcode.branchOn(1 + random.nextInt(7)), random.nextInt(-30, 30));
            case 4 -> emit(JSR, routineStart / 16);
            default -> {
              constant(chosen, REGION_EDGES[random.nextInt(6)] + random.nextInt(-3, 3));
              emit(oneIn(2) ? LDR : STR, register(), chosen, random.nextInt(-3, 3));
            }
          }
        });
  }

  private void countedLoop(int depth) {
    int counter = register();
    emit(CONST, counter, 1 + random.nextInt(20));
    int top = pc;
    emit(STR, counter, SP, depth);
    statements(depth - 1);
    emit(LDR, counter, SP, depth);
    emit(ADD_IMM, counter, counter, -1);
    emit(BRP, top - pc - 1);
  }

  private void jumpTable() {
    int index = register();
    int target = oneIn(4) ? 7 : (index + 1) % FP;
    emit(AND_IMM, index, register(), 3);
    constant(target, pc + 4);
    emit(ADD, target, target, index);
    emit(JMPR, target);
    for (int entry = 0; entry < 4; entry++) {
      emit(JMP, 3 - entry + random.nextInt(4));
    }
    for (int arm = 0; arm < 4; arm++) {
      put(anyComputation());
    }
  }

  private void skip(Opcode branch, Runnable body) {
    int at = pc++;
    body.run();
    words.put(at, branch.encode(pc - at - 1));
  }

  private void constant(int register, int value) {
    emit(CONST, register, value & 0xFF);
    emit(HICONST, register, value >> 8);
  }

  private void emit(Opcode opcode, int... operands) {
    put(opcode.encode(operands));
  }

  private void put(int word) {
    words.put(pc++, word);
  }

  private int register() {
    return random.nextInt(hasFrames ? FP : SP);
  }

  private boolean isOsCode() {
    return pc >= MemoryMap.OS_CODE;
  }

  private boolean oneIn(int odds) {
    return random.nextInt(odds) == 0;
  }
}
