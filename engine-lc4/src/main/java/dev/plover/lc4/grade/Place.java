package dev.plover.lc4.grade;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.support.Excerpt;
import dev.plover.lc4.isa.MemoryMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An address as a test writes it: a label or a hexadecimal address, and an offset.
 *
 * @param text all of it, as it was written
 */
record Place(String text, String base, int offset) {
  private static final Pattern FORM = Pattern.compile("(\\w+)(?: *\\+ *([0-9]{1,5}))?");
  private static final Pattern ADDRESS = Pattern.compile("0?[xX](\\p{XDigit}{1,4})");

  /** {@code place = (label | 'x' hex) ['+' decimal]} */
  static Place parse(String text) {
    Matcher form = FORM.matcher(text);
    checkArgument(
        form.matches()
            && (ADDRESS.matcher(form.group(1)).matches() || !Character.isDigit(text.charAt(0))),
        "a place is a label or an address such as x4000, perhaps with +N, but got %s",
        Excerpt.quote(text));
    return new Place(
        text, form.group(1), form.group(2) == null ? 0 : Integer.parseInt(form.group(2)));
  }

  /** Returns the address of the first of so many words, or fails the run if there is none. */
  int addressIn(Lc4Machine machine, int words) {
    Matcher literal = ADDRESS.matcher(base);
    int start =
        literal.matches()
            ? Integer.parseInt(literal.group(1), 16)
            : machine
                .addressOf(base)
                .orElseThrow(
                    () ->
                        new RunFailedException(
                            "The program has no label or global called " + base + "."));
    if (start + offset + words > MemoryMap.SIZE) {
      throw new RunFailedException(words + " words at " + text + " would pass the end of memory.");
    }
    return start + offset;
  }

  @Override
  public String toString() {
    return text;
  }
}
