package dev.plover.lc4.sim;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.support.Spelling;
import dev.plover.lc4.debug.Numbers;
import dev.plover.lc4.isa.MemoryMap;
import java.util.OptionalInt;

/** Reads values and addresses. PennSim words its complaint about them differently by command. */
final class Operands {
  /** The text before and after a word that cannot be read. */
  enum Complaint {
    VALUE("Error: Invalid value (", ")"),
    DESTINATION("Error: Invalid register, address, or label  ('", "')"),
    VALUE_OR_LABEL("Bad value or label: ", ""),
    ADDRESS_OR_LABEL("Bad address or label: ", ""),
    END_OF_LIST("Error: Invalid address or label (", ")");

    private final String before;
    private final String after;

    Complaint(String before, String after) {
      this.before = before;
      this.after = after;
    }
  }

  /** Addresses from the first to the last, both included. */
  record Range(int first, int last) {
    @Override
    public String toString() {
      return MemoryMap.hex(first) + (first == last ? "" : " to " + MemoryMap.hex(last));
    }
  }

  private final Lc4Machine machine;

  Operands(Lc4Machine machine) {
    this.machine = machine;
  }

  /** Returns a value cut to 16 bits. */
  int word(String text, Complaint complaint) {
    return number(text, complaint) & 0xFFFF;
  }

  int address(String text, Complaint complaint) {
    int address = number(text, complaint);
    if (address < 0 || address >= MemoryMap.SIZE) {
      throw new CommandFailure(
          complaint == Complaint.ADDRESS_OR_LABEL
              ? "Address out of bounds: " + text
              : "Address " + text + " out of bounds");
    }
    return address;
  }

  Range range(String from, String to, Complaint complaint) {
    int first = address(from, complaint);
    int last = address(to, complaint);
    if (last < first) {
      throw new CommandFailure(
          complaint == Complaint.END_OF_LIST
              ? "Error: addr2 should be larger than addr1"
              : "Second address in range (" + to + ") must be >= first (" + from + ")");
    }
    return new Range(first, last);
  }

  private int number(String text, Complaint complaint) {
    OptionalInt value = Numbers.parseOrLookUp(text, machine);
    if (value.isEmpty()) {
      String hint = Spelling.didYouMean(text, machine.symbols().keySet());
      throw new CommandFailure(
          complaint.before + text + complaint.after,
          "'" + text + "' is not a loaded label, or a number such as 12, -3 or x1F" + hint);
    }
    return value.getAsInt();
  }
}
