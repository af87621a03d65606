package dev.plover.api.lc4;

/** A rule that a program broke. The instruction that broke it changed nothing. Immutable. */
public interface Fault {
  /** The rules of the machine. */
  enum Kind {
    /** Execution reached an address that holds data, video or a device. */
    FETCH_FROM_DATA,
    /** Execution reached the operating system's code in user mode. */
    FETCH_NEEDS_PRIVILEGE,
    /** A load from a code region, which no mode may read. */
    LOAD_FROM_CODE,
    /** A load from the operating system's data, video or a device in user mode. */
    LOAD_NEEDS_PRIVILEGE,
    /** A store to a code region, which no mode may write. */
    STORE_TO_CODE,
    /** A store to the operating system's data, video or a device in user mode. */
    STORE_NEEDS_PRIVILEGE,
    /** The word is no instruction. */
    UNDEFINED_INSTRUCTION,
    /** RTI in user mode. */
    RTI_NEEDS_PRIVILEGE
  }

  /** Returns which rule was broken. */
  Kind kind();

  /** Returns the address of the instruction, or of the place that could not be fetched. */
  int pc();

  /** Returns the address that a load or store was refused, and {@link #pc()} for other kinds. */
  int address();

  /** Returns what happened and the rule against it, in one line. The wording may change. */
  String message();
}
