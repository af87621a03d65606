package dev.plover.lc4.program.cinfo;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import dev.plover.lc4.isa.MemoryMap;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The fields of one debug record. A bad or missing one throws IllegalArgumentException. */
final class RecordFields {
  private static final Splitter FIELDS = Splitter.on(' ').omitEmptyStrings();

  private final Iterator<String> fields;

  RecordFields(String record) {
    fields = FIELDS.split(record).iterator();
  }

  boolean hasNext() {
    return fields.hasNext();
  }

  String word() {
    checkArgument(fields.hasNext(), "a field is missing");
    return fields.next();
  }

  String name() {
    String word = word();
    StringBuilder name = new StringBuilder();
    for (int i = 0; i < word.length(); ) {
      char c = word.charAt(i++);
      if (c == RecordBlock.ESCAPE) {
        checkArgument(i + 4 <= word.length(), "an escape is cut short");
        c = (char) HexFormat.fromHexDigits(word, i, i + 4);
        i += 4;
      }
      name.append(c);
    }
    return word.equals(RecordBlock.NONE) ? "" : name.toString();
  }

  <E extends Enum<E>> E constant(Class<E> type) {
    return Enum.valueOf(type, word().toUpperCase(Locale.ROOT));
  }

  boolean flag() {
    return number(0, 1) == 1;
  }

  int number(int least, int greatest) {
    return within(word(), least, greatest);
  }

  int signedWord() {
    return number(Short.MIN_VALUE, Short.MAX_VALUE);
  }

  // location = "-" | "a" address | "f" offset | "r" register | "k" word
  @Nullable ValueLocation location() {
    String word = word();
    String rest = word.substring(1);
    return switch (word.charAt(0)) {
      case 'a' -> new ValueLocation.Absolute(within(rest, 0, MemoryMap.SIZE - 1));
      case 'f' -> new ValueLocation.InFrame(within(rest, -MemoryMap.SIZE, MemoryMap.SIZE));
      case 'r' -> new ValueLocation.InRegister(within(rest, 0, 7));
      case 'k' -> new ValueLocation.Known(within(rest, 0, 0xFFFF));
      default -> null;
    };
  }

  private static int within(String digits, int least, int greatest) {
    int value = Integer.parseInt(digits);
    checkArgument(value >= least && value <= greatest, "%s is out of range", value);
    return value;
  }
}
