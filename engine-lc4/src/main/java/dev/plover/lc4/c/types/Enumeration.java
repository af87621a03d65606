package dev.plover.lc4.c.types;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The tag and constants of an {@code enum}. Like a structure, it can be named before it is defined.
 */
public final class Enumeration {
  private final String tag;
  private final Map<String, Integer> constants = new LinkedHashMap<>();

  public Enumeration(String tag) {
    this.tag = tag;
  }

  public void add(String name, int value) {
    constants.put(name, value);
  }

  /** Returns the tag, which is empty if there is none. */
  public String tag() {
    return tag;
  }

  /** Returns each constant's value, a signed word, in the order of the definition. */
  public Map<String, Integer> constants() {
    return Collections.unmodifiableMap(constants);
  }

  public boolean isDefined() {
    return !constants.isEmpty();
  }

  /** Returns whether no constant is negative, in which case a bit-field of it has no sign. */
  public boolean isNonnegative() {
    return isDefined() && Collections.min(constants.values()) >= 0;
  }
}
