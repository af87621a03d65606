package dev.plover.lc4.exit;

import static dev.plover.lc4.isa.Registers.LINK_REGISTER;
import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import dev.plover.api.lc4.ExitMonitor;
import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Location;
import dev.plover.api.lc4.Pause;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.isa.Region;
import dev.plover.lc4.runtime.BundledOs;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Stops once at each of four places: the entry of {@code main}, its return address, {@code _Exit}
 * and the bundled halt. The state at the halt would not do, since a course's start-up code drops
 * the result of {@code main} and its operating system changes registers.
 */
public final class BreakpointExitMonitor implements ExitMonitor {
  private static final int NOWHERE = -1;

  /** What the library's abort passes to _Exit. */
  private static final int ABORT_STATUS = 134;

  private final Lc4Debugger debugger;
  private final Lc4Machine machine;
  private final Set<Integer> ownBreakpoints = new HashSet<>();
  private final int exit;
  private final int halt;
  private int main;
  private int afterMain = NOWHERE;
  private @Nullable Integer status;
  private @Nullable String aborted;
  private @Nullable String missingTrap;

  public BreakpointExitMonitor(Lc4Debugger debugger) {
    this.debugger = debugger;
    this.machine = debugger.machine();
    Map<String, Integer> symbols = machine.symbols();
    main = stopAt(symbols.getOrDefault("MAIN", NOWHERE));
    exit = stopAt(symbols.getOrDefault("_EXIT", NOWHERE));
    halt = stopAt(BundledOs.isTrapTable(machine::memory) ? BundledOs.HALT : NOWHERE);
  }

  private int stopAt(int address) {
    if (address != NOWHERE && !machine.breakpoints().contains(address)) {
      machine.addBreakpoint(address);
      ownBreakpoints.add(address);
    }
    return address;
  }

  @Override
  public boolean consume(Pause pause) {
    return consume(
        pause.reason() == Pause.Reason.BREAKPOINT, pause.reason() == Pause.Reason.HALTED);
  }

  /** Does the same for a caller that runs the machine itself, so that no record is kept. */
  public boolean consume(Stop stop) {
    return consume(stop.reason() == Stop.Reason.BREAKPOINT, stop.reason() == Stop.Reason.HALTED);
  }

  private boolean consume(boolean atBreakpoint, boolean halted) {
    if (!atBreakpoint && !halted) {
      return false;
    }
    int pc = machine.pc();
    if (pc == main) {
      enterMain();
    } else if (pc == afterMain) {
      status = stackWord(-1);
    } else if (pc == exit) {
      enterExit();
    } else if (pc == halt && atBreakpoint) {
      enterHalt();
    }
    if (!ownBreakpoints.remove(pc)) {
      return false;
    }
    machine.removeBreakpoint(pc);
    return atBreakpoint;
  }

  private void enterMain() {
    main = NOWHERE;
    // In hand-written assembly, MAIN is often just a place to jump to.
    Opcode call = Opcode.of(callingInstruction());
    if ((call != Opcode.JSR && call != Opcode.JSRR)
        || !Region.USER_DATA.contains(machine.register(STACK_POINTER) - 1)) {
      return;
    }
    status = 0;
    afterMain = machine.register(LINK_REGISTER);
    // The machine halts at the END of user_start.asm, unless that has a breakpoint.
    if (afterMain != machine.symbols().getOrDefault("END", NOWHERE)
        || machine.memory(afterMain) != 0) {
      stopAt(afterMain);
    }
  }

  private void enterExit() {
    // Assembly may have a label of this name for a purpose of its own.
    if (!Region.USER_DATA.contains(machine.register(STACK_POINTER))) {
      return;
    }
    status = stackWord(0);
    if (status == ABORT_STATUS) {
      aborted = ExitReports.abort(debugger.backtrace()).orElse(null);
    }
  }

  private void enterHalt() {
    int word = callingInstruction();
    int trap = word & 0xFF;
    if (Opcode.of(word) == Opcode.TRAP && !BundledOs.hasTrap(trap)) {
      Location site = debugger.locate(machine.register(LINK_REGISTER) - 1);
      List<Location> callers =
          debugger.backtrace().stream()
              .skip(1)
              .filter(call -> call.address() != site.address())
              .toList();
      missingTrap = ExitReports.missingTrap(trap, site, callers);
    }
  }

  private int callingInstruction() {
    return machine.memory((machine.register(LINK_REGISTER) - 1) & 0xFFFF);
  }

  private int stackWord(int offset) {
    return (short) machine.memory((machine.register(STACK_POINTER) + offset) & 0xFFFF);
  }

  @Override
  public int status() {
    return status == null ? (short) machine.register(0) : status;
  }

  @Override
  public Optional<String> aborted() {
    return Optional.ofNullable(aborted);
  }

  @Override
  public Optional<String> missingTrap() {
    return Optional.ofNullable(missingTrap);
  }
}
