package dev.plover.lc4.c.emit;

import dev.plover.lc4.c.ir.Global;
import dev.plover.lc4.c.ir.Procedure;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A function as the machine's instructions, with no labels named yet. */
public final class MachineFunction {
  final List<MachineInstruction> lines;
  private final int clobbers;
  final Procedure procedure;
  final FrameLayout frame;
  private final int prologueWords;

  MachineFunction(
      List<MachineInstruction> lines,
      int clobbers,
      Procedure procedure,
      FrameLayout frame,
      int prologueWords) {
    this.lines = lines;
    this.clobbers = clobbers;
    this.procedure = procedure;
    this.frame = frame;
    this.prologueWords = prologueWords;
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
    return frame.size();
  }

  /** Returns the end of the prologue, or its last word if a loop comes back to its end. */
  int bodyStart() {
    for (MachineInstruction line : lines) {
      if (line.target != null && line.target.address == prologueWords) {
        return Math.max(prologueWords - 1, 0);
      }
    }
    return prologueWords;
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
