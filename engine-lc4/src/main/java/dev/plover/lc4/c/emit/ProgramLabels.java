package dev.plover.lc4.c.emit;

import dev.plover.lc4.asm.Assembler;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * The labels of one program. The assembler ignores case, has one name space for all files and takes
 * some words for its own, so not every C name can stand for itself.
 */
public final class ProgramLabels {
  /** Leaves room under the assembler's limit of 64 for a file's name and a suffix. */
  private static final int MAX_NAME = 36;

  private static final int MAX_STEM = 16;

  private final Map<String, String> external = new HashMap<>();
  private final Set<String> taken = new HashSet<>();
  private final Map<String, Integer> copies = new HashMap<>();
  private int units;

  /** Keeps a label for the C name that is spelled exactly so. */
  public void reserve(String label) {
    if (claim(label)) {
      external.put(label, label);
    }
  }

  /** Returns the label of a name that every file sees: the name itself if that is possible. */
  public String external(String name) {
    String label = external.get(name);
    if (label == null) {
      label =
          claim(name)
              ? name
              : unique(
                  plain(name, MAX_NAME)
                      + (name.length() > MAX_NAME
                          ? "_" + Integer.toHexString(name.hashCode())
                          : "_"));
      external.put(name, label);
    }
    return label;
  }

  /** Returns a new label for a name that only one file sees. */
  String internal(String name, String stem) {
    return unique(plain(name, MAX_NAME) + "_" + stem);
  }

  int nextUnit() {
    return ++units;
  }

  /** Returns what sets a file's own labels apart: its name, without folder or extension. */
  static String stemOf(String fileName) {
    String name =
        fileName.substring(Math.max(fileName.lastIndexOf('/'), fileName.lastIndexOf('\\')) + 1);
    String whole = name.indexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
    String stem = plain(whole, MAX_STEM);
    // Files that are compiled apart must not end up with the same stem.
    return whole.length() <= MAX_STEM
        ? stem
        : stem.substring(0, MAX_STEM - 4) + Integer.toHexString(whole.hashCode() & 0xFFFF);
  }

  private String unique(String wanted) {
    String key = wanted.toUpperCase(Locale.ROOT);
    String label = wanted;
    while (!claim(label)) {
      int copy = copies.getOrDefault(key, 1) + 1;
      copies.put(key, copy);
      label = wanted + copy;
    }
    return label;
  }

  private boolean claim(String label) {
    String upper = label.toUpperCase(Locale.ROOT);
    return label.equals(plain(label, label.length()))
        && Assembler.isLabel(upper)
        && taken.add(upper);
  }

  private static String plain(String name, int maxLength) {
    char[] letters = name.substring(0, Math.min(name.length(), maxLength)).toCharArray();
    for (int i = 0; i < letters.length; i++) {
      letters[i] = letters[i] < 0x80 && Character.isLetterOrDigit(letters[i]) ? letters[i] : '_';
    }
    return new String(letters);
  }
}
