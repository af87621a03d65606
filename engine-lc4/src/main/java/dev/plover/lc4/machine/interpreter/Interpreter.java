package dev.plover.lc4.machine.interpreter;

import static dev.plover.lc4.isa.MemoryMap.CODE_SIZE;
import static dev.plover.lc4.isa.MemoryMap.OS_CODE;
import static dev.plover.lc4.isa.MemoryMap.OS_DATA;
import static dev.plover.lc4.isa.MemoryMap.USER_CODE;
import static dev.plover.lc4.isa.MemoryMap.USER_DATA;
import static java.util.Objects.requireNonNull;

import dev.plover.api.lc4.Fault;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.isa.Field;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.state.Code;
import dev.plover.lc4.machine.state.Cpu;
import dev.plover.lc4.machine.state.Probe;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A switch interpreter over predecoded instructions, with breakpoints planted among them. Decoding
 * takes one pass over the code, and each instruction then takes constant time and allocates
 * nothing. Any number of machines may run on it at once.
 */
public final class Interpreter implements ExecutionEngine {
  /** Leaving the fast loop this often lets the JVM swap in a better compilation of it. */
  private static final int SLICE = 1 << 10;

  /** The loop is trained each time that so many instructions have run, for the first few times. */
  private static final int TRAINING_INTERVAL = 4 * SLICE;

  private static final int TRAINED_INSTRUCTIONS = 16 * TRAINING_INTERVAL;

  private final Code code;
  private final BitSet breakpoints;
  private final int probedKinds;
  private final boolean unsignedDivision;
  private final int[] operations = new int[OS_DATA];

  /** Read without a lock, since it cannot affect a result. */
  private int trainedOver;

  private @Nullable LoopTraining training;

  /** Decodes code. The CPU's {@link Probe} will be asked about instructions of some kinds. */
  public Interpreter(Code code, BitSet breakpoints, int probedKinds, boolean unsignedDivision) {
    this.probedKinds = probedKinds;
    this.code = code;
    this.breakpoints = (BitSet) breakpoints.clone();
    this.unsignedDivision = unsignedDivision;
    decodeRegion(USER_CODE);
    Arrays.fill(operations, USER_DATA, OS_CODE, Operations.SLOW_PATH);
    decodeRegion(OS_CODE);
    int address = breakpoints.nextSetBit(0);
    while (address >= 0 && address < operations.length) {
      operations[address] = Operations.SLOW_PATH;
      address = breakpoints.nextSetBit(address + 1);
    }
  }

  private void decodeRegion(int start) {
    for (int pc = start; pc < start + CODE_SIZE; pc++) {
      int word = code.word(pc);
      if (word != 0) {
        operations[pc] =
            probedKinds != 0 && isProbed(Opcode.of(word))
                ? Operations.SLOW_PATH
                : Operations.decode(pc, word, unsignedDivision);
      }
    }
  }

  public boolean isFor(Code otherCode, BitSet otherBreakpoints, int otherProbedKinds) {
    return probedKinds == otherProbedKinds
        && breakpoints.equals(otherBreakpoints)
        && code.hasSameWords(otherCode);
  }

  public Code code() {
    return code;
  }

  public boolean hasUnsignedDivision() {
    return unsignedDivision;
  }

  /** Returns a copy of the addresses to stop at. */
  public BitSet breakpoints() {
    return (BitSet) breakpoints.clone();
  }

  public boolean hasBreakpoint(int address) {
    return breakpoints.get(address);
  }

  /** Returns whether the CPU's probe must be asked before an instruction runs. */
  public boolean isProbed(Opcode opcode) {
    return (probedKinds & Probe.kindOf(opcode)) != 0;
  }

  public static boolean canFetch(int address, boolean privileged) {
    return MemoryMap.isCode(address) && (privileged || address < OS_CODE);
  }

  @Override
  public void run(Cpu cpu) {
    run(cpu, cpu.budgetLeft());
  }

  /** Executes up to {@code limit} instructions, fewer if something stops the machine. */
  public void run(Cpu cpu, long limit) {
    long end = cpu.instructions() + limit;
    while (cpu.stop == null && cpu.instructions() < end) {
      long fuel = cpu.fuel;
      runToStop(cpu, operations, (int) Math.min(SLICE, end - cpu.instructions()));
      if (trainedOver < TRAINED_INSTRUCTIONS) {
        train((int) (fuel - cpu.fuel));
      }
    }
  }

  private synchronized void train(int executed) {
    trainedOver += executed;
    if (trainedOver % TRAINING_INTERVAL < executed) {
      LoopTraining round = training == null ? new LoopTraining() : training;
      round.runOnce();
      training = trainedOver < TRAINED_INSTRUCTIONS ? round : null;
    }
  }

  /** Returns the decoded code, by address, for a caller to plant stops of its own in. */
  public int[] copyOfOperations() {
    return operations.clone();
  }

  /** Returns the decoded instruction at an address below xA000. */
  public int operation(int address) {
    return operations[address];
  }

  /** Returns what that would be if no breakpoint or probe stood in its place. */
  public int underlyingOperation(int address) {
    return operations[address] == Operations.SLOW_PATH
        ? Operations.decode(address, code.word(address), unsignedDivision)
        : operations[address];
  }

  /**
   * Executes from 1 to {@code limit} instructions, unless something stops the machine. It stops
   * before any but the first that is {@link Operations#SLOW_PATH} in {@code planted}.
   */
  public void runToStop(Cpu cpu, int[] planted, int limit) {
    if (!runFast(cpu, planted, limit)) {
      runSlow(cpu);
    }
  }

  private boolean runFast(Cpu cpu, int[] following, int limit) {
    return canFetch(cpu.pc, cpu.privileged)
        && !cpu.hasIrregularFlags()
        && FastLoop.run(cpu, following, operations[cpu.pc], limit) > 0;
  }

  private void runSlow(Cpu cpu) {
    if (hasBreakpoint(cpu.pc) || (probedKinds != 0 && !passesProbe(cpu))) {
      cpu.stop = Stop.Reason.BREAKPOINT;
    } else {
      step(cpu);
    }
  }

  /** Shows the probe the next instruction, and returns whether that may run, or fault. */
  private boolean passesProbe(Cpu cpu) {
    int word = canFetch(cpu.pc, cpu.privileged) ? code.word(cpu.pc) : 0;
    Opcode opcode = Opcode.of(word);
    if (!isProbed(opcode)) {
      return true;
    }
    Probe probe = requireNonNull(cpu.probe);
    return switch (opcode) {
      case LDR, STR -> probe.admitsAccess(effectiveAddress(cpu, word), Probe.kindOf(opcode));
      case JMPR -> probe.admitsJump(cpu.register(Field.RS.of(word)));
      case RTI -> !cpu.privileged || probe.admitsJump(cpu.register(7));
      default -> {
        probe.onCall(cpu.pc);
        yield true;
      }
    };
  }

  /** Executes the instruction at the PC, whether or not it has a breakpoint, or faults. */
  public void step(Cpu cpu) {
    int pc = cpu.pc;
    if (!canFetch(pc, cpu.privileged)) {
      boolean isCode = MemoryMap.isCode(pc);
      fault(cpu, isCode ? Fault.Kind.FETCH_NEEDS_PRIVILEGE : Fault.Kind.FETCH_FROM_DATA, pc, 0);
      return;
    }
    int word = code.word(pc);
    if (cpu.hasIrregularFlags() && Opcode.of(word).isBranch()) {
      Opcode branch = Opcode.of(word);
      complete(cpu, (branch.branchFlags() & cpu.nzp()) != 0 ? branch.target(pc, word) : pc + 1);
      return;
    }
    int operation =
        operations[pc] == Operations.SLOW_PATH
            ? Operations.decode(pc, word, unsignedDivision)
            : operations[pc];
    if (FastLoop.run(cpu, operations, operation, 1) == 0) {
      switch (Opcode.of(word)) {
        case LDR -> loadDevice(cpu, word);
        case STR -> storeDevice(cpu, word);
        case RTI -> fault(cpu, Fault.Kind.RTI_NEEDS_PRIVILEGE, pc, word);
        default -> fault(cpu, Fault.Kind.UNDEFINED_INSTRUCTION, pc, word);
      }
    }
  }

  /** Returns the address that an LDR or STR would touch if it ran now. */
  public static int effectiveAddress(Cpu cpu, int word) {
    return (cpu.register(Field.RS.of(word)) + Field.IMM6.of(word)) & 0xFFFF;
  }

  private static void loadDevice(Cpu cpu, int word) {
    int address = effectiveAddress(cpu, word);
    if (MemoryMap.isCode(address)) {
      fault(cpu, Fault.Kind.LOAD_FROM_CODE, address, word);
    } else if (!cpu.privileged) {
      fault(cpu, Fault.Kind.LOAD_NEEDS_PRIVILEGE, address, word);
    } else {
      int value = cpu.devices.load(address, cpu.instructions() + 1);
      cpu.setRegister(Field.RD.of(word), value);
      cpu.condition = (short) value;
      complete(cpu, cpu.pc + 1);
      cpu.stop = cpu.devices.idle.inspect(cpu);
    }
  }

  private static void storeDevice(Cpu cpu, int word) {
    int address = effectiveAddress(cpu, word);
    if (MemoryMap.isCode(address)) {
      fault(cpu, Fault.Kind.STORE_TO_CODE, address, word);
    } else if (!cpu.privileged) {
      fault(cpu, Fault.Kind.STORE_NEEDS_PRIVILEGE, address, word);
    } else {
      int value = cpu.register(Field.RD.of(word));
      cpu.devices.store(address, value, cpu.instructions() + 1);
      complete(cpu, cpu.pc + 1);
      if (cpu.devices.halts(address, value)) {
        cpu.stop = Stop.Reason.HALTED;
      }
    }
  }

  private static void complete(Cpu cpu, int nextPc) {
    cpu.pc = nextPc;
    cpu.fuel--;
  }

  private static void fault(Cpu cpu, Fault.Kind kind, int address, int word) {
    cpu.fault = new MachineFault(kind, cpu.pc, address, word, cpu.privileged);
    cpu.stop = Stop.Reason.FAULT;
  }
}
