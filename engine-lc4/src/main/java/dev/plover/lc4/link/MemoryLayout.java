package dev.plover.lc4.link;

import static dev.plover.lc4.isa.MemoryMap.hex;

import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.Source;
import dev.plover.api.support.Diagnostics;
import dev.plover.lc4.asm.Placement;
import dev.plover.lc4.c.Overflow;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Region;
import dev.plover.lc4.program.ObjectFile;
import dev.plover.lc4.program.Segment;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds addresses for sections, and for the heap, in the memory that the rest leaves free. */
final class MemoryLayout {
  /** The labels between which malloc.c expects its memory. */
  static final String HEAP_START = "__heap_start";

  static final String HEAP_END = "__heap_end";

  /** The name of the text that the linker writes. */
  static final String GENERATED = "(linker)";

  /** Course libraries reserve a heap under this label, and have no allocator to use it. */
  private static final String COURSE_HEAP = "USER_HEAP";

  /** Data never takes the words from here up, so that there is always some stack. */
  private static final int STACK_FLOOR = MemoryMap.OS_CODE - 256;

  private final ObjectFile assembly;
  private final Diagnostics diagnostics;
  private final BitSet written;
  private final Reservations codeReserved;
  private final Reservations dataReserved;
  private final Map<String, Integer> addresses = new HashMap<>();
  private final BitSet placed = new BitSet();
  private long codeExcess;
  private long dataExcess;

  /**
   * Starts from what is placed already.
   *
   * @param placement the program's assembly files, which place themselves
   * @param startUp the one of them that starts the program, unless that is the bundled one
   */
  MemoryLayout(
      Placement placement,
      @Nullable Source startUp,
      Map<String, ObjectFile> objects,
      Diagnostics diagnostics) {
    this.assembly = placement.program();
    this.diagnostics = diagnostics;
    BitSet own = wordsOf(assembly);
    written = (BitSet) own.clone();
    for (Map.Entry<String, ObjectFile> object : objects.entrySet()) {
      BitSet words = wordsOf(object.getValue());
      written.or(words);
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
    BitSet labels = labelsOf(assembly);
    codeReserved = Reservations.of(Region.USER_CODE, placement.code(), written, labels, startUp);
    Reservations data =
        Reservations.of(Region.USER_DATA, placement.data(), written, labels, startUp);
    for (ObjectFile object : objects.values()) {
      data = data.plus(Region.USER_DATA, wordsOf(object), labelsOf(object));
    }
    dataReserved = data;
  }

  /** Returns the sections' assembly with an address before each, and reports what does not fit. */
  List<Source> place(List<InputSection> sections) {
    FirstFitAllocator code = allocatorFor(sections, Region.USER_CODE, codeReserved);
    FirstFitAllocator data = allocatorFor(sections, Region.USER_DATA, dataReserved);
    List<Source> sources = new ArrayList<>();
    for (InputSection section : sections) {
      int address = (section.code() ? code : data).allocate(section.words());
      addresses.put(LibraryResolver.asLabel(section.label()), address);
      sources.add(Source.of(GENERATED, ".LOC -1\n" + moveTo(section.code(), address)));
      sources.add(section.assembly());
    }
    codeExcess = code.excess();
    dataExcess = data.excess();
    reportExcess(sections, Region.USER_CODE, code);
    reportExcess(sections, Region.USER_DATA, data);
    if (code.excess() == 0 && data.excess() == 0) {
      notePlaced(sections);
    }
    return sources;
  }

  /**
   * Returns an allocator of the safest words in which everything fits: those from where {@code as}
   * would go on, or else all that are not reserved, or else all that are not written.
   */
  private FirstFitAllocator allocatorFor(
      List<InputSection> sections, Region region, Reservations reserved) {
    BitSet allKept = unavailable();
    allKept.or(reserved.kept());
    BitSet andBelowStart = (BitSet) allKept.clone();
    andBelowStart.set(0, reserved.start());
    for (BitSet taken : List.of(andBelowStart, allKept)) {
      FirstFitAllocator trial = allocator(region, taken);
      for (InputSection section : sections) {
        if (section.code() == region.isCode()) {
          trial.allocate(section.words());
        }
      }
      if (trial.excess() == 0) {
        return allocator(region, taken);
      }
    }
    return allocator(region, unavailable());
  }

  private static FirstFitAllocator allocator(Region region, BitSet taken) {
    return new FirstFitAllocator(region, taken, region.isCode() ? MemoryMap.FUNCTION_ALIGNMENT : 1);
  }

  private BitSet unavailable() {
    BitSet taken = (BitSet) written.clone();
    taken.set(STACK_FLOOR, MemoryMap.OS_CODE);
    return taken;
  }

  /** No program can store to code, so only reserved data is worth a warning. */
  private void notePlaced(List<InputSection> sections) {
    boolean warned = false;
    for (InputSection section : sections) {
      int address = addressOf(section.label()).orElseThrow();
      placed.set(address, address + section.words());
      int clash = dataReserved.kept().nextSetBit(address);
      if (!warned && !section.code() && clash >= 0 && clash < address + section.words()) {
        warned = true;
        dataExcess = section.words();
        diagnostics.add(
            LinkCode.RESERVED_WORDS_TAKEN.diagnostic(
                Severity.WARNING,
                section.origin(),
                "the program's data fits only by taking words that its assembly sets aside with .ADDR or a label: "
                    + section.name()
                    + " takes "
                    + hex(clash)
                    + "; say with .BLKW how many the assembly needs"));
      }
    }
  }

  /** Returns how many words of code found no room. */
  long codeExcess() {
    return codeExcess;
  }

  /** Returns how many words of data found no room, or some if any had to take reserved words. */
  long dataExcess() {
    return dataExcess;
  }

  /** Returns the address of a placed section, or of a label of the program's assembly. */
  Optional<Integer> addressOf(String spelling) {
    String label = LibraryResolver.asLabel(spelling);
    return Optional.ofNullable(addresses.getOrDefault(label, assembly.symbols().get(label)));
  }

  /** Returns the addresses of the heap's two labels, once the sections are placed. */
  Map<String, Integer> heap() {
    BitSet taken = unavailable();
    taken.or(dataReserved.kept());
    taken.or(placed);
    FirstFitAllocator.Gap heap = allocator(Region.USER_DATA, taken).largestGap();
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
    BitSet reserved = written.get(start) ? wordsOf(assembly) : (BitSet) dataReserved.kept().clone();
    reserved.andNot(placed);
    int end = Math.min(reserved.nextClearBit(start), STACK_FLOOR);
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

  private static BitSet labelsOf(ObjectFile program) {
    BitSet addresses = new BitSet();
    program.symbols().values().forEach(addresses::set);
    return addresses;
  }
}
