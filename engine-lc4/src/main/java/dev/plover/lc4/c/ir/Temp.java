package dev.plover.lc4.c.ir;

import org.jspecify.annotations.Nullable;

/** A variable that has no address. Once registers are allocated, each temp is one of them. */
public final class Temp implements Value {
  /** Its place in the latest {@link Procedure#numberTemps}, or its register. */
  public int id = -1;

  /** Where a parameter arrives, or where the temp is kept while it has no register. */
  public @Nullable StackSlot spillSlot;

  /** The value of a temp that no instruction sets, because it is made wherever it is needed. */
  public @Nullable Value constant;

  /** In SSA form, the one instruction that sets it. */
  public @Nullable Instruction definition;

  /** In SSA form, an equal value that is to be used in its place. */
  public @Nullable Value replacement;
}
