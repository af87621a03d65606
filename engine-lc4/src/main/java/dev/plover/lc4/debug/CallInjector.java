package dev.plover.lc4.debug;

import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import dev.plover.lc4.debug.expression.CallRequest;
import dev.plover.lc4.debug.expression.Evaluator;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Region;
import dev.plover.lc4.machine.CallSetup;
import dev.plover.lc4.machine.Machine;
import java.util.List;
import java.util.stream.IntStream;

/** Begins the calls that the user asks for, as changes by the host in the debugger's record. */
final class CallInjector {
  /** As far below R6 as a load can reach. Leaf functions keep words there. */
  private static final int RED_ZONE = 32;

  private CallInjector() {}

  /** Takes the calls in progress, innermost first. If this is refused, nothing has changed. */
  static void inject(
      CallRequest request,
      Machine machine,
      History history,
      List<CallSite> calls,
      Evaluator evaluator) {
    Machine ready =
        machine.pc() == MemoryMap.BOOT ? Machine.from(CallSetup.bootedFork(machine)) : machine;
    int stack = freeStack(ready, calls);
    try {
      // A trial on a fork finds whatever does not fit.
      var unused = new InjectedCall(ready.fork(), request, stack, evaluator);
    } catch (IllegalArgumentException e) {
      throw DebuggerCode.ARGUMENTS_DO_NOT_FIT.exception(
          request.text(), String.valueOf(e.getMessage()));
    }
    if (ready.instructions() != machine.instructions()) {
      machine.restore(ready.checkpoint());
    }
    history.recordHostEdits();
    history.recordCall(new InjectedCall(machine, request, stack, evaluator));
  }

  /** A trap may use R6 for anything, so the stack may have to be found from one of the calls. */
  private static int freeStack(Machine machine, List<CallSite> calls) {
    int margin = machine.pc() == MemoryMap.USER_CODE && calls.isEmpty() ? 0 : RED_ZONE;
    IntStream atCalls = calls.stream().mapToInt(CallSite::stackPointer);
    IntStream now = IntStream.of(machine.register(STACK_POINTER));
    boolean inTrap = machine.pc() >= MemoryMap.OS_CODE && !calls.isEmpty();
    return (inTrap ? atCalls : IntStream.concat(now, atCalls))
        .filter(Region.USER_DATA::contains)
        .map(pointer -> pointer - margin)
        .findFirst()
        .orElse(CallSetup.STACK_TOP);
  }
}
