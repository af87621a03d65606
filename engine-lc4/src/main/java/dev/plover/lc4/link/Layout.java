package dev.plover.lc4.link;

import static dev.plover.lc4.isa.MemoryMap.hex;

import dev.plover.api.Diagnostic;
import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.Source;
import dev.plover.api.support.Diagnostics;
import dev.plover.lc4.c.Overflow;
import dev.plover.lc4.c.Piece;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Region;
import dev.plover.lc4.program.ObjectFile;
import dev.plover.lc4.program.Segment;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds addresses for blocks, and for the heap, in the memory that the rest leaves free. */
final class Layout {
  /** The labels between which malloc.c expects its memory. */
  static final String HEAP_START = "__heap_start";

  static final String HEAP_END = "__heap_end";

  /** The name of the text that the linker writes. */
  static final String GENERATED = "(linker)";

  /** Course libraries reserve a heap under this label, and have no allocator to use it. */
  private static final String COURSE_HEAP = "USER_HEAP";

  /** What is kept from data for the stack. Whatever else is free is the stack's as well. */
  private static final int LEAST_STACK = 256;

  private final ObjectFile assembly;
  private final Diagnostics diagnostics;
  private final Space code;
  private final Space data;

  /**
   * Starts from what is placed already.
   *
   * @param assembly the program's assembly files, which place themselves
   */
  Layout(ObjectFile assembly, Map<String, ObjectFile> objects, Diagnostics diagnostics) {
    this.assembly = assembly;
    this.diagnostics = diagnostics;
    BitSet own = wordsOf(assembly);
    BitSet taken = (BitSet) own.clone();
    for (Map.Entry<String, ObjectFile> object : objects.entrySet()) {
      BitSet words = wordsOf(object.getValue());
      taken.or(words);
      words.and(own);
      if (!words.isEmpty() && words.nextSetBit(0) < MemoryMap.OS_CODE) {
        diagnostics.add(
            Diagnostic.of(
                Severity.ERROR,
                object.getKey(),
                "it has a word at "
                    + hex(words.nextSetBit(0))
                    + ", and so has the program's assembly; move one of them with .ADDR"));
      }
    }
    taken.set(MemoryMap.OS_CODE - LEAST_STACK, MemoryMap.OS_CODE);
    code = new Space(Region.USER_CODE, taken, Piece.FUNCTION_ALIGNMENT);
    data = new Space(Region.USER_DATA, taken, 1);
  }

  /** Returns the blocks' assembly with an address before each, and reports what does not fit. */
  List<Source> place(List<Block> blocks) {
    List<Source> placed = new ArrayList<>();
    for (Block block : blocks) {
      int address = (block.code() ? code : data).allocate(block.words());
      placed.add(Source.of(GENERATED, ".LOC -1\n" + moveTo(block.code(), address)));
      placed.add(block.assembly());
    }
    reportExcess(blocks, Region.USER_CODE, code);
    reportExcess(blocks, Region.USER_DATA, data);
    return placed;
  }

  /** Returns the addresses of the heap's two labels, once the blocks are placed. */
  Map<String, Integer> heap() {
    Space.Gap heap = data.largestGap();
    Integer reserved = assembly.symbols().get(COURSE_HEAP);
    if (reserved != null && Region.USER_DATA.contains(reserved)) {
      Space.Gap theirs = new Space.Gap(reserved, endOfReservation(reserved));
      heap = theirs.length() > heap.length() ? theirs : heap;
    }
    Map<String, Integer> labels = new LinkedHashMap<>();
    labels.put(HEAP_START, (int) heap.next);
    labels.put(HEAP_END, heap.end);
    return labels;
  }

  /** Returns assembly that defines labels, and leaves the counters fit for the program's own. */
  static Source define(Map<String, Integer> labels) {
    StringBuilder text = new StringBuilder(".LOC -1\n");
    for (Map.Entry<String, Integer> label : labels.entrySet()) {
      int address = label.getValue();
      text.append(moveTo(MemoryMap.isCode(address), address)).append(label.getKey()).append(":\n");
    }
    text.append(moveTo(false, MemoryMap.USER_DATA)).append(moveTo(true, MemoryMap.USER_CODE));
    return Source.of(GENERATED, text.toString());
  }

  private static String moveTo(boolean code, int address) {
    return (code ? ".CODE" : ".DATA") + "\n.ADDR " + hex(address) + "\n";
  }

  private int endOfReservation(int start) {
    int end = Math.min(wordsOf(assembly).nextClearBit(start), MemoryMap.OS_CODE - LEAST_STACK);
    for (int label : assembly.symbols().values()) {
      end = label > start ? Math.min(end, label) : end;
    }
    return end;
  }

  private void reportExcess(List<Block> blocks, Region region, Space space) {
    if (space.excess() == 0) {
      return;
    }
    List<Overflow.Item> items =
        blocks.stream()
            .filter(block -> block.code() == region.isCode())
            .map(block -> new Overflow.Item(block.name(), block.origin(), block.words()))
            .toList();
    diagnostics.add(Overflow.error(region, space.capacity(), space.excess(), items));
  }

  private static BitSet wordsOf(ObjectFile program) {
    BitSet words = new BitSet();
    for (Segment segment : program.segments()) {
      words.set(segment.address(), segment.address() + segment.length());
    }
    return words;
  }
}
