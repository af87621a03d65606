package dev.plover.lc4.c.allocate;

import dev.plover.lc4.c.ir.Block;
import dev.plover.lc4.c.ir.Registers;
import dev.plover.lc4.c.ir.Temp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Decides what the registers hold where paths meet. */
final class Joins {
  private static final int MAX_PATHS_ASKED = 4;

  /** That a temp which is needed soon on some path is needed on the one taken. */
  private static final double CHANCE_OF_USE = 0.8;

  private final NextUses uses;
  private final Preferences preferences;

  Joins(NextUses uses, Preferences preferences) {
    this.uses = uses;
    this.preferences = preferences;
  }

  /** Chooses for the paths that lead forward to a block, the busiest having first say. */
  RegisterFile merge(Block block, List<RegisterFile> ends) {
    List<Block> paths = new ArrayList<>();
    for (Block from : block.predecessors) {
      if (from.index < block.index) {
        paths.add(from);
        if (weight(from, block) > weight(paths.get(0), block)) {
          Collections.swap(paths, 0, paths.size() - 1);
        }
      }
    }
    RegisterFile file = new RegisterFile();
    for (Block from : paths.subList(0, Math.min(paths.size(), MAX_PATHS_ASKED))) {
      for (int register = 0; register < Registers.COUNT; register++) {
        Temp temp = ends.get(from.index).holder(register);
        if (temp != null && file.holder(register) == null && file.find(temp) == RegisterFile.NONE) {
          keepIfWorthIt(temp, register, block, paths, ends, file);
        }
      }
    }
    return file;
  }

  /** Weighs loading a temp on the paths that lack it against storing it and loading it later. */
  private void keepIfWorthIt(
      Temp temp,
      int register,
      Block block,
      List<Block> paths,
      List<RegisterFile> ends,
      RegisterFile file) {
    int distance = uses.atStart(block).distanceTo(temp);
    if (distance == NextUses.NEVER) {
      return;
    }
    int load = Costs.wordsToMake(temp.constant);
    double keeping = 0;
    double dropping = 0;
    double entries = 0;
    boolean clean = true;
    for (Block from : paths) {
      RegisterFile end = ends.get(from.index);
      int place = end.find(temp);
      double instruction = Costs.ofInstruction(from.frequencyTo(block));
      entries += from.frequencyTo(block);
      if (place != register) {
        keeping +=
            (place == RegisterFile.NONE ? load : 1) * instruction + Costs.ofDetour(from, block);
      }
      if (place != RegisterFile.NONE && !end.isClean(place)) {
        dropping += instruction + Costs.ofDetour(from, block);
        clean = false;
      }
    }
    if (distance < NextUses.PAST_CALL) {
      dropping += CHANCE_OF_USE * load * Costs.ofInstruction(entries);
    } else if (keeping > 0 && !clean) {
      keeping += Costs.ofInstruction(entries);
    }
    if (keeping <= dropping) {
      file.put(register, temp, clean);
    }
  }

  private static double weight(Block from, Block to) {
    return from.frequencyTo(to) + Costs.ofDetour(from, to);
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
