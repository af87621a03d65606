package dev.plover.lc4.c.ir;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The blocks from which a header can be reached again. */
public final class CfgLoop {
  public final BasicBlock header;

  /** In the procedure's order, so the header is first. */
  public final List<BasicBlock> blocks = new ArrayList<>();

  final BitSet members = new BitSet();
  boolean natural = true;

  CfgLoop(BasicBlock header) {
    this.header = header;
  }

  public boolean contains(BasicBlock block) {
    return members.get(block.index);
  }

  /** Returns whether the header is the only way in, which a goto can make false. */
  public boolean isNatural() {
    return natural;
  }
}
