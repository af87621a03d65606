package dev.plover.lc4.c.allocate;

import dev.plover.lc4.c.ir.CallingConvention;
import dev.plover.lc4.c.ir.Temp;
import org.jspecify.annotations.Nullable;

/** Which temp each register holds at some point. A live temp that none holds is in memory. */
final class RegisterAssignment {
  static final int NONE = -1;

  private final @Nullable Temp[] holders = new Temp[CallingConvention.COUNT];
  private int occupied;
  private int clean;

  RegisterAssignment copy() {
    RegisterAssignment copy = new RegisterAssignment();
    System.arraycopy(holders, 0, copy.holders, 0, holders.length);
    copy.occupied = occupied;
    copy.clean = clean;
    return copy;
  }

  @Nullable Temp holder(int register) {
    return holders[register];
  }

  /** Returns the register that holds a temp, or {@link #NONE}. */
  int find(Temp temp) {
    for (int register = 0; register < holders.length; register++) {
      if (holders[register] == temp) {
        return register;
      }
    }
    return NONE;
  }

  int occupied() {
    return occupied;
  }

  /** Returns whether a register's value could be had again without storing it first. */
  boolean isClean(int register) {
    return CallingConvention.has(clean, register);
  }

  void put(int register, Temp temp, boolean isClean) {
    holders[register] = temp;
    occupied |= 1 << register;
    clean = isClean ? clean | 1 << register : clean & ~(1 << register);
  }

  void release(int register) {
    holders[register] = null;
    occupied &= ~(1 << register);
  }
}
