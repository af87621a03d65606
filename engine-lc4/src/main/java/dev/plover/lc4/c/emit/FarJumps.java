package dev.plover.lc4.c.emit;

import static java.util.Objects.requireNonNull;

import dev.plover.lc4.c.ir.Registers;
import dev.plover.lc4.isa.Opcode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Lengthens the branches that cannot reach their labels. A BR becomes a JMP. A JMP goes through R0,
 * which waits below the stack meanwhile, to a landing that restores it.
 */
final class FarJumps {
  private static final int BORROWED = 0;

  /** The landings by the label that each leads to. */
  private final Map<Line, Line> landings = new HashMap<>();

  private final Set<Line> unplaced = new HashSet<>();

  private FarJumps() {}

  /** Returns lines in which every branch reaches, each with its address. */
  static List<Line> lengthen(List<Line> original) {
    FarJumps jumps = new FarJumps();
    List<Line> lines = original;
    while (true) {
      int address = 0;
      for (Line line : lines) {
        line.address = address;
        address += line.words();
      }
      List<Line> longer = new ArrayList<>();
      for (Line line : lines) {
        jumps.addReaching(line, longer);
      }
      if (longer.size() == lines.size()) {
        return lines;
      }
      lines = jumps.withLandings(longer);
    }
  }

  private void addReaching(Line line, List<Line> lines) {
    Line target = line.target;
    Opcode opcode = line.opcode;
    if (target == null
        || opcode == null
        || line.isLea()
        || opcode.operands().get(0).fits(target.address - line.address - 1)) {
      lines.add(line);
    } else if (opcode.isBranch()) {
      Line skip = Line.label(line.position);
      lines.add(
          new Line(line.position, Opcode.branchOn(opcode.branchFlags() ^ 0b111)).naming(skip));
      lines.add(new Line(line.position, Opcode.JMP).naming(target));
      lines.add(skip);
    } else {
      if (landings.putIfAbsent(target, Line.label(target.position)) == null) {
        unplaced.add(target);
      }
      lines.add(new Line(line.position, Opcode.STR, BORROWED, Registers.STACK, Code.SCRATCH));
      lines.add(
          new Line(line.position, Opcode.CONST, BORROWED)
              .naming(requireNonNull(landings.get(target))));
      lines.add(new Line(line.position, Opcode.JMPR, BORROWED));
    }
  }

  private List<Line> withLandings(List<Line> lines) {
    List<Line> all = new ArrayList<>();
    for (Line line : lines) {
      if (unplaced.remove(line)) {
        all.add(new Line(line.position, Opcode.JMP).naming(line));
        all.add(requireNonNull(landings.get(line)));
        all.add(new Line(line.position, Opcode.LDR, BORROWED, Registers.STACK, Code.SCRATCH));
      }
      all.add(line);
    }
    return all;
  }
}
