package dev.plover.lc4.sim;

import dev.plover.lc4.debug.expression.WordReader;
import dev.plover.lc4.isa.MemoryMap;
import java.util.OptionalInt;

/** Reads values and addresses. PennSim words the error differently for each command. */
final class OperandParser {
  /** The text before and after a word that cannot be read. */
  enum ErrorWording {
    VALUE("Error: Invalid value (", ")"),
    DESTINATION("Error: Invalid register, address, or label  ('", "')"),
    VALUE_OR_LABEL("Bad value or label: ", ""),
    ADDRESS_OR_LABEL("Bad address or label: ", ""),
    END_OF_LIST("Error: Invalid address or label (", ")");

    private final String before;
    private final String after;

    ErrorWording(String before, String after) {
      this.before = before;
      this.after = after;
    }
  }

  /** Addresses from the first to the last, both included. */
  record AddressRange(int first, int last) {
    @Override
    public String toString() {
      return MemoryMap.hex(first) + (first == last ? "" : " to " + MemoryMap.hex(last));
    }
  }

  private final WordReader words;

  OperandParser(WordReader words) {
    this.words = words;
  }

  WordReader words() {
    return words;
  }

  /** Returns whether a word is a number, or a name that has an address. */
  boolean isKnown(String text) {
    return words.isKnown(text);
  }

  /** Returns a value cut to 16 bits. */
  int word(String text, ErrorWording wording) {
    return require(words.value(text), text, wording) & 0xFFFF;
  }

  int address(String text, ErrorWording wording) {
    int address = require(words.address(text), text, wording);
    if (address < 0 || address >= MemoryMap.SIZE) {
      throw new CommandException(
          wording == ErrorWording.ADDRESS_OR_LABEL
              ? "Address out of bounds: " + text
              : "Address " + text + " out of bounds");
    }
    return address;
  }

  AddressRange range(String from, String to, ErrorWording wording) {
    int first = address(from, wording);
    int last = to.equals(from) ? first : address(to, wording);
    if (last < first) {
      throw new CommandException(
          wording == ErrorWording.END_OF_LIST
              ? "Error: addr2 should be larger than addr1"
              : "Second address in range (" + to + ") must be >= first (" + from + ")");
    }
    return new AddressRange(first, last);
  }

  private int require(OptionalInt value, String text, ErrorWording wording) {
    if (value.isEmpty()) {
      String hint = words.hint(text);
      throw new CommandException(
          wording.before + text + wording.after,
          "'" + text + "' is not a loaded label, or a number such as 12, -3 or x1F" + hint);
    }
    return value.getAsInt();
  }
}
