package dev.plover.api.lc4;

/**
 * What one completed instruction did. A machine reuses one object for every instruction, so it is
 * valid only during {@link StepObserver#onStep}.
 */
public interface Step {
  /** Returns the instruction's address. */
  int pc();

  /** Returns the instruction itself. */
  int word();

  /** Returns the address of the instruction that comes next. */
  int nextPc();

  /** Returns the number of the register written, or -1 if none was. */
  int register();

  /** Returns the word written to {@link #register()}, or 0 if none was. */
  int registerValue();

  /** Returns the condition code written (4 for N, 2 for Z, 1 for P), or 0 if none was. */
  int nzp();

  /** Returns whether the instruction was LDR. */
  boolean isLoad();

  /** Returns whether the instruction was STR. */
  boolean isStore();

  /** Returns the address loaded from or stored to, or 0 for any other instruction. */
  int address();

  /** Returns the word loaded or stored, or 0 for any other instruction. */
  int data();

  /** Ends the run after this instruction, with {@link Stop.Reason#REQUESTED}. */
  void requestStop();
}
