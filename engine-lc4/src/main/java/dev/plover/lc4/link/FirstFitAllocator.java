package dev.plover.lc4.link;

import dev.plover.api.support.Interrupts;
import dev.plover.lc4.isa.Region;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Allocates the free addresses of one region by first fit, in O(gaps) for each request. */
final class FirstFitAllocator {
  /** Free addresses from {@code next} up to, but not including, {@code end}. */
  static final class Gap {
    long next;
    final int end;

    Gap(int start, int end) {
      this.next = start;
      this.end = end;
    }

    long length() {
      return end - next;
    }
  }

  private final int alignment;
  private final List<Gap> gaps = new ArrayList<>();

  /** Takes what fits nowhere, so that its overrun says how much too big the program is. */
  private final Gap overflow;

  private final long capacity;

  FirstFitAllocator(Region region, BitSet taken, int alignment) {
    this.alignment = alignment;
    long free = 0;
    for (int start = taken.nextClearBit(region.start()); start < region.end(); ) {
      int nextTaken = taken.nextSetBit(start);
      int end = nextTaken < 0 ? region.end() : Math.min(nextTaken, region.end());
      gaps.add(new Gap(start, end));
      free += end - start;
      start = taken.nextClearBit(end);
    }
    if (gaps.isEmpty()) {
      gaps.add(new Gap(region.start(), region.start()));
    }
    capacity = free;
    overflow = largestGap();
  }

  /** Returns an address for so many words. It is of no use if there is then an {@link #excess}. */
  int allocate(int words) {
    Interrupts.check();
    Gap chosen = overflow;
    for (Gap gap : gaps) {
      if (aligned(gap.next) + words <= gap.end) {
        chosen = gap;
        break;
      }
    }
    long address = aligned(chosen.next);
    chosen.next = address + words;
    return (int) address;
  }

  /** Returns how many words were free to begin with. */
  long capacity() {
    return capacity;
  }

  /** Returns how many more words it would take for everything to fit. */
  long excess() {
    return Math.max(0, -overflow.length());
  }

  Gap largestGap() {
    Gap largest = gaps.get(0);
    for (Gap gap : gaps) {
      largest = gap.length() > largest.length() ? gap : largest;
    }
    return largest;
  }

  private long aligned(long address) {
    return address + Math.floorMod(-address, alignment);
  }
}
