package dev.plover.lc4.debug;

import static dev.plover.lc4.debug.AbstractState.UNKNOWN;
import static dev.plover.lc4.isa.Registers.FRAME_POINTER;
import static dev.plover.lc4.isa.Registers.LINK_REGISTER;
import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.lc4.isa.Field;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.CallSetup;
import dev.plover.lc4.machine.state.ShadowStack;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the calls in progress from a machine's state alone, by abstract interpretation: it searches
 * depth first from the PC to a return and sees where that would go, visiting each instruction at
 * most once per frame. It therefore needs no convention about frames; only a function that never
 * returns is taken to have lcc's.
 */
final class Unwinder {
  /** Bounds the work on code that was written to confuse. */
  private static final int MAX_INSTRUCTIONS = 2_000_000;

  private final Lc4Machine machine;
  private final FunctionTable functions;
  private int instructionsLeft = MAX_INSTRUCTIONS;

  private Unwinder(Lc4Machine machine, FunctionTable functions) {
    this.machine = machine;
    this.functions = functions;
  }

  /** Returns the calls in progress, innermost first. */
  static List<CallSite> calls(Lc4Machine machine, FunctionTable functions) {
    Unwinder unwinder = new Unwinder(machine, functions);
    List<CallSite> sites = new ArrayList<>();
    AbstractState frame = unwinder.caller(AbstractState.of(machine));
    while (frame != null && sites.size() < ShadowStack.MAX_DEPTH) {
      sites.add(
          new CallSite(
              frame.pc() - 1, frame.register(FRAME_POINTER), frame.register(STACK_POINTER), 0));
      AbstractState outer = unwinder.caller(frame.inCaller());
      // A function that lost its return address returns to itself forever.
      frame = outer != null && outer.isSameFrameAs(frame) ? null : outer;
    }
    return sites;
  }

  /** Returns the state just after a function has returned, if that can be found. */
  private @Nullable AbstractState caller(AbstractState frame) {
    if (frame.pc() == CallSetup.RETURN_ADDRESS) {
      return null;
    }
    AbstractState returned = followToReturn(frame.copy());
    if (returned != null) {
      return returned;
    }
    AbstractState guess = frame.copy();
    guess.leaveLccFrame();
    int link = frame.register(LINK_REGISTER);
    if (guess.pc() != link && couldReturnTo(frame.pc(), link)) {
      return frame.withUnknownRegistersAt(link);
    }
    return couldReturnTo(frame.pc(), guess.pc()) ? guess : null;
  }

  private @Nullable AbstractState followToReturn(AbstractState start) {
    BitSet visited = new BitSet();
    Deque<AbstractState> paths = new ArrayDeque<>(List.of(start));
    while (!paths.isEmpty() && instructionsLeft-- > 0) {
      AbstractState path = paths.pop();
      int pc = path.pc();
      if (pc == UNKNOWN || !MemoryMap.isCode(pc) || visited.get(pc)) {
        continue;
      }
      visited.set(pc);
      int word = machine.memory(pc);
      Opcode opcode = Opcode.of(word);
      if (opcode == Opcode.JMPR || opcode == Opcode.RTI) {
        int register = opcode == Opcode.RTI ? LINK_REGISTER : Field.RS.of(word);
        path.jumpTo(path.register(register));
        if (followsCall(path.pc())) {
          return path;
        }
        if (opcode == Opcode.JMPR && isJump(pc + 1)) {
          // A switch: every entry of the table that follows leads to the same return.
          path.jumpTo(pc + 1);
        } else if (register == LINK_REGISTER) {
          continue;
        }
      } else if (isJump(pc)) {
        path.jumpTo(opcode.target(pc, word));
      } else if (opcode.isBranch()) {
        AbstractState taken = path.copy();
        taken.jumpTo(opcode.target(pc, word));
        paths.push(taken);
        path.jumpTo(pc + 1);
      } else if (opcode == Opcode.UNDEFINED || fallsIntoAnotherFunction(opcode, pc)) {
        continue;
      } else {
        path.execute(opcode, word);
      }
      paths.push(path);
    }
    return null;
  }

  private boolean fallsIntoAnotherFunction(Opcode opcode, int pc) {
    return (opcode == Opcode.NOP || opcode.isCall())
        && functions.entryOf(pc + 1) != functions.entryOf(pc);
  }

  private boolean isJump(int address) {
    Opcode opcode = Opcode.of(machine.memory(address));
    return opcode == Opcode.JMP || opcode == Opcode.BRNZP;
  }

  private boolean followsCall(int address) {
    return address == CallSetup.RETURN_ADDRESS
        || (address > 0
            && MemoryMap.isCode(address - 1)
            && Opcode.of(machine.memory(address - 1)).isCall());
  }

  /** Returns whether the call before an address could have led to the code at {@code pc}. */
  private boolean couldReturnTo(int pc, int address) {
    if (!followsCall(address) || address == CallSetup.RETURN_ADDRESS) {
      return address == CallSetup.RETURN_ADDRESS;
    }
    int word = machine.memory(address - 1);
    int target = Opcode.of(word).target(address - 1, word);
    return target < 0
        ? functions.entryOf(address - 1) != functions.entryOf(pc)
        : functions.entryOf(target) == functions.entryOf(pc);
  }
}
