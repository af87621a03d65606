package dev.plover.lc4.c.emit;

import static java.util.Objects.requireNonNull;

import dev.plover.api.support.Interrupts;
import dev.plover.lc4.c.ir.CallingConvention;
import dev.plover.lc4.isa.Opcode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Branch relaxation: lengthens the branches that cannot reach their labels, in linear passes until
 * all can. A BR becomes a JMP. A JMP becomes a JMPR through R0, which is saved below the stack
 * pointer, to a landing pad that restores it.
 */
final class BranchRelaxation {
  private static final int BORROWED = 0;

  /** The landings by the label that each leads to. */
  private final Map<MachineInstruction, MachineInstruction> landingPads = new HashMap<>();

  private final Set<MachineInstruction> unplaced = new HashSet<>();

  private BranchRelaxation() {}

  /** Returns lines in which every branch reaches, each with its address. */
  static List<MachineInstruction> relax(List<MachineInstruction> original) {
    BranchRelaxation jumps = new BranchRelaxation();
    List<MachineInstruction> lines = original;
    while (true) {
      Interrupts.check();
      int address = 0;
      for (MachineInstruction line : lines) {
        line.address = address;
        address += line.words();
      }
      List<MachineInstruction> longer = new ArrayList<>();
      for (MachineInstruction line : lines) {
        jumps.addReaching(line, longer);
      }
      if (longer.size() == lines.size()) {
        return lines;
      }
      lines = jumps.withLandingPads(longer);
    }
  }

  private void addReaching(MachineInstruction line, List<MachineInstruction> lines) {
    MachineInstruction target = line.target;
    Opcode opcode = line.opcode;
    if (target == null
        || opcode == null
        || line.isLea()
        || opcode.operands().get(0).fits(target.address - line.address - 1)) {
      lines.add(line);
    } else if (opcode.isBranch()) {
      MachineInstruction skip = MachineInstruction.label(line.position);
      lines.add(
          new MachineInstruction(line.position, Opcode.branchOn(opcode.branchFlags() ^ 0b111))
              .referringTo(skip));
      lines.add(new MachineInstruction(line.position, Opcode.JMP).referringTo(target));
      lines.add(skip);
    } else {
      if (landingPads.putIfAbsent(target, MachineInstruction.label(target.position)) == null) {
        unplaced.add(target);
      }
      lines.add(
          new MachineInstruction(
              line.position,
              Opcode.STR,
              BORROWED,
              CallingConvention.STACK,
              InstructionBuffer.SCRATCH));
      lines.add(
          new MachineInstruction(line.position, Opcode.CONST, BORROWED)
              .referringTo(requireNonNull(landingPads.get(target))));
      lines.add(new MachineInstruction(line.position, Opcode.JMPR, BORROWED));
    }
  }

  private List<MachineInstruction> withLandingPads(List<MachineInstruction> lines) {
    List<MachineInstruction> all = new ArrayList<>();
    for (MachineInstruction line : lines) {
      if (unplaced.remove(line)) {
        all.add(new MachineInstruction(line.position, Opcode.JMP).referringTo(line));
        all.add(requireNonNull(landingPads.get(line)));
        all.add(
            new MachineInstruction(
                line.position,
                Opcode.LDR,
                BORROWED,
                CallingConvention.STACK,
                InstructionBuffer.SCRATCH));
      }
      all.add(line);
    }
    return all;
  }
}
