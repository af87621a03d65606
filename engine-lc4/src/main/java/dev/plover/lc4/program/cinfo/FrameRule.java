package dev.plover.lc4.program.cinfo;

import org.jspecify.annotations.Nullable;

/**
 * How to find a function's frame and its caller, just before some instruction runs. It is a row of
 * what DWARF calls call-frame information.
 *
 * @param register R5 or R6, from which the base is found
 * @param offset what to add to that register
 * @param returnAddress null where the function will never return, and has not kept it
 * @param callerR5 likewise
 */
public record FrameRule(
    int register,
    int offset,
    @Nullable ValueLocation returnAddress,
    @Nullable ValueLocation callerR5) {
  /**
   * Returns the frame's base, given R5 and R6. It is R6 as it was at the call, and so the address
   * of the first argument. In lcc's frame it is R5+3.
   */
  public int base(int r5, int r6) {
    return ((register == 5 ? r5 : r6) + offset) & 0xFFFF;
  }
}
