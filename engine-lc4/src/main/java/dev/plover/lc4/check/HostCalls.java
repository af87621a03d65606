package dev.plover.lc4.check;

import static dev.plover.lc4.isa.Registers.FRAME_POINTER;
import static dev.plover.lc4.isa.Registers.LINK_REGISTER;
import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import dev.plover.api.lc4.Finding;
import dev.plover.lc4.check.Blocks.Extent;
import dev.plover.lc4.isa.Region;
import dev.plover.lc4.machine.state.Cpu;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The calls that a host makes, which are held to the rules of a call from C. */
final class HostCalls {
  private HostCalls() {}

  /** Notes a call whose registers and arguments are in place; see the monitor's onHostCall. */
  static void enter(
      Cpu cpu, boolean isTrap, List<Integer> arraySizes, CheckState state, ProgramFacts facts) {
    int top = state.value(STACK_POINTER);
    int inRegisters = isTrap ? arraySizes.size() : 0;
    if (inRegisters <= STACK_POINTER && Region.USER_DATA.contains(top)) {
      state.startStack(facts.dataEndBelow(top));
      state.memory.fill(state.stackLimit, top, Shadow.NEVER_STORED);
      state.memory.own(state.stackLimit, top, ShadowMemory.NO_OWNER);
      state.stackLow = top;
    }
    for (int number = inRegisters; number < (isTrap ? STACK_POINTER : FRAME_POINTER); number++) {
      state.unsetRegister(number);
    }
    state.setShadow(LINK_REGISTER, Shadow.RETURN_ADDRESS);
    for (int i = 0; i < arraySizes.size(); i++) {
      if (arraySizes.get(i) > 0) {
        int address = isTrap ? state.value(i) : cpu.memory.get(top + i);
        int tag = addArray(state, address, arraySizes.get(i), i + 1);
        if (isTrap) {
          state.setShadow(i, tag);
        } else {
          state.memory.set(top + i, tag);
        }
      }
    }
    int flags = ShadowFrame.FROM_HOST | (isTrap ? ShadowFrame.TRAP : ShadowFrame.FROM_C);
    FrameLifetimes.push(cpu, state, facts, state.value(LINK_REGISTER), cpu.pc, flags);
  }

  private static int addArray(CheckState state, int address, int size, int position) {
    Extent array = state.blocks.add(address, size, position, CheckState.NOWHERE);
    state.memory.own(address, array.end(), array.tag());
    return array.tag();
  }

  /** Returns a finding if the call of {@code entry} that has just returned gave an unset result. */
  static @Nullable Finding unsetResult(
      int entry, boolean isTrap, CheckState state, Findings findings) {
    int shadow = isTrap ? state.shadow(0) : state.memory.get(state.value(STACK_POINTER) - 1);
    if (!Shadow.isUnset(shadow)) {
      return null;
    }
    String name = findings.places.routineAt(entry).orElse("the call");
    String use = "the result of " + name;
    Findings.Draft draft = UnsetValues.draft(findings, shadow, use);
    if (draft.isAbout(use)) {
      draft.summary(name + " returned without a result");
    }
    return draft.findingAtOrigin(entry);
  }
}
