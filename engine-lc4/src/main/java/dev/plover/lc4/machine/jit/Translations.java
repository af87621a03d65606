package dev.plover.lc4.machine.jit;

import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.interpreter.Interpreter;
import dev.plover.lc4.machine.state.Cpu;
import java.util.Arrays;

/** The units of one program, and the loop that passes control between them and the interpreter. */
final class Translations {
  /** Read without a lock, by translated code too: a unit is immutable. */
  final Unit[] units = new Unit[Place.SLOTS];

  private final Interpreter interpreter;
  private final JitPolicy policy;
  private final Profile profile;
  private final int callHeat;
  private int unitCount;

  Translations(Interpreter interpreter, JitPolicy policy) {
    this.interpreter = interpreter;
    this.policy = policy;
    this.profile = new Profile(interpreter.code());
    this.callHeat = Math.max(1, policy.hotBlock() / policy.hotCall());
    Arrays.fill(units, Unit.UNTRANSLATED);
  }

  /** Runs until the fuel is gone or something stops the machine. */
  void run(Cpu cpu) {
    while (canGoOn(cpu)) {
      try {
        dispatch(cpu, Place.of(cpu.pc, cpu.privileged), Place.NOWHERE, 0);
      } catch (Signal unwound) {
        // The JVM's stack held nothing but guesses at return addresses.
      }
    }
  }

  synchronized int unitCount() {
    return unitCount;
  }

  /**
   * Called by a unit when its callee comes back, having reached {@code place}. Returns once the
   * machine is at {@code expected} with fuel to spare.
   *
   * <p>The test is here, not in each unit, so that the JVM keeps one profile of it. It would
   * otherwise compile every call site for the common case alone, and again on each exception to it.
   */
  void awaitReturn(int place, Cpu cpu, int expected, int depth) {
    if (place != expected || cpu.fuel < 0) {
      OutOfLine.dispatch(this, cpu, place, expected, depth);
    }
  }

  void dispatch(Cpu cpu, int start, int expected, int depth) {
    int place = start;
    while (true) {
      cpu.pc = Place.pc(place);
      if (!canGoOn(cpu)) {
        if (depth == 0) {
          return;
        }
        throw Signal.UNWIND;
      }
      int slot = Place.slot(place);
      if ((place & Place.BAILED) != 0 || slot == Place.FORBIDDEN_SLOT || cpu.hasOddFlags()) {
        interpreter.run(cpu, 1);
        place = Place.of(cpu.pc, cpu.privileged);
      } else if ((place & ~Place.CALLED) == expected) {
        return;
      } else if (units[slot] != Unit.UNTRANSLATED) {
        place = units[slot].run(cpu, place & ~Place.CALLED, depth);
      } else if (!becameHot(place, slot)) {
        place = interpretBlock(cpu, slot);
      }
    }
  }

  private static boolean canGoOn(Cpu cpu) {
    return cpu.stop == null && cpu.fuel >= 0;
  }

  private boolean becameHot(int place, int slot) {
    if (!Region.canTranslate(interpreter, Place.pc(place), Place.isPrivileged(place))
        || profile.warm(slot, (place & Place.CALLED) != 0 ? callHeat : 1) < policy.hotBlock()) {
      return false;
    }
    translate(place & ~Place.CALLED, slot);
    return true;
  }

  private synchronized void translate(int place, int slot) {
    if (units[slot] == Unit.UNTRANSLATED) {
      units[slot] = Translator.translate(this, interpreter, profile, place, policy.unitSize());
      unitCount++;
    }
  }

  /** Interprets up to the next jump, and returns the place reached. */
  private int interpretBlock(Cpu cpu, int slot) {
    int length = profile.blockLength(slot, cpu.pc);
    int last = cpu.pc + length - 1;
    interpreter.run(cpu, Math.min(length, cpu.budgetLeft()));
    Opcode jump = Opcode.of(interpreter.code().word(last));
    if (jump == Opcode.JMPR && canGoOn(cpu)) {
      profile.jumped(last, cpu.pc);
    }
    return Place.of(cpu.pc, cpu.privileged) | (jump.isCall() ? Place.CALLED : 0);
  }
}
