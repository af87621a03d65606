package dev.plover.lc4.check;

import static dev.plover.lc4.isa.MemoryMap.OS_CODE;
import static dev.plover.lc4.isa.MemoryMap.SIZE;
import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import dev.plover.api.support.SnapshotReader;
import dev.plover.api.support.SnapshotWriter;
import dev.plover.lc4.machine.state.Cpu;
import java.util.Arrays;

/** All that the checks have learned from a run. The loop reads and writes the fields directly. */
final class CheckState {
  /** In place of the address of an instruction. It is not code. */
  static final int NOWHERE = 0xFFFF;

  /** The condition after the host has set no flag or several, which only the CPU can hold. */
  static final long IRREGULAR_FLAGS = Long.MIN_VALUE;

  /** R0 to R7 as {@link Cell}s. During a run, the CPU's own registers lag behind these. */
  final long[] registers = new long[8];

  /** For each register that started unset, the first instruction that computed with it. */
  final int[] firstUses = new int[8];

  final ShadowMemory memory;
  final CallStack calls;
  final Blocks blocks;

  /** The {@link Cell} whose sign gives N, Z or P. */
  long condition;

  /** Where the data below the stack ends. It is x8000 until the program is seen to have a stack. */
  int dataEnd = OS_CODE;

  /** The lowest address that the stack may use: above the data, and above the heap. */
  int stackLimit = OS_CODE;

  /** The stack holds nothing below this address. */
  int stackLow = OS_CODE;

  /** The instruction that last stored to video memory. */
  int lastPixelStore = NOWHERE;

  /** Makes the state of a machine whose past, if it has one, is taken to be right. */
  CheckState(Cpu cpu) {
    memory = new ShadowMemory();
    calls = new CallStack();
    blocks = new Blocks();
    boolean isFresh = cpu.instructions() == 0;
    calls.isComplete = isFresh;
    blocks.isComplete = isFresh;
    Arrays.fill(firstUses, NOWHERE);
    for (int number = 0; number < registers.length; number++) {
      registers[number] = Cell.of(Shadow.SET, NOWHERE, cpu.register(number));
      if (isFresh && cpu.register(number) == 0) {
        unsetRegister(number);
      }
    }
    takeFlags(cpu);
  }

  CheckState(CheckState original) {
    System.arraycopy(original.registers, 0, registers, 0, registers.length);
    System.arraycopy(original.firstUses, 0, firstUses, 0, firstUses.length);
    memory = new ShadowMemory(original.memory);
    calls = new CallStack(original.calls);
    blocks = new Blocks(original.blocks);
    condition = original.condition;
    dataEnd = original.dataEnd;
    stackLimit = original.stackLimit;
    stackLow = original.stackLow;
    lastPixelStore = original.lastPixelStore;
  }

  int value(int register) {
    return Cell.unsigned(registers[register]);
  }

  int shadow(int register) {
    return Cell.shadow(registers[register]);
  }

  void setShadow(int register, int shadow) {
    registers[register] = Cell.withShadow(registers[register], shadow);
  }

  void unsetRegister(int number) {
    setShadow(number, Shadow.unset(Origin.ofRegister(number)));
    firstUses[number] = NOWHERE;
  }

  void takeFlags(Cpu cpu) {
    condition =
        cpu.hasIrregularFlags()
            ? IRREGULAR_FLAGS
            : Cell.of(Shadow.SET, NOWHERE, Integer.signum(cpu.condition));
  }

  /** Brings the CPU's registers and flags up to date. */
  void copyTo(Cpu cpu) {
    for (int number = 0; number < registers.length; number++) {
      cpu.setRegister(number, value(number));
    }
    if (condition != IRREGULAR_FLAGS) {
      cpu.condition = Cell.signed(condition);
    }
  }

  /** Takes R6 for the stack pointer from now on, with room down to where some data ends. */
  void startStack(int end) {
    setShadow(STACK_POINTER, Shadow.STACK);
    dataEnd = Math.min(dataEnd, end);
    updateStackLimit();
  }

  void updateStackLimit() {
    stackLimit = Math.max(dataEnd, blocks.heapEndBelow(value(STACK_POINTER)));
  }

  /** Forgets the stack, the calls and all objects, and with them what each pointer points into. */
  void forgetObjects() {
    memory.forgetPointers();
    for (int number = 0; number < registers.length; number++) {
      setShadow(number, Math.min(shadow(number), Shadow.SET));
    }
    calls.forget();
    blocks.forget();
    dataEnd = stackLimit = stackLow = OS_CODE;
  }

  int bytes() {
    return memory.bytes() + calls.bytes() + blocks.bytes();
  }

  void write(SnapshotWriter out) {
    for (int number = 0; number < registers.length; number++) {
      out.writeNumber(registers[number] >>> 16);
      out.writeNumber(firstUses[number]);
    }
    out.writeNumber(condition >>> 32);
    out.writeNumber(condition & 0xFFFF_FFFFL);
    for (int address : new int[] {dataEnd, stackLimit, stackLow, lastPixelStore}) {
      out.writeNumber(address);
    }
    memory.write(out);
    calls.write(out);
    blocks.write(out);
  }

  /** Reads what {@link #write} wrote into a new state, which has the registers' values already. */
  void read(SnapshotReader in) {
    for (int number = 0; number < registers.length; number++) {
      registers[number] = in.readLong() << 16 | value(number);
      firstUses[number] = in.readBelow(SIZE);
    }
    condition = in.readLong() << 32 | in.readLong();
    dataEnd = in.readBelow(SIZE);
    stackLimit = in.readBelow(SIZE);
    stackLow = in.readBelow(SIZE);
    lastPixelStore = in.readBelow(SIZE);
    memory.read(in);
    calls.read(in);
    blocks.read(in);
  }
}
