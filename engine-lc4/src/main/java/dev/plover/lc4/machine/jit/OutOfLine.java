package dev.plover.lc4.machine.jit;

import dev.plover.lc4.machine.state.Cpu;

/**
 * The rare paths out of translated code. Copying them into every call site would take HotSpot
 * longer than all the rest of a unit. A library has no way to forbid that but this one: HotSpot
 * never inlines the methods of a {@link Throwable}. None is ever made.
 */
@SuppressWarnings("serial")
final class OutOfLine extends Throwable {
  private OutOfLine() {}

  static void dispatch(Translations owner, Cpu cpu, int place, int expected, int depth) {
    owner.dispatch(cpu, place, expected, depth);
  }
}
