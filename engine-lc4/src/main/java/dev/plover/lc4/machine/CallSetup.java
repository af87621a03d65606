package dev.plover.lc4.machine;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.plover.lc4.isa.MemoryMap.hex;
import static dev.plover.lc4.isa.Registers.FRAME_POINTER;
import static dev.plover.lc4.isa.Registers.LINK_REGISTER;
import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import com.google.common.collect.Lists;
import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.isa.MemoryMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Does to a machine what the code that calls a function or a trap would. */
public final class CallSetup {
  /**
   * Where a call returns to. It is a data address, so no code is there, and far from either end of
   * the region, so that a stray jump is unlikely to pass for a return.
   */
  public static final int RETURN_ADDRESS = 0x5A5A;

  /** Where the stack starts if the program has not made one. */
  public static final int STACK_TOP = MemoryMap.OS_CODE - 1;

  /** The bit of the PSR that is set in OS mode. */
  public static final int OS_MODE = 0x8000;

  /** The condition code that writing a user address to R7 leaves. */
  private static final int POSITIVE = 1;

  /** Enough for an operating system that clears the screen as it starts. */
  private static final long MAX_BOOT_STEPS = 1_000_000;

  private final Lc4Machine machine;
  private final Map<Integer, Integer> arraySizes = new HashMap<>();
  private int stack;
  private int entry;
  private boolean isTrap;

  /** Prepares a call that may use the words below {@code stack}. */
  public CallSetup(Lc4Machine machine, int stack) {
    this.machine = machine;
    this.stack = stack;
  }

  /**
   * Returns a fork without breakpoints, which has run as far as x0000 if the machine had yet to
   * boot. If the operating system fails to start, the fork has not run: its traps may still work.
   */
  public static Lc4Machine bootedFork(Lc4Machine machine) {
    Lc4Machine fresh = machine.fork();
    fresh.breakpoints().forEach(fresh::removeBreakpoint);
    if (fresh.pc() != MemoryMap.BOOT) {
      return fresh;
    }
    Lc4Machine booted = fresh.fork();
    booted.addBreakpoint(MemoryMap.USER_CODE);
    Stop stop = booted.run(MAX_BOOT_STEPS);
    booted.removeBreakpoint(MemoryMap.USER_CODE);
    return stop.reason() == Stop.Reason.BREAKPOINT ? booted : fresh;
  }

  /** Returns the address of the last word pushed. */
  public int stack() {
    return stack;
  }

  /** Puts an array or a string on the stack, and returns its address. */
  public int pushArray(List<Integer> words) {
    int address = push(words);
    arraySizes.merge(address, words.size(), Math::max);
    return address;
  }

  /** Puts words on the stack, the first lowest, and returns their address. */
  private int push(List<Integer> words) {
    checkArgument(
        words.size() <= stack - MemoryMap.USER_DATA,
        "the stack has no room for %s words below %s",
        words.size(),
        hex(stack));
    stack -= words.size();
    for (int i = 0; i < words.size(); i++) {
      machine.setMemory(stack + i, words.get(i));
    }
    return stack;
  }

  /** Enters a function by lcc's convention. Its result will be just below {@link #stack}. */
  public void enterFunction(int entry, List<Integer> arguments) {
    machine.setRegister(FRAME_POINTER, stack);
    machine.setRegister(STACK_POINTER, push(arguments));
    enter(entry, arguments, /* isTrap= */ false);
  }

  /** Enters a trap with its arguments in R0 upwards. */
  public void enterTrap(int entry, List<Integer> arguments) {
    checkArgument(
        arguments.size() <= LINK_REGISTER,
        "a trap takes at most 7 arguments, in R0 to R6, but got %s",
        arguments.size());
    machine.setRegister(STACK_POINTER, stack);
    for (int i = 0; i < arguments.size(); i++) {
      machine.setRegister(i, arguments.get(i));
    }
    enter(entry, arguments, /* isTrap= */ true);
  }

  /**
   * Returns a finding if the machine is checked and the call gave no result. Ask just after the
   * call has returned, before changing the machine.
   */
  public Optional<Finding> unsetResult() {
    return machine instanceof Machine own ? own.unsetResult(entry, isTrap) : Optional.empty();
  }

  private void enter(int entry, List<Integer> arguments, boolean isTrap) {
    this.entry = entry;
    this.isTrap = isTrap;
    machine.setRegister(LINK_REGISTER, RETURN_ADDRESS);
    machine.setPsr(isTrap ? OS_MODE | POSITIVE : POSITIVE);
    machine.setPc(entry);
    if (machine instanceof Machine own) {
      own.onHostCall(isTrap, Lists.transform(arguments, word -> arraySizes.getOrDefault(word, 0)));
    }
  }
}
