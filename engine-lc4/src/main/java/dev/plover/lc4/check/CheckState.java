package dev.plover.lc4.check;

import static dev.plover.lc4.isa.MemoryMap.OS_CODE;
import static dev.plover.lc4.isa.MemoryMap.SIZE;
import static dev.plover.lc4.isa.MemoryMap.USER_DATA;
import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import dev.plover.api.support.SnapshotReader;
import dev.plover.api.support.SnapshotWriter;
import dev.plover.lc4.machine.state.Cpu;
import java.util.Arrays;

/** All that the checks have learned from a run. The loop reads and writes the fields directly. */
final class CheckState {
  /** In place of the address of an instruction. It is not code. */
  static final int NOWHERE = 0xFFFF;

  /** The condition's shadow after the host has set no flag or several, as only the CPU can. */
  private static final int IRREGULAR_FLAGS = Integer.MIN_VALUE;

  /** R0 to R7. During a run, the CPU's own registers lag behind these. */
  final ShadowedWord[] registers = new ShadowedWord[8];

  /** The last result, whose sign gives N, Z or P. */
  final ShadowedWord flags = new ShadowedWord();

  /** For each register that started unset, the first instruction that computed with it. */
  final int[] firstUses = new int[8];

  final ShadowMemory memory;
  final CallStack calls;
  final Blocks blocks;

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
      registers[number] = ShadowedWord.constant(cpu.register(number));
      if (isFresh && cpu.register(number) == 0) {
        unsetRegister(number);
      }
    }
    takeFlags(cpu);
  }

  CheckState(CheckState original) {
    for (int number = 0; number < registers.length; number++) {
      ShadowedWord register = original.registers[number];
      registers[number] = new ShadowedWord().set(register.value, register.shadow, register.writer);
    }
    setFlags(original.flags.value, original.flags.shadow);
    System.arraycopy(original.firstUses, 0, firstUses, 0, firstUses.length);
    memory = new ShadowMemory(original.memory);
    calls = new CallStack(original.calls);
    blocks = new Blocks(original.blocks);
    dataEnd = original.dataEnd;
    stackLimit = original.stackLimit;
    stackLow = original.stackLow;
    lastPixelStore = original.lastPixelStore;
  }

  int value(int register) {
    return registers[register].word();
  }

  int shadow(int register) {
    return registers[register].shadow;
  }

  int writer(int register) {
    return registers[register].writer;
  }

  /** Sets a register and the flags, as an instruction does. */
  void setResult(ShadowedWord register, int word, int shadow, int pc) {
    register.set(word, shadow, pc);
    setFlags(word, shadow);
  }

  void setFlags(int word, int shadow) {
    flags.value = (short) word;
    flags.shadow = shadow;
  }

  void setShadow(int register, int shadow) {
    registers[register].shadow = shadow;
  }

  void unsetRegister(int number) {
    setShadow(number, Shadow.unset(Origin.ofRegister(number)));
    firstUses[number] = NOWHERE;
  }

  void takeFlags(Cpu cpu) {
    setFlags(Integer.signum(cpu.condition), cpu.hasIrregularFlags() ? IRREGULAR_FLAGS : Shadow.SET);
  }

  /** Brings the CPU's registers and flags up to date. */
  void copyTo(Cpu cpu) {
    for (int number = 0; number < registers.length; number++) {
      cpu.setRegister(number, value(number));
    }
    if (flags.shadow != IRREGULAR_FLAGS) {
      cpu.condition = flags.value;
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
    return memory.bytes() + blocks.bytes();
  }

  void write(SnapshotWriter out) {
    for (int number = 0; number < registers.length; number++) {
      out.writeNumber(Integer.toUnsignedLong(shadow(number)) << 16 | writer(number));
      out.writeNumber(firstUses[number]);
    }

    out.writeNumber(Integer.toUnsignedLong(flags.shadow));
    // Of a condition that is set, only the sign counts.
    out.writeNumber(flags.isUnset() ? flags.word() : (char) Integer.signum(flags.value));
    for (int address : new int[] {dataEnd, stackLimit, stackLow, lastPixelStore}) {
      out.writeNumber(address);
    }
    memory.write(out);
    calls.write(out);
    blocks.write(out);
  }

  /** Reads what {@link #write} wrote into a new state, which has the registers' values already. */
  void read(SnapshotReader in, ProgramFacts facts) {
    for (int number = 0; number < registers.length; number++) {
      long known = in.readLong();
      registers[number].set(value(number), (int) (known >> 16), (char) known);
      firstUses[number] = in.readBelow(SIZE);
    }
    int shadow = (int) in.readLong();
    setFlags((int) in.readLong(), shadow);
    dataEnd = Math.max(USER_DATA, in.readBelow(SIZE));
    stackLimit = Math.max(USER_DATA, in.readBelow(SIZE));
    stackLow = in.readBelow(SIZE);
    lastPixelStore = in.readBelow(SIZE);
    memory.read(in);
    calls.read(in, facts);
    blocks.read(in);
  }
}
