package dev.plover.lc4.isa;

/** The registers that calls give a meaning. */
public final class Registers {
  public static final int FRAME_POINTER = 5;
  public static final int STACK_POINTER = 6;

  /** Where a call or trap leaves its return address. */
  public static final int LINK_REGISTER = 7;

  private Registers() {}
}
