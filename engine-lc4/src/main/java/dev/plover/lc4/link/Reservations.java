package dev.plover.lc4.link;

import dev.plover.api.Source;
import dev.plover.lc4.asm.Placement.CounterMove;
import dev.plover.lc4.asm.Placement.CounterPath;
import dev.plover.lc4.isa.Region;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The words of one region that assembly keeps for itself without writing them.
 *
 * <p>PennSim's {@code as} puts compiled code and data wherever the library leaves each counter, so
 * a library can keep any word by leaving the counter above it. Starting there too is all that a
 * program which fits under {@code as} needs. For the rest, and for the heap, the words that look
 * deliberately kept are told from those that merely lie below.
 *
 * @param kept the words that an {@code .ADDR} skips or a label names
 * @param start where compiled text would begin under {@code as}
 */
record Reservations(BitSet kept, int start) {
  /**
   * A file's first {@code .ADDR} is usually just where it wants to be, and says nothing of the
   * memory below. One that moves on by less than this is taken to skip words on purpose.
   */
  private static final int SHORT_SKIP = 256;

  /**
   * Finds what is reserved.
   *
   * @param startUp the program's own start-up code, if it has any
   */
  static Reservations of(
      Region region, CounterPath path, BitSet written, BitSet labels, @Nullable Source startUp) {
    BitSet kept = skipped(path.moves());
    int end = path.end();
    CounterMove last = path.moves().isEmpty() ? null : path.moves().get(path.moves().size() - 1);
    boolean endsWithMove = last != null && last.to() == end;
    // Such a file would follow the compiled one under as, or the two would share their words.
    boolean endsWithBuffer =
        !region.isCode()
            && last != null
            && endsWithMove
            && !last.source().equals(startUp)
            && labels.get(end)
            && end > region.start()
            && !kept.get(end - 1)
            && !written.get(end - 1);
    keepLabeled(region, written, labels, kept);
    kept.andNot(written);
    if (endsWithBuffer) {
      return new Reservations(kept, region.start());
    }
    // What the counter is left on is offered to compiled text, up to the next word with a purpose.
    int limit = Math.min(next(written, end, region), next(labels, end + 1, region));
    for (CounterMove move : path.moves()) {
      limit = move.to() > end ? Math.min(limit, move.to()) : limit;
    }
    kept.clear(end, limit);
    if (region.isCode() && labels.get(end)) {
      kept.set(end);
    }
    // Without start-up code of its own, a program was not written for as.
    return new Reservations(kept, startUp != null || endsWithMove ? end : region.start());
  }

  /**
   * Returns these with what an object file reserves. It has no counters to go by, so a label after
   * its last word is taken to mark the end.
   */
  Reservations plus(Region region, BitSet written, BitSet labels) {
    BitSet more = new BitSet();
    int afterLastWord = written.previousSetBit(region.end() - 1) + 1;
    keepLabeled(region, written, labels.get(0, afterLastWord), more);
    more.or(kept);
    return new Reservations(more, start);
  }

  private static BitSet skipped(List<CounterMove> moves) {
    BitSet skipped = new BitSet();
    Source previous = null;
    for (CounterMove move : moves) {
      int distance = move.to() - move.from();
      if (distance > 0 && (distance < SHORT_SKIP || move.source().equals(previous))) {
        skipped.set(move.from(), move.to());
      }
      previous = move.source();
    }
    return skipped;
  }

  /** A label on no data names a buffer of unknown length. One on no code is a place to stop at. */
  private static void keepLabeled(Region region, BitSet written, BitSet labels, BitSet kept) {
    for (int label = next(labels, region.start(), region);
        label < region.end();
        label = next(labels, label + 1, region)) {
      kept.set(label, region.isCode() ? label + 1 : next(written, label, region));
    }
  }

  private static int next(BitSet words, int from, Region region) {
    int found = words.nextSetBit(from);
    return found < 0 ? region.end() : Math.min(found, region.end());
  }
}
