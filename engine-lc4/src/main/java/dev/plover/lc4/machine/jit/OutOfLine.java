package dev.plover.lc4.machine.jit;

/**
 * The rare paths out of translated code and the dispatcher. Inlining them would take HotSpot longer
 * than compiling the rest, while the units that matter wait their turn. A library cannot use the
 * JDK's {@code DontInline}, but HotSpot never inlines the methods of a {@link Throwable}, which is
 * the only reason why this class is one. It is never instantiated.
 */
@SuppressWarnings("serial")
final class OutOfLine extends Throwable {
  private OutOfLine() {}

  static void request(UnitCache cache, int hotPoint, int latestPoint) {
    cache.request(hotPoint, latestPoint);
  }

  static void account(Dispatcher dispatcher) {
    dispatcher.account();
  }

  static int findHeader(LoopNest loops, int pc) {
    return loops.findHeader(pc);
  }

  static int interpret(Dispatcher dispatcher, int from, int expected, boolean comesFromUnit) {
    return dispatcher.interpret(from, expected, comesFromUnit);
  }

  static int step(Dispatcher dispatcher) {
    return dispatcher.step();
  }

  static void watch(Dispatcher dispatcher) {
    dispatcher.watchJump();
  }

  static boolean finishCall(
      Dispatcher dispatcher, int reached, int callee, int expected, int depth) {
    return dispatcher.finishCall(reached, callee, expected, depth);
  }
}
