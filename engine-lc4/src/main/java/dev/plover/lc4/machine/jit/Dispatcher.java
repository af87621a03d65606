package dev.plover.lc4.machine.jit;

import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.interpreter.Interpreter;
import dev.plover.lc4.machine.state.Cpu;
import java.util.Arrays;
import org.slf4j.LoggerFactory;

/** The units of one program, and the loop that passes control between them and the interpreter. */
final class Dispatcher {
  /** Read without a lock, by translated code too: a unit is immutable. */
  final Unit[] units = new Unit[ProgramPoint.SLOTS];

  private final Interpreter interpreter;
  private final JitPolicy policy;
  private final BlockProfile profile;
  private final int callWeight;
  private int unitCount;

  /** Read without a lock: a thread that sees a stale value only tries once more. */
  private boolean canDefineClasses = true;

  Dispatcher(Interpreter interpreter, JitPolicy policy) {
    this.interpreter = interpreter;
    this.policy = policy;
    this.profile = new BlockProfile(interpreter.code());
    this.callWeight = Math.max(1, policy.hotBlock() / policy.hotCall());
    Arrays.fill(units, Unit.UNTRANSLATED);
  }

  /** Runs until the fuel is gone, something stops the machine, or translation proves impossible. */
  void run(Cpu cpu) {
    while (canContinue(cpu) && canDefineClasses) {
      try {
        dispatch(cpu, ProgramPoint.of(cpu.pc, cpu.privileged), ProgramPoint.NOWHERE, 0);
      } catch (UnitExitException unwound) {
        // All state is in the CPU, so dropping the units' JVM frames loses nothing.
      }
    }
  }

  boolean canDefineClasses() {
    return canDefineClasses;
  }

  synchronized int unitCount() {
    return unitCount;
  }

  /**
   * Called by a unit when its callee comes back, having reached {@code point}. Returns once the
   * machine is at {@code expected} with fuel to spare.
   *
   * <p>The test is here, not in each unit, so that the JVM keeps one profile of it. It would
   * otherwise compile every call site for the common case alone, and again on each exception to it.
   */
  void awaitReturn(int point, Cpu cpu, int expected, int depth) {
    if (point != expected || cpu.fuel < 0) {
      OutOfLine.dispatch(this, cpu, point, expected, depth);
    }
  }

  void dispatch(Cpu cpu, int start, int expected, int depth) {
    int point = start;
    while (true) {
      cpu.pc = ProgramPoint.pc(point);
      if (!canContinue(cpu)) {
        if (depth == 0) {
          return;
        }
        throw UnitExitException.UNWIND;
      }
      int slot = ProgramPoint.slot(point);
      if ((point & ProgramPoint.BAILED) != 0
          || slot == ProgramPoint.FORBIDDEN_SLOT
          || cpu.hasIrregularFlags()) {
        interpreter.run(cpu, 1);
        point = ProgramPoint.of(cpu.pc, cpu.privileged);
      } else if ((point & ~ProgramPoint.CALLED) == expected) {
        return;
      } else if (units[slot] != Unit.UNTRANSLATED) {
        point = units[slot].run(cpu, point & ~ProgramPoint.CALLED, depth);
      } else if (!becameHot(point, slot)) {
        point = interpretBlock(cpu, slot);
      }
    }
  }

  private static boolean canContinue(Cpu cpu) {
    return cpu.stop == null && cpu.fuel >= 0;
  }

  private boolean becameHot(int point, int slot) {
    if (!UnitGraph.canTranslate(
            interpreter, ProgramPoint.pc(point), ProgramPoint.isPrivileged(point))
        || profile.addCount(slot, (point & ProgramPoint.CALLED) != 0 ? callWeight : 1)
            < policy.hotBlock()) {
      return false;
    }
    translate(point & ~ProgramPoint.CALLED, slot);
    return true;
  }

  private synchronized void translate(int point, int slot) {
    if (units[slot] != Unit.UNTRANSLATED) {
      return;
    }
    try {
      units[slot] = Translator.translate(this, interpreter, profile, point, policy.unitSize());
      unitCount++;
    } catch (VerifyError | ClassFormatError badBytecode) {
      throw badBytecode;
    } catch (ReflectiveOperationException
        | SecurityException
        | UnsupportedOperationException
        | Error e) {
      // Platforms refuse in their own ways: a native image throws a bare subclass of Error, a full
      // metaspace OutOfMemoryError, and a host that left out ASM NoClassDefFoundError.
      LoggerFactory.getLogger(Dispatcher.class).debug("Cannot define classes; interpreting", e);
      canDefineClasses = false;
      throw UnitExitException.UNWIND;
    }
  }

  /** Interprets up to the next jump, and returns the point reached. */
  private int interpretBlock(Cpu cpu, int slot) {
    int length = profile.blockLength(slot, cpu.pc);
    int last = cpu.pc + length - 1;
    interpreter.run(cpu, Math.min(length, cpu.budgetLeft()));
    Opcode jump = Opcode.of(interpreter.code().word(last));
    if (jump == Opcode.JMPR && canContinue(cpu)) {
      profile.jumped(last, cpu.pc);
    }
    return ProgramPoint.of(cpu.pc, cpu.privileged) | (jump.isCall() ? ProgramPoint.CALLED : 0);
  }
}
