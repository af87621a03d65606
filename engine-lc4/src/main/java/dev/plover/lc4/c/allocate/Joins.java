package dev.plover.lc4.c.allocate;

import dev.plover.lc4.c.ir.Block;
import dev.plover.lc4.c.ir.FlowGraph;
import dev.plover.lc4.c.ir.Instruction.Branch;
import dev.plover.lc4.c.ir.Registers;
import dev.plover.lc4.c.ir.Temp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Decides what the registers hold where paths meet. */
final class Joins {
  private final NextUses uses;
  private final Preferences preferences;

  Joins(NextUses uses, Preferences preferences) {
    this.uses = uses;
    this.preferences = preferences;
  }

  /** Keeps in registers what most of the paths that lead forward to a block have there. */
  RegisterFile merge(Block block, List<RegisterFile> ends) {
    Block main = block.predecessors.get(0);
    double total = 0;
    for (Block from : block.predecessors) {
      if (from.index < block.index) {
        total += weight(from, block);
        main = weight(from, block) > weight(main, block) ? from : main;
      }
    }
    RegisterFile file = ends.get(main.index).copy();
    for (int register = 0; register < Registers.COUNT; register++) {
      Temp temp = file.holder(register);
      if (temp == null) {
        continue;
      }
      double holding = 0;
      boolean clean = true;
      for (Block from : block.predecessors) {
        int place = from.index < block.index ? ends.get(from.index).find(temp) : RegisterFile.NONE;
        if (place != RegisterFile.NONE) {
          holding += weight(from, block);
          clean &= ends.get(from.index).isClean(place);
        }
      }
      int distance = uses.atStart(block).distanceTo(temp);
      boolean everywhere = holding >= total * 0.999;
      boolean mostly =
          holding >= total / 2
              && (clean
                  ? distance < NextUses.PAST_CALL && temp.constant == null
                  : distance < NextUses.PAST_CALL || !FlowGraph.isHeader(block));
      if (distance != NextUses.NEVER && (everywhere || mostly)) {
        file.put(register, temp, clean);
      } else {
        file.release(register);
      }
    }
    return file;
  }

  /** Code on the edge from a branch needs a block and a jump of its own, so it counts for more. */
  private static double weight(Block from, Block to) {
    return from.frequencyTo(to) * (from.exit() instanceof Branch ? 1.5 : 1);
  }

  /** Makes a first guess for a loop's header: what is needed soonest. */
  RegisterFile guess(Block header, RegisterFile entry) {
    NextUses.Live live = uses.atStart(header);
    long[] byDistance = new long[live.ids().length];
    for (int i = 0; i < byDistance.length; i++) {
      byDistance[i] = (long) live.distances()[i] << Integer.SIZE | live.ids()[i];
    }
    Arrays.sort(byDistance);
    List<Temp> chosen = new ArrayList<>();
    for (int i = 0;
        i < byDistance.length && chosen.size() < Integer.bitCount(preferences.usable);
        i++) {
      Temp temp = uses.temps().get((int) byDistance[i]);
      if (live.distanceTo(temp) < NextUses.PAST_CALL || entry.find(temp) != RegisterFile.NONE) {
        chosen.add(temp);
      }
    }
    return place(chosen, entry, entry);
  }

  /** Has a loop start with what it was seen to end with, so that going round moves little. */
  RegisterFile steady(Block header, RegisterFile entry, RegisterFile latch) {
    List<Temp> chosen = new ArrayList<>();
    for (int register = 0; register < Registers.COUNT; register++) {
      Temp temp = latch.holder(register);
      if (temp == null) {
        continue;
      }
      int distance = uses.atStart(header).distanceTo(temp);
      boolean lasts =
          distance < NextUses.PAST_CALL
              || (distance < NextUses.PAST_LOOP && preferences.isSafe(temp, register));
      if (lasts || (distance != NextUses.NEVER && entry.find(temp) != RegisterFile.NONE)) {
        chosen.add(temp);
      }
    }
    return place(chosen, entry, latch);
  }

  /**
   * Leaves temps where they are on entry, unless a call in the loop would drive them from there.
   */
  private RegisterFile place(List<Temp> chosen, RegisterFile entry, RegisterFile model) {
    RegisterFile file = new RegisterFile();
    for (int round = 0; round < 3; round++) {
      for (Temp temp : chosen) {
        if (file.find(temp) != RegisterFile.NONE) {
          continue;
        }
        int free = preferences.usable & ~file.occupied();
        int modelled = model.find(temp);
        int arriving = entry.find(temp);
        boolean needsRefuge =
            modelled != RegisterFile.NONE
                && preferences.isSafe(temp, modelled)
                && !preferences.isSafe(temp, Registers.LINK)
                && (arriving == RegisterFile.NONE || !preferences.isSafe(temp, arriving));
        int register =
            round == 0
                ? (needsRefuge ? modelled : RegisterFile.NONE)
                : round == 1 ? arriving : preferences.choose(temp, free, 0);
        if (register != RegisterFile.NONE && Registers.has(free, register)) {
          file.put(register, temp, modelled == RegisterFile.NONE || model.isClean(modelled));
          preferences.favour(temp, register);
        }
      }
    }
    return file;
  }
}
