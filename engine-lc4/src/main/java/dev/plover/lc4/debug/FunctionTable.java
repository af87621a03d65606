package dev.plover.lc4.debug;

import static dev.plover.lc4.isa.MemoryMap.BOOT;
import static dev.plover.lc4.isa.MemoryMap.CODE_SIZE;
import static dev.plover.lc4.isa.MemoryMap.OS_CODE;
import static dev.plover.lc4.isa.MemoryMap.USER_CODE;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Opcode;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Divides the code into functions, which object files do not mark. One starts wherever a JSR or the
 * trap table leads, and at a label that the code above it neither falls into nor branches to.
 */
final class FunctionTable {
  private static final int TRAP_TABLE_END = OS_CODE + 0x100;

  private final LabelTable labels;
  private final BitSet entries = new BitSet();
  private final BitSet branchedForwardsTo = new BitSet();
  private final BitSet branchedBackTo = new BitSet();

  /** Where each slot of the trap table jumps. The slot counts as part of that routine. */
  private final Map<Integer, Integer> trapSlots = new HashMap<>();

  FunctionTable(Lc4Machine machine, LabelTable labels) {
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
  }

  /** Returns where the function that holds an address starts. */
  int entryOf(int address) {
    return entries.previousSetBit(trapSlots.getOrDefault(address, address));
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
