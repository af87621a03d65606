package dev.plover.api.lc4;

import dev.plover.api.InvalidInputException;
import java.util.List;

/**
 * Runs a machine forwards and backwards, and tells where it is. It belongs to the machine's thread.
 *
 * <p>A <i>place</i> is an address ({@code x0010}, {@code 0x10} or {@code 16}), a label in any
 * letter case, a C function, or {@code file:line}. An <i>expression</i> is made of numbers, labels,
 * {@code R0} to {@code R7}, {@code PC}, {@code PSR}, {@code [address]} for a word of memory,
 * parentheses, and C's operators {@code ! - + & | < <= > >= == != && ||}. Values are signed 16-bit
 * words, and {@code &} and {@code |} bind more tightly than comparisons. A number that does not fit
 * in a word is refused, and so is one such as {@code xa} that is also a name.
 *
 * <p>The debugger records what it runs, in bounded memory. After going back, running forwards
 * replays the record, with the same keys, clock readings and changes by the host, and without
 * printing console text again. Changing the machine while in the past discards the recorded future.
 * Running or resetting the machine other than through the debugger starts a new record. The record
 * reaches back over at most 128 points at which the host changed the machine. {@link
 * Lc4Machine#type} is such a change, so keys that come one by one are better given through an
 * {@link Lc4Keyboard}.
 *
 * <p>The record and a motion survive whatever the host's console, keyboard or clock throws. What
 * replays the record (a backward motion, a backtrace or a profile) throws {@link
 * java.util.concurrent.CancellationException} soon after the thread is interrupted, and leaves the
 * flag set.
 *
 * <p>Methods that take an address throw {@link IllegalArgumentException} for one outside 0 to
 * xFFFF.
 */
public interface Lc4Debugger {
  /** A run towards some goal, which the host drives a budget at a time. */
  interface Motion {
    /**
     * Goes on until the goal or something else is reached, or the budget of instructions is spent.
     * A backward motion spends its budget on replay, and moves the machine only when it ends. To
     * abandon a motion, stop calling this.
     *
     * @throws IllegalArgumentException if the budget is negative
     * @throws IllegalStateException if the motion has ended, another was begun since, or it runs
     *     backwards and the machine was changed since it began
     */
    Pause run(long budget);
  }

  /** Returns the machine, which the host may read and change between runs. */
  Lc4Machine machine();

  /**
   * Makes runs stop at a place, and drops any condition that was set there. A line without code
   * stands for the next line that has some.
   *
   * @return the addresses, ascending; a line has one for each stretch of its code
   * @throws InvalidInputException if there is no such place
   */
  List<Integer> addBreakpoint(String place);

  /**
   * Makes runs stop at a place whenever an expression is not zero there.
   *
   * @return the addresses, as for {@link #addBreakpoint(String)}
   * @throws InvalidInputException if there is no such place, or the expression is malformed
   */
  List<Integer> addBreakpoint(String place, String condition);

  /**
   * Removes the breakpoints at a place, if there are any.
   *
   * @return the addresses, as for {@link #addBreakpoint(String)}
   * @throws InvalidInputException if there is no such place
   */
  List<Integer> removeBreakpoint(String place);

  /**
   * Makes runs stop after a store to any address from {@code first} to {@code last}, and after a
   * load too if asked.
   *
   * @throws IllegalArgumentException if {@code last} is below {@code first}
   */
  void addWatchpoint(int first, int last, boolean loadsToo);

  /**
   * Stops watching the addresses from {@code first} to {@code last}.
   *
   * @throws IllegalArgumentException if {@code last} is below {@code first}
   */
  void removeWatchpoint(int first, int last);

  /**
   * Returns the value of an expression now, from 0 to xFFFF.
   *
   * @throws InvalidInputException if the expression is malformed
   */
  int evaluate(String expression);

  /** Begins to run until something stops the machine. */
  Motion resume();

  /** Begins to run one instruction. */
  Motion step();

  /**
   * Begins to run one instruction and, if it is a call or a trap, on until that call has returned.
   */
  Motion next();

  /**
   * Begins to run to another source line, which may be in a function that this one calls. The
   * bundled library is passed through. At a halt this ends at once, with {@link
   * Pause.Reason#HALTED}.
   *
   * @throws IllegalStateException if nothing loaded has line records
   */
  Motion stepLine();

  /**
   * Begins to run to another source line of this function or its caller.
   *
   * @throws IllegalStateException if nothing loaded has line records
   */
  Motion nextLine();

  /**
   * Begins to run until the present function or trap has returned.
   *
   * @throws IllegalStateException if the {@link #backtrace} shows no caller
   */
  Motion finish();

  /**
   * Begins to undo a number of instructions.
   *
   * @throws IllegalArgumentException if the number is negative
   */
  Motion back(long instructions);

  /** Begins to run backwards to the last breakpoint, or to just before the last watched access. */
  Motion reverse();

  /** Begins to run backwards to just before the last store to an address, past any breakpoint. */
  Motion reverseToWrite(int address);

  /**
   * Returns the next instruction's location, then that of each call or trap still in progress,
   * innermost first. Calls made in the last few million recorded instructions are known exactly.
   * Older ones are worked out from the code and the stack, and the list ends where that fails.
   */
  List<Location> backtrace();

  /**
   * Returns what to tell the author of a program that has just stopped with a fault: the rule, the
   * label and source line, the instruction and the calls, on several lines. The wording may change.
   * The debugger need not have run the machine, but knows more if it did.
   */
  String explain(Fault fault);

  /**
   * Returns the profile of the record up to the next instruction. It is made by replay, so runs pay
   * nothing for it, and this takes about as long as interpreting them.
   */
  Profile profile();

  /**
   * Returns a frame for each location of the {@link #backtrace}, innermost first.
   *
   * @since 0.2.0
   */
  default List<StackFrame> frames() {
    throw new UnsupportedOperationException();
  }

  /**
   * Returns the variables that the program's own C files define outside functions.
   *
   * @since 0.2.0
   */
  default List<Variable> globals() {
    throw new UnsupportedOperationException();
  }

  /**
   * Makes runs stop at a place, beside any breakpoint that is already there.
   *
   * @throws InvalidInputException if there is no such place
   * @since 0.2.0
   */
  default Breakpoint breakAt(String place) {
    throw new UnsupportedOperationException();
  }

  /**
   * Makes runs stop at a place whenever a C expression is not zero there, or has no value.
   *
   * @throws InvalidInputException if there is no such place, or the expression is malformed or
   *     names a variable that cannot be read there
   * @since 0.2.0
   */
  default Breakpoint breakAt(String place, String when) {
    throw new UnsupportedOperationException();
  }

  /**
   * Makes runs stop after a store to any part of a variable, and after a load too if asked. A local
   * variable is watched until its function returns; see {@link Pause.Reason#OUT_OF_SCOPE}.
   *
   * @throws InvalidInputException if the variable has no fixed place in memory
   * @throws IllegalArgumentException if the variable is not from this debugger
   * @since 0.2.0
   */
  default Breakpoint watch(Variable variable, boolean loadsToo) {
    throw new UnsupportedOperationException();
  }

  /**
   * Returns every breakpoint and watchpoint, however it was set, oldest first.
   *
   * @since 0.2.0
   */
  default List<Breakpoint> breakpoints() {
    throw new UnsupportedOperationException();
  }

  /**
   * Removes a breakpoint or watchpoint, if it is still set.
   *
   * @since 0.2.0
   */
  default void remove(Breakpoint breakpoint) {
    throw new UnsupportedOperationException();
  }

  /**
   * Sets a breakpoint again, with the same number, at wherever its place now is. This carries it
   * over to a program that has been rebuilt and loaded afresh.
   *
   * @throws InvalidInputException if its place or condition no longer has a meaning
   * @throws IllegalArgumentException if the breakpoint is not from this debugger
   * @since 0.2.0
   */
  default Breakpoint reinstate(Breakpoint breakpoint) {
    throw new UnsupportedOperationException();
  }

  /**
   * Returns the addresses at which a breakpoint on a place would be set.
   *
   * @throws InvalidInputException if there is no such place
   * @since 0.2.0
   */
  default List<Integer> addressesOf(String place) {
    throw new UnsupportedOperationException();
  }

  /**
   * Returns what is known of an address, in code or in data.
   *
   * @since 0.2.0
   */
  default Location locate(int address) {
    throw new UnsupportedOperationException();
  }

  /**
   * Returns the word at an address as an instruction, such as {@code BRp LOOP}.
   *
   * @since 0.2.0
   */
  default String disassemble(int address) {
    throw new UnsupportedOperationException();
  }

  /**
   * Returns the files that line records name, sorted, without the bundled library's.
   *
   * @since 0.2.0
   */
  default List<String> sourceFiles() {
    throw new UnsupportedOperationException();
  }

  /**
   * Begins to run backwards to where the present source line began or, from there, the one before.
   *
   * @throws IllegalStateException if nothing loaded has line records
   * @since 0.2.0
   */
  default Motion backLine() {
    throw new UnsupportedOperationException();
  }

  /**
   * Begins a call such as {@code f(1, "abc", {2, 3})}, {@code TRAP_PUTS("abc")} or {@code TRAP
   * x05(1)}, made as a {@link Caller} would make it, but on this machine. Arguments are C
   * expressions in the innermost frame, strings or arrays.
   *
   * <p>Whichever motion reaches the return ends there, with the {@link Pause#results results}. The
   * registers and the PC are then as they were before the call, and memory is as the call left it.
   *
   * @throws InvalidInputException if the call is malformed, or does not suit the function
   * @since 0.2.0
   */
  default Motion call(String call) {
    throw new UnsupportedOperationException();
  }

  /**
   * Puts the machine back as it was before its first instruction, with the keys that were waiting
   * then, and begins a new record. Breakpoints stay, and so do watchpoints on all but local
   * variables. A machine that had already run goes back to where this debugger first used it.
   *
   * @since 0.2.0
   */
  default void restart() {
    throw new UnsupportedOperationException();
  }
}
