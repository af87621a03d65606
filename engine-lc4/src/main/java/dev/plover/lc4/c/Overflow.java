package dev.plover.lc4.c;

import dev.plover.api.Diagnostic;
import dev.plover.api.Diagnostic.Severity;
import dev.plover.lc4.isa.Region;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;

/** Says by how much a program is too big for memory, and what in it is largest. */
public final class Overflow {
  private static final int LARGEST_SHOWN = 5;

  /**
   * A function or datum.
   *
   * @param origin the name of the file that it was written in
   */
  public record Item(String name, String origin, int words) {}

  private Overflow() {}

  /** Returns the error for a region that has so many words free, and needs so many more. */
  public static Diagnostic error(Region region, long free, long excess, List<Item> items) {
    boolean ofCode = region == Region.USER_CODE;
    List<Item> largest =
        items.stream()
            .filter(item -> item.words() > 0)
            .sorted(Comparator.comparingInt(Item::words).reversed())
            .limit(LARGEST_SHOWN)
            .toList();
    StringJoiner sizes = new StringJoiner(", ");
    largest.forEach(item -> sizes.add(item.name() + " (" + item.words() + ")"));
    String message =
        "the program's "
            + (ofCode ? "code" : "data")
            + " is too big by "
            + excess
            + (excess == 1 ? " word: " : " words: ")
            + region
            + " has "
            + free
            + " free; the largest "
            + (ofCode ? "functions" : "items")
            + " are "
            + sizes;
    CodegenCode code = ofCode ? CodegenCode.CODE_TOO_BIG : CodegenCode.DATA_TOO_BIG;
    return code.diagnostic(Severity.ERROR, largest.get(0).origin(), message);
  }
}
