package dev.plover.lc4.machine.jit;

import dev.plover.lc4.machine.state.Cpu;

/**
 * The rare paths out of translated code. Inlining them at every call site would take HotSpot longer
 * than compiling the rest of the unit. A library cannot use the JDK's {@code DontInline}, but
 * HotSpot never inlines the methods of a {@link Throwable}, which is the only reason why this class
 * is one. It is never instantiated.
 */
@SuppressWarnings("serial")
final class OutOfLine extends Throwable {
  private OutOfLine() {}

  static void dispatch(Dispatcher dispatcher, Cpu cpu, int point, int expected, int depth) {
    dispatcher.dispatch(cpu, point, expected, depth);
  }
}
