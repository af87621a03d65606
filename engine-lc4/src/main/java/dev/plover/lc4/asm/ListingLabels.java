package dev.plover.lc4.asm;

import dev.plover.lc4.isa.MemoryMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The labels of a disassembly: the program's own where they are legal, and invented ones. */
final class ListingLabels {
  private final Map<Integer, List<String>> byAddress = new HashMap<>();
  private final Set<String> names = new HashSet<>();
  private final Set<Integer> invented = new HashSet<>();
  private int dropped;

  ListingLabels(Map<String, Integer> symbols) {
    // Leave room to invent a label for every instruction's target.
    int room = SymbolTable.MAX_SYMBOLS - 2 * MemoryMap.CODE_SIZE;
    for (Map.Entry<String, Integer> symbol : new TreeMap<>(symbols).entrySet()) {
      String name = symbol.getKey().toUpperCase(Locale.ROOT);
      if (Assembler.isLabel(name) && !names.contains(name) && names.size() < room) {
        add(symbol.getValue(), name);
      } else {
        dropped++;
      }
    }
  }

  /** Makes sure that an address has a label. */
  void require(int address) {
    if (!byAddress.containsKey(address)) {
      String stem = "L_" + MemoryMap.hex(address).substring(1);
      String name = stem;
      for (int attempt = 2; names.contains(name); attempt++) {
        name = stem + "_" + attempt;
      }
      add(address, name);
      invented.add(address);
    }
  }

  private void add(int address, String name) {
    names.add(name);
    byAddress.computeIfAbsent(address, unused -> new ArrayList<>()).add(name);
  }

  /** Returns a new set of the addresses that have a label. */
  BitSet addresses() {
    BitSet addresses = new BitSet();
    byAddress.keySet().forEach(addresses::set);
    return addresses;
  }

  List<String> at(int address) {
    return byAddress.getOrDefault(address, List.of());
  }

  Optional<String> first(int address) {
    return at(address).stream().findFirst();
  }

  /** Returns the label at an address, unless it was invented. */
  Optional<String> original(int address) {
    return invented.contains(address) ? Optional.empty() : first(address);
  }

  /** Returns how many symbols have names that assembly cannot spell. */
  int dropped() {
    return dropped;
  }
}
