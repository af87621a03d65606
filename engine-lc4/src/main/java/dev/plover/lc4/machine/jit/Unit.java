package dev.plover.lc4.machine.jit;

import static dev.plover.lc4.isa.MemoryMap.DEVICES;
import static dev.plover.lc4.isa.MemoryMap.USER_DATA;
import static java.util.Objects.requireNonNull;

import dev.plover.lc4.machine.state.Cpu;
import java.util.List;

/** A piece of translated code, and the helpers that its bytecode calls. */
abstract class Unit {
  /** Stands in every slot that has no translation, so that a call needs no test. */
  static final Unit UNTRANSLATED =
      new Unit(List.of()) {
        @Override
        int run(Cpu cpu, Dispatcher dispatcher, int depth) {
          return ProgramPoint.NOWHERE;
        }
      };

  /** HotSpot starts compiling at 200 calls, and looks at the count at every 128th. */
  private static final int CALLS_UNTIL_COMPILED = 256;

  private final List<BailoutPoint> bailoutPoints;

  Unit(List<BailoutPoint> bailoutPoints) {
    this.bailoutPoints = bailoutPoints;
  }

  /**
   * Runs from the entry and returns the {@link ProgramPoint} reached, with all other state in the
   * CPU. If the stack is too deep, it touches nothing and returns {@link ProgramPoint#NOWHERE}.
   *
   * @param depth the number of units already on the JVM's stack
   */
  abstract int run(Cpu cpu, Dispatcher dispatcher, int depth);

  /**
   * Makes calls that do nothing, since HotSpot compiles a method by the count of its calls. Until
   * it has, the unit is several times slower than the interpreter.
   */
  @SuppressWarnings("NullAway") // A unit that declines to run looks at neither.
  final void prime() {
    for (int i = 0; i < CALLS_UNTIL_COMPILED; i++) {
      run(null, null, Integer.MAX_VALUE);
    }
  }

  /**
   * Called when a callee's unit has returned. Returns once the machine is at {@code expected} with
   * fuel to spare.
   *
   * <p>The tests are here, not in each unit, so that the JVM keeps one profile of them. It would
   * otherwise compile every call site for the common case alone, and again on each exception to it.
   */
  static void awaitReturn(
      int reached, Cpu cpu, Dispatcher dispatcher, int callee, int expected, int depth) {
    if ((reached | (int) cpu.fuel >> 31) != expected
        && !OutOfLine.finishCall(dispatcher, reached, callee, expected, depth)) {
      throw UnitExitException.UNWIND;
    }
  }

  /** Checks the fuel. As a method, it has one branch profile for all units. */
  static void checkFuel(int fuel) {
    if (fuel < 0) {
      throw UnitExitException.BAIL;
    }
  }

  static byte[] watchedBy(Cpu cpu) {
    return requireNonNull(cpu.probe).watched;
  }

  static void probeAccess(byte[] watched, int address, int kinds) {
    if ((watched[address] & kinds) != 0) {
      throw UnitExitException.BAIL;
    }
  }

  static void probeCall(Cpu cpu, int site) {
    requireNonNull(cpu.probe).onCall(site);
  }

  static void probeJump(Cpu cpu, int target) {
    if (!requireNonNull(cpu.probe).admitsJump(target)) {
      throw UnitExitException.BAIL;
    }
  }

  /** Loads, in OS mode, from anywhere but OS data and video. */
  static int load(Cpu cpu, int address, int fuelAfter) {
    if (address < DEVICES) {
      return cpu.memory.user[address - USER_DATA];
    }
    long instructions = cpu.fuelRunsOutAt - fuelAfter;
    if (cpu.devices.needsRegisters(address, instructions)) {
      throw UnitExitException.BAIL;
    }
    try {
      return cpu.devices.load(address, instructions);
    } catch (ArrayIndexOutOfBoundsException e) {
      throw new HostException(e);
    }
  }

  /** Stores, in OS mode, anywhere but OS data and video. */
  static void store(Cpu cpu, int address, int fuelAfter, int value) {
    if (address < DEVICES) {
      cpu.memory.user[address - USER_DATA] = (char) value;
    } else if (cpu.devices.halts(address, value)) {
      throw UnitExitException.BAIL;
    } else {
      try {
        cpu.devices.store(address, value & 0xFFFF, cpu.fuelRunsOutAt - fuelAfter);
      } catch (ArrayIndexOutOfBoundsException e) {
        throw new HostException(e);
      }
    }
  }

  /**
   * The unit's exception handler. Puts the locals in the CPU as they were at a bailout point, then
   * has that instruction interpreted, unless it was the host's console, keyboard or clock that
   * failed.
   */
  final int bail(
      Throwable cause,
      Cpu cpu,
      int pointNumber,
      int fuel,
      int r0,
      int r1,
      int r2,
      int r3,
      int r4,
      int r5,
      int r6,
      int r7,
      int condition)
      throws Throwable {
    BailoutPoint point = bailoutPoints.get(pointNumber);
    int[] registers = {r0, r1, r2, r3, r4, r5, r6, r7};
    for (int number = 0; number < registers.length; number++) {
      if ((point.dirty() & (1 << number)) != 0) {
        cpu.setRegister(number, registers[number]);
      }
    }
    if (point.conditionRegister() >= 0) {
      cpu.condition = (short) registers[point.conditionRegister()];
    } else if ((point.dirty() & (1 << InstructionNode.CONDITION)) != 0) {
      cpu.condition = condition;
    }
    cpu.fuel = (long) fuel - point.uncounted();
    cpu.pc = ProgramPoint.pc(point.point());
    if (cause instanceof HostException wrapper) {
      throw wrapper.thrown;
    } else if (cause instanceof UnitExitException
        || cause instanceof ArrayIndexOutOfBoundsException) {
      return point.point() | ProgramPoint.BAILED;
    }
    throw cause;
  }

  /** Carries the host's own index error past the handler, which would take it for a fault. */
  private static final class HostException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final ArrayIndexOutOfBoundsException thrown;

    HostException(ArrayIndexOutOfBoundsException thrown) {
      this.thrown = thrown;
    }
  }
}
