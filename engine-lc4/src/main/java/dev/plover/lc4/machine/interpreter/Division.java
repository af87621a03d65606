package dev.plover.lc4.machine.interpreter;

import dev.plover.lc4.machine.state.Cpu;

/** DIV and MOD for both back ends. Only an operand's low 16 bits count; by zero gives zero. */
public final class Division {
  private Division() {}

  /** Divides for the instruction at an address, and tells the CPU of a negative operand. */
  public static int signed(int dividend, int divisor, Cpu cpu, int pc) {
    cpu.negativeDivisions.note(pc, dividend, divisor);
    return (short) divisor == 0 ? 0 : (short) dividend / (short) divisor;
  }

  public static int unsigned(int dividend, int divisor) {
    return (char) divisor == 0 ? 0 : (char) dividend / (char) divisor;
  }

  /** MOD is unsigned whichever way DIV is. */
  public static int remainder(int dividend, int divisor) {
    return (char) divisor == 0 ? 0 : (char) dividend % (char) divisor;
  }
}
