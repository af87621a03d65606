package dev.plover.lc4.machine.state;

import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Opcode;
import java.util.BitSet;

/**
 * What a debugger looks out for while translated code runs. The machine stops as at a breakpoint
 * before any instruction that the probe does not admit, and the debugger observes that one itself.
 *
 * <p>Translated code depends only on the {@link #kinds} and the {@link #stops}, so one translation
 * serves every watched address and every depth of calls.
 */
public final class Probe {
  public static final int LOADS = 1;
  public static final int STORES = 2;
  public static final int CALLS = 4;

  /** By address, the kinds of access that are refused. Translated code reads it directly. */
  public final byte[] watched = new byte[MemoryMap.SIZE];

  private final ShadowStack calls;
  private int kinds;
  private int minDepth;
  private BitSet stops = new BitSet();

  /** Makes a probe that admits everything, and keeps no stack up to date until it is asked to. */
  public Probe(ShadowStack calls) {
    this.calls = calls;
  }

  /** Refuses {@link #LOADS} from, or {@link #STORES} to, some addresses. */
  public void watch(BitSet addresses, int kind) {
    for (int at = addresses.nextSetBit(0); at >= 0; at = addresses.nextSetBit(at + 1)) {
      watched[at] |= (byte) kind;
      kinds |= kind;
    }
  }

  /** Keeps the stack up to date, and refuses a return that would leave fewer calls on it. */
  public void followCalls(int leastDepth) {
    kinds |= CALLS;
    minDepth = leastDepth;
  }

  /** Refuses the instructions at some addresses. The set must not change afterwards. */
  public void stopAt(BitSet addresses) {
    stops = addresses;
  }

  public BitSet stops() {
    return stops;
  }

  /** Returns the kinds of instruction that this must be asked about, as a mask. */
  public int kinds() {
    return kinds;
  }

  /** Returns the kind of an instruction, or 0 if no probe is ever asked about it. */
  public static int kindOf(Opcode opcode) {
    return switch (opcode) {
      case LDR -> LOADS;
      case STR -> STORES;
      case JSR, JSRR, TRAP, JMPR, RTI -> CALLS;
      default -> 0;
    };
  }

  public boolean admitsAccess(int address, int kind) {
    return (watched[address] & kind) == 0;
  }

  /** Notes a call that is about to be made. */
  public void onCall(int site) {
    calls.push(site);
  }

  /**
   * Returns whether a JMPR or RTI may go ahead, and if so notes it. One that ends several calls at
   * once, or starts the program afresh, is left to the debugger.
   */
  public boolean admitsJump(int target) {
    int depth = calls.depth();
    if (depth > minDepth && calls.siteAt(depth - 1) == target - 1) {
      calls.pop();
      return true;
    }
    return target != MemoryMap.USER_CODE && !calls.isReturnAddress(target);
  }
}
