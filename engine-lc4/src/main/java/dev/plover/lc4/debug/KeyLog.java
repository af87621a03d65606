package dev.plover.lc4.debug;

import dev.plover.lc4.machine.state.KeySupply;
import java.util.Map;
import java.util.TreeMap;

/** Takes keys from a host, and gives them again to a replay at the same instructions. */
final class KeyLog implements KeySupply {
  /** The memory that an entry takes beside its keys, as a number of clock readings. */
  private static final int ENTRY_WEIGHT = 8;

  private final KeySupply source;
  private final TreeMap<Long, String> log = new TreeMap<>();
  private long recordedThrough = -1;
  private long weight;

  KeyLog(KeySupply source) {
    this.source = source;
  }

  @Override
  public CharSequence keys(long instructions) {
    if (instructions <= recordedThrough) {
      return log.getOrDefault(instructions, "");
    }
    String keys = source.keys(instructions).toString();
    if (!keys.isEmpty()) {
      log.put(instructions, keys);
      weight += weigh(keys);
    }
    recordedThrough = instructions;
    return keys;
  }

  /** Returns the memory taken, as a number of clock readings. */
  long weight() {
    return weight;
  }

  void forgetAfter(long instructions) {
    forget(log.tailMap(instructions, /* inclusive= */ false));
    recordedThrough = Math.min(recordedThrough, instructions);
  }

  void forgetBefore(long instructions) {
    forget(log.headMap(instructions, /* inclusive= */ true));
  }

  private void forget(Map<Long, String> entries) {
    for (String keys : entries.values()) {
      weight -= weigh(keys);
    }
    entries.clear();
  }

  private static int weigh(String keys) {
    return keys.length() + ENTRY_WEIGHT;
  }
}
