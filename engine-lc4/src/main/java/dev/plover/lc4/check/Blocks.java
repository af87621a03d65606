package dev.plover.lc4.check;

import static dev.plover.lc4.check.CheckState.NOWHERE;

import com.google.common.base.Enums;
import dev.plover.api.support.SnapshotReader;
import dev.plover.api.support.SnapshotWriter;
import dev.plover.lc4.isa.MemoryMap;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The objects that are not variables: heap blocks, and the arrays that a host passes to a call. */
final class Blocks {
  /** A stale pointer to an older block is still caught, but its block can no longer be named. */
  private static final int FREED_BLOCKS_KEPT = 256;

  /**
   * One block.
   *
   * @param argument its position, from 1, among a call's arguments; 0 for a heap block
   */
  record Extent(int tag, int address, int size, int argument, int allocatedAt, int freedAt) {
    /** Returns what a report calls a block, which is null if it has been forgotten. */
    static String describe(@Nullable Extent block) {
      if (block == null) {
        return "a heap block";
      }
      String size = Findings.count(block.size, "word");
      return block.argument == 0
          ? "a heap block of " + size
          : "argument " + block.argument + " (" + size + ")";
    }

    int end() {
      return address + size;
    }

    boolean isFreed() {
      return freedAt != NOWHERE;
    }
  }

  /**
   * A call of the allocator, whose arguments may be gone by the time that it returns.
   *
   * @param pointer the block to free or resize, or 0
   */
  record Request(Allocator allocator, int pointer, int size) {}

  /** The call of the allocator that is in progress, if one is. */
  @Nullable Request request;

  /** Whether every allocation was seen, so that freeing anything else is a mistake. */
  boolean isComplete;

  private final NavigableMap<Integer, Extent> heap = new TreeMap<>();
  private final NavigableMap<Integer, Extent> arguments = new TreeMap<>();
  private final Deque<Extent> freed = new ArrayDeque<>();
  private char serials;

  Blocks() {}

  Blocks(Blocks original) {
    heap.putAll(original.heap);
    arguments.putAll(original.arguments);
    freed.addAll(original.freed);
    serials = original.serials;
    isComplete = original.isComplete;
    request = original.request;
  }

  Extent add(int address, int size, int argument, int allocatedAt) {
    int tag = Shadow.tag(Shadow.BLOCK, ++serials);
    Extent block = new Extent(tag, address, size, argument, allocatedAt, NOWHERE);
    put(block);
    return block;
  }

  void free(Extent block, int site) {
    heap.remove(block.address());
    put(new Extent(block.tag(), block.address(), block.size(), 0, block.allocatedAt(), site));
  }

  private void put(Extent block) {
    if (!block.isFreed()) {
      (block.argument() == 0 ? heap : arguments).put(block.address(), block);
      return;
    }
    freed.addLast(block);
    if (freed.size() > FREED_BLOCKS_KEPT) {
      freed.removeFirst();
    }
  }

  /** Changes the size of a live heap block, and keeps its tag. */
  Extent resize(Extent block, int size, int site) {
    Extent resized = new Extent(block.tag(), block.address(), size, 0, site, NOWHERE);
    put(resized);
    return resized;
  }

  /** Drops every block, after which the program may free one that is not known. */
  void forget() {
    isComplete &= heap.isEmpty();
    request = null;
    all().forEach(Collection::clear);
  }

  /** Returns the live heap block that starts at an address. */
  @Nullable Extent at(int address) {
    return heap.get(address);
  }

  /** Returns the address after the last live heap block that starts below an address, or 0. */
  int heapEndBelow(int address) {
    Map.Entry<Integer, Extent> last = heap.lowerEntry(address);
    return last == null ? 0 : last.getValue().end();
  }

  /** Returns the block that a tag names. This takes linear time, and is for reports. */
  @Nullable Extent named(int tag) {
    return all().stream()
        .flatMap(Collection::stream)
        .filter(block -> block.tag() == tag)
        .findFirst()
        .orElse(null);
  }

  private List<Collection<Extent>> all() {
    return List.of(heap.values(), arguments.values(), freed);
  }

  int bytes() {
    return 40 * (heap.size() + arguments.size()) + 4 * freed.size();
  }

  void write(SnapshotWriter out) {
    out.writeBoolean(isComplete);
    out.writeBoolean(request != null);
    if (request != null) {
      out.writeString(request.allocator().name());
      out.writeNumber(request.pointer());
      out.writeNumber(request.size());
    }
    out.writeNumber(serials);
    out.writeNumber(all().stream().mapToInt(Collection::size).sum());
    for (Collection<Extent> blocks : all()) {
      for (Extent block : blocks) {
        out.writeNumber(Shadow.serial(block.tag()));
        out.writeNumber(block.address());
        out.writeNumber(block.size());
        out.writeNumber(block.argument());
        out.writeNumber(block.allocatedAt());
        out.writeNumber(block.freedAt());
      }
    }
  }

  void read(SnapshotReader in) {
    int words = MemoryMap.SIZE;
    isComplete = in.readBoolean();
    if (in.readBoolean()) {
      Allocator allocator =
          Enums.getIfPresent(Allocator.class, in.readString())
              .toJavaUtil()
              .orElseThrow(() -> in.damaged("it names an unknown function of the heap"));
      request = new Request(allocator, in.readBelow(words), in.readBelow(words));
    }
    serials = (char) in.readBelow(words);
    for (int count = in.readCount(); count > 0; count--) {
      put(
          new Extent(
              Shadow.tag(Shadow.BLOCK, in.readBelow(words)),
              in.readBelow(words),
              in.readBelow(words),
              in.readBelow(words),
              in.readBelow(words),
              in.readBelow(words)));
    }
  }
}
