package dev.plover.lc4.machine;

import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.machine.state.Memory;
import dev.plover.lc4.program.DebugInfo;
import dev.plover.lc4.program.ObjectFile;
import dev.plover.lc4.program.Segment;
import java.util.BitSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a machine remembers of the programs put in it.
 *
 * @param all the symbols and lines of everything in memory
 * @param own the same without the bundled operating system's, for when that is taken out
 * @param data the addresses of user data that a program has filled or reserved; never changed
 */
public record LoadedPrograms(Os os, DebugInfo all, DebugInfo own, BitSet data) {
  public static final LoadedPrograms NOTHING =
      new LoadedPrograms(Os.NONE, DebugInfo.EMPTY, DebugInfo.EMPTY, new BitSet());

  /** Whose operating system is in memory. Snapshots store these names. */
  public enum Os {
    NONE,
    BUNDLED,
    OWN
  }

  /** Copies a program into memory, adding or removing the bundled OS as that calls for. */
  LoadedPrograms load(ObjectFile program, Memory memory, @Nullable Supplier<ObjectFile> bundledOs) {
    LoadedPrograms before = this;
    if (hasOsCode(program)) {
      if (os == Os.BUNDLED) {
        memory.clearOsCode();
      }
      before = new LoadedPrograms(Os.OWN, own, own, data);
    } else if (os == Os.NONE && bundledOs != null) {
      ObjectFile system = bundledOs.get();
      copy(system, memory);
      before = new LoadedPrograms(Os.BUNDLED, all.with(system), own, data);
    }
    copy(program, memory);
    DebugInfo withProgram = before.all.with(program);
    return new LoadedPrograms(
        before.os,
        withProgram,
        before.os == Os.BUNDLED ? own.with(program) : withProgram,
        dataWith(program));
  }

  private BitSet dataWith(ObjectFile program) {
    BitSet filled = (BitSet) data.clone();
    for (Segment segment : program.segments()) {
      filled.set(segment.address(), segment.address() + segment.length());
    }
    filled.clear(0, MemoryMap.USER_DATA);
    filled.clear(MemoryMap.OS_CODE, MemoryMap.SIZE);
    return filled;
  }

  private static boolean hasOsCode(ObjectFile program) {
    for (Segment segment : program.segments()) {
      int start = Math.max(segment.address(), MemoryMap.OS_CODE);
      if (start < Math.min(segment.address() + segment.length(), MemoryMap.OS_DATA)) {
        return true;
      }
    }
    return false;
  }

  private static void copy(ObjectFile program, Memory memory) {
    for (Segment segment : program.segments()) {
      for (int i = 0; i < segment.length(); i++) {
        memory.set(segment.address() + i, segment.word(i));
      }
    }
  }
}
