package dev.plover.lc4.debug;

import static dev.plover.lc4.isa.MemoryMap.BOOT;
import static dev.plover.lc4.isa.MemoryMap.CODE_SIZE;
import static dev.plover.lc4.isa.MemoryMap.OS_CODE;
import static dev.plover.lc4.isa.MemoryMap.USER_CODE;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.program.cinfo.CFunction;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Divides the code into functions, of which only C's are marked. Any other starts wherever a JSR or
 * the trap table leads, and at a label that the code above it neither falls into nor branches to.
 */
final class FunctionTable {
  private static final int TRAP_TABLE_END = OS_CODE + 0x100;

  private final LabelTable labels;
  private final BitSet entries = new BitSet();
  private final BitSet branchedForwardsTo = new BitSet();
  private final BitSet branchedBackTo = new BitSet();

  /** The other jumps and branches, by their targets. */
  private final ListMultimap<Integer, Integer> jumps = ArrayListMultimap.create();

  /** Where each slot of the trap table jumps. The slot counts as part of that routine. */
  private final Map<Integer, Integer> trapSlots = new HashMap<>();

  FunctionTable(Lc4Machine machine, LabelTable labels, Collection<CFunction> compiled) {
    this.labels = labels;
    for (int region : new int[] {USER_CODE, OS_CODE}) {
      int end = region;
      entries.set(region);
      entries.set(region + CODE_SIZE);
      for (int pc = region; pc < region + CODE_SIZE; pc++) {
        recordTarget(pc, machine.memory(pc));
        end = machine.memory(pc) == 0 ? end : pc + 1;
      }
      // The empty memory after the last function is no part of it.
      entries.set(end);
    }
    if (machine.memory(BOOT - 1) == 0) {
      entries.set(BOOT);
    }
    for (int address : labels.addresses().tailSet(1)) {
      if (MemoryMap.isCode(address)
          && !branchedForwardsTo.get(address)
          && !isLoopEnteredAtItsTest(address, machine.memory(address - 1))
          && endsFunction(Opcode.of(machine.memory(address - 1)), address)) {
        entries.set(address);
      }
    }
    for (CFunction function : compiled) {
      entries.clear(function.start(), function.end());
      entries.set(function.start());
    }
  }

  /** Returns where the function that holds an address starts. */
  int entryOf(int address) {
    return entries.previousSetBit(trapSlots.getOrDefault(address, address));
  }

  /** Returns the jumps and branches that lead to an address from other functions. */
  BitSet jumpsInto(int address) {
    BitSet sources = new BitSet();
    for (int source : jumps.get(address)) {
      sources.set(source, entryOf(source) != entryOf(address));
    }
    return sources;
  }

  Optional<String> nameOf(int address) {
    if (!MemoryMap.isCode(address)) {
      return Optional.empty();
    }
    int entry = entryOf(address);
    return labels.firstIn(entry, entries.nextSetBit(entry + 1));
  }

  private void recordTarget(int pc, int word) {
    Opcode opcode = Opcode.of(word);
    int target = opcode.target(pc, word);
    if (target < 0 || !MemoryMap.isCode(target)) {
      return;
    }
    if (opcode == Opcode.JMP && pc >= OS_CODE && pc < TRAP_TABLE_END && target >= TRAP_TABLE_END) {
      trapSlots.put(pc, target);
      entries.set(target);
    } else if (opcode.isCall()) {
      entries.set(target);
    } else {
      (target > pc ? branchedForwardsTo : branchedBackTo).set(target);
      jumps.put(target, pc);
    }
  }

  private boolean isLoopEnteredAtItsTest(int address, int wordAbove) {
    return branchedBackTo.get(address)
        && Opcode.of(wordAbove).target(address - 1, wordAbove) > address;
  }

  private static boolean endsFunction(Opcode above, int address) {
    return switch (above) {
      case NOP, JMPR, RTI, JMP, BRNZP -> true;
      // Only the trap that halts ends one, and a function after it is aligned for JSR.
      case TRAP -> address % 16 == 0;
      default -> false;
    };
  }
}
