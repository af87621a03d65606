package dev.plover.lc4.machine.state;

import dev.plover.lc4.isa.MemoryMap;

/**
 * The addresses of the calls in progress. A return is any indirect jump to the word after one of
 * them, so it does not matter where a program keeps its return addresses. Each operation takes
 * amortized constant time.
 */
public final class ShadowStack {
  /** No real stack is this deep, but a program that uses JSR as a jump never returns. */
  public static final int MAX_DEPTH = 1 << 16;

  private final char[] sites = new char[MAX_DEPTH];

  /** For each address, the number of calls in progress that were made from it. */
  private final int[] openAt = new int[MemoryMap.SIZE];

  private int depth;

  public int depth() {
    return depth;
  }

  /** Returns the address of a call, counting from 0 for the outermost. */
  public int siteAt(int level) {
    return sites[level];
  }

  public void push(int site) {
    if (depth == MAX_DEPTH) {
      pop();
    }
    sites[depth++] = (char) site;
    openAt[(char) site]++;
  }

  /** Ends the innermost call, and returns its address. */
  public int pop() {
    int site = sites[--depth];
    openAt[site]--;
    return site;
  }

  /** Returns whether a jump to an address would end some call. */
  public boolean isReturnAddress(int address) {
    return openAt[(char) (address - 1)] > 0;
  }

  /** Ends the innermost call that returns to an address, and all that it has made. */
  public void returnTo(int address) {
    int site;
    do {
      site = pop();
    } while (site != (char) (address - 1));
  }

  public void clear() {
    while (depth > 0) {
      pop();
    }
  }
}
