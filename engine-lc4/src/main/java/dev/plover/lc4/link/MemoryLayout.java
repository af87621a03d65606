package dev.plover.lc4.link;

import static dev.plover.lc4.isa.MemoryMap.hex;

import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.Source;
import dev.plover.api.support.Diagnostics;
import dev.plover.lc4.c.Overflow;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Region;
import dev.plover.lc4.program.ObjectFile;
import dev.plover.lc4.program.Segment;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds addresses for sections, and for the heap, in the memory that the rest leaves free. */
final class MemoryLayout {
  /** The labels between which malloc.c expects its memory. */
  static final String HEAP_START = "__heap_start";

  static final String HEAP_END = "__heap_end";

  /** The name of the text that the linker writes. */
  static final String GENERATED = "(linker)";

  /** Course libraries reserve a heap under this label, and have no allocator to use it. */
  private static final String COURSE_HEAP = "USER_HEAP";

  /** The words below x8000 that data may never take, so that there is always some stack. */
  private static final int MIN_STACK_WORDS = 256;

  private final ObjectFile assembly;
  private final Diagnostics diagnostics;
  private final FirstFitAllocator code;
  private final FirstFitAllocator data;

  /**
   * Starts from what is placed already.
   *
   * @param assembly the program's assembly files, which place themselves
   */
  MemoryLayout(ObjectFile assembly, Map<String, ObjectFile> objects, Diagnostics diagnostics) {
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
            LinkCode.OBJECT_FILE_OVERLAPS.diagnostic(
                Severity.ERROR,
                object.getKey(),
                "it has a word at "
                    + hex(words.nextSetBit(0))
                    + ", and so has the program's assembly; move one of them with .ADDR"));
      }
    }
    taken.set(MemoryMap.OS_CODE - MIN_STACK_WORDS, MemoryMap.OS_CODE);
    code = new FirstFitAllocator(Region.USER_CODE, taken, MemoryMap.FUNCTION_ALIGNMENT);
    data = new FirstFitAllocator(Region.USER_DATA, taken, 1);
  }

  /** Returns the sections' assembly with an address before each, and reports what does not fit. */
  List<Source> place(List<InputSection> sections) {
    List<Source> placed = new ArrayList<>();
    for (InputSection section : sections) {
      int address = (section.code() ? code : data).allocate(section.words());
      placed.add(Source.of(GENERATED, ".LOC -1\n" + moveTo(section.code(), address)));
      placed.add(section.assembly());
    }
    reportExcess(sections, Region.USER_CODE, code);
    reportExcess(sections, Region.USER_DATA, data);
    return placed;
  }

  /** Returns the addresses of the heap's two labels, once the sections are placed. */
  Map<String, Integer> heap() {
    FirstFitAllocator.Gap heap = data.largestGap();
    Integer reserved = assembly.symbols().get(COURSE_HEAP);
    if (reserved != null && Region.USER_DATA.contains(reserved)) {
      FirstFitAllocator.Gap theirs =
          new FirstFitAllocator.Gap(reserved, endOfReservation(reserved));
      heap = theirs.length() > heap.length() ? theirs : heap;
    }
    Map<String, Integer> labels = new LinkedHashMap<>();
    labels.put(HEAP_START, (int) heap.next);
    labels.put(HEAP_END, heap.end);
    return labels;
  }

  /** Returns assembly that defines labels, and then sets both counters to their regions' starts. */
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
    int end = Math.min(wordsOf(assembly).nextClearBit(start), MemoryMap.OS_CODE - MIN_STACK_WORDS);
    for (int label : assembly.symbols().values()) {
      end = label > start ? Math.min(end, label) : end;
    }
    return end;
  }

  private void reportExcess(List<InputSection> sections, Region region, FirstFitAllocator space) {
    if (space.excess() == 0) {
      return;
    }
    List<Overflow.Item> items =
        sections.stream()
            .filter(section -> section.code() == region.isCode())
            .map(section -> new Overflow.Item(section.name(), section.origin(), section.words()))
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
