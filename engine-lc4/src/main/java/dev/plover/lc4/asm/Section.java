package dev.plover.lc4.asm;

import static dev.plover.lc4.isa.MemoryMap.hex;

import dev.plover.lc4.asm.Placement.CounterMove;
import dev.plover.lc4.asm.Placement.CounterPath;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Region;
import dev.plover.lc4.program.Segment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The location counter of code or of data, and the addresses that it has handed out. */
final class Section {
  /** What {@link #allocate} returns when the words cannot go where the counter is. */
  static final int NOWHERE = -1;

  /** Consecutive addresses, which become one record. */
  private static final class Extent {
    final AsmToken first;
    final int start;
    int end;

    Extent(AsmToken first, int start) {
      this.first = first;
      this.start = start;
      this.end = start;
    }
  }

  private final AsmReporter reporter;
  private final List<Extent> runs = new ArrayList<>();
  private final NavigableMap<Integer, Extent> runsByStart = new TreeMap<>();
  private final BitSet taken = new BitSet();
  private final List<CounterMove> userMoves = new ArrayList<>();
  private int lastUserAddress;
  private Region region;
  private int counter;

  /** Set from a block's first error until the counter is moved, so that it is reported once. */
  private boolean misplaced;

  private @Nullable AsmToken firstSpilled;
  private long spilled;

  /** The counter starts at 0 even for data, where that is not a usable address. */
  Section(Region region, AsmReporter reporter) {
    this.region = region;
    this.reporter = reporter;
  }

  Region region() {
    return region;
  }

  int counter() {
    return counter;
  }

  CounterPath userPath() {
    return new CounterPath(userMoves, region.isOs() ? lastUserAddress : counter);
  }

  /** Moves to the start of a region. */
  void enter(Region newRegion) {
    finish();
    lastUserAddress = userPath().end();
    region = newRegion;
    counter = newRegion.start();
  }

  void moveTo(AsmToken number) {
    finish();
    int address = number.value();
    if (region.contains(address)) {
      if (!region.isOs()) {
        userMoves.add(new CounterMove(number.source(), counter, address));
      }
      counter = address;
      return;
    }
    misplaced = true;
    if (address < 0 || address >= MemoryMap.SIZE) {
      reporter.error(
          AsmCode.ADDRESS_OUTSIDE_REGION, number, number.quoted() + " is outside " + region);
      return;
    }
    Region actual = Region.of(address);
    String advice;
    if (actual.isOs() != region.isOs()) {
      advice = actual.isOs() ? "; put .OS before this" : "; put user code and data before any .OS";
    } else {
      advice = "; put " + (actual.isCode() ? ".CODE" : ".DATA") + " before this";
    }
    reporter.error(
        AsmCode.ADDRESS_OUTSIDE_REGION, number, hex(address) + " is outside " + region + advice);
  }

  void alignTo(int multiple) {
    counter += Math.floorMod(-counter, multiple);
  }

  /** Returns the first address of the next {@code count} words, or {@link #NOWHERE}. */
  int allocate(AsmToken statement, int count) {
    int start = counter;
    if (start < region.start()) {
      refuse(
          AsmCode.DATA_WITHOUT_ADDRESS,
          statement,
          "data has no address yet; put .DATA and an .ADDR in " + region + " first");
      return NOWHERE;
    }
    long excess = (long) start + count - region.end();
    counter = excess > 0 ? region.end() : start + count;
    if (excess > 0) {
      spilled += excess;
      firstSpilled = firstSpilled == null ? statement : firstSpilled;
      return NOWHERE;
    }
    int clash = taken.nextSetBit(start);
    if (clash >= 0 && clash < counter) {
      AsmToken owner = runsByStart.headMap(clash, true).lastEntry().getValue().first;
      refuse(
          AsmCode.ADDRESS_TAKEN,
          statement,
          hex(clash) + " is already taken by what starts at " + owner.placeFrom(statement));
      return NOWHERE;
    }
    if (misplaced) {
      return NOWHERE;
    }
    take(statement, start, counter);
    return start;
  }

  private void take(AsmToken statement, int start, int end) {
    if (runs.isEmpty() || runs.get(runs.size() - 1).end != start) {
      runs.add(new Extent(statement, start));
    }
    Extent run = runs.get(runs.size() - 1);
    if (run.end == run.start && end > start) {
      runsByStart.put(start, run);
    }
    run.end = end;
    taken.set(start, end);
  }

  private void refuse(AsmCode code, AsmToken statement, String message) {
    if (!misplaced) {
      reporter.error(code, statement, message);
    }
    misplaced = true;
  }

  /** Ends a block. Only now is it known by how much it ran out of its region. */
  void finish() {
    if (firstSpilled != null) {
      String words = spilled + (spilled == 1 ? " word" : " words");
      refuse(
          AsmCode.REGION_OVERFLOW,
          firstSpilled,
          "from here the program runs " + words + " past the end of " + region);
    }
    firstSpilled = null;
    spilled = 0;
    misplaced = false;
  }

  /** Returns the records, in source order, given the finished image of memory. */
  List<Segment> segments(char[] memory) {
    List<Segment> segments = new ArrayList<>();
    for (Extent run : runs) {
      char[] words = Arrays.copyOfRange(memory, run.start, run.end);
      segments.add(new Segment(region.isCode(), run.start & 0xFFFF, words));
    }
    return segments;
  }
}
