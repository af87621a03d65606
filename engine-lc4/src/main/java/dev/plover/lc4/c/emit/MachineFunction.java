package dev.plover.lc4.c.emit;

import dev.plover.lc4.c.ir.Global;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A function as the machine's instructions, with no labels named yet. */
public final class MachineFunction {
  final List<MachineInstruction> lines;
  private final int clobbers;
  private final int frameWords;

  MachineFunction(List<MachineInstruction> lines, int clobbers, int frameWords) {
    this.lines = lines;
    this.clobbers = clobbers;
    this.frameWords = frameWords;
  }

  public int words() {
    MachineInstruction last = lines.get(lines.size() - 1);
    return last.address + last.words();
  }

  /** Returns the registers that a call of it may change. */
  public int clobbers() {
    return clobbers;
  }

  public int frameWords() {
    return frameWords;
  }

  /** Returns the functions and data that it names. */
  public Set<Global> references() {
    Set<Global> references = new LinkedHashSet<>();
    for (MachineInstruction line : lines) {
      if (line.global != null) {
        references.add(line.global);
      }
    }
    return references;
  }
}
