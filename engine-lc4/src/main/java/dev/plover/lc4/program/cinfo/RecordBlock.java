package dev.plover.lc4.program.cinfo;

import java.util.HexFormat;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Writes the debug records of one function, datum or file. They are comments, so an assembler that
 * knows nothing of them makes the same bytes. {@link RecordParser} has their grammar.
 *
 * <pre>
 * block = ";@ begin" version checksum unit file NEWLINE assembly (";@" record NEWLINE)* ";@ end"
 * </pre>
 *
 * <p>The records count on the assembly being as it was compiled, so a block that has been edited
 * fails its checksum and is ignored.
 */
public final class RecordBlock {
  /** Stands for an empty name, or for no location. */
  static final String NONE = "-";

  /** In a name, this and four hexadecimal digits stand for a character. */
  static final char ESCAPE = '%';

  static final String MARK = ";@ ";
  static final String BEGIN = MARK + "begin 1 ";
  static final String END = MARK + "end";

  /** Starts a field that the assembler replaces with a label's address. */
  static final char LABEL = '&';

  /** Many times what the functions and names that fit in memory need. */
  private static final int MAX_LENGTH = 1 << 20;

  private final String unit;
  private final StringBuilder records = new StringBuilder();

  /**
   * Starts a block.
   *
   * @param id tells the unit from any other of the same name in its program
   */
  public RecordBlock(String id, String fileName) {
    unit = id + " " + encode(fileName);
  }

  /** Starts the next record. */
  public RecordBlock record(String keyword) {
    records.append('\n').append(MARK).append(keyword);
    return this;
  }

  public RecordBlock number(int value) {
    records.append(' ').append(value);
    return this;
  }

  public RecordBlock flag(boolean value) {
    return number(value ? 1 : 0);
  }

  public RecordBlock name(String name) {
    return word(encode(name));
  }

  public RecordBlock constant(Enum<?> value) {
    return word(value.name().toLowerCase(Locale.ROOT));
  }

  /** Adds the location that a label will have. */
  public RecordBlock label(String label) {
    return word(LABEL + label);
  }

  public RecordBlock location(@Nullable ValueLocation location) {
    if (location instanceof ValueLocation.Absolute absolute) {
      return word("a" + absolute.address());
    } else if (location instanceof ValueLocation.InFrame inFrame) {
      return word("f" + inFrame.offset());
    } else if (location instanceof ValueLocation.InRegister inRegister) {
      return word("r" + inRegister.register());
    }
    return word(location instanceof ValueLocation.Known known ? "k" + known.word() : NONE);
  }

  private RecordBlock word(String word) {
    records.append(' ').append(word);
    return this;
  }

  /** Returns whether there is so much that it will be left out, and more need not be added. */
  public boolean isOverLimit() {
    return records.length() > MAX_LENGTH;
  }

  /** Returns the whole block around the assembly that it describes. */
  public String around(String assembly) {
    if (isOverLimit()) {
      return assembly;
    }
    String body = " " + unit + "\n" + assembly.stripTrailing() + records + "\n";
    return BEGIN + checksum(body, 0, body.length()) + body + END + "\n";
  }

  /** Hashes statements and records. Spacing and other comments are free to change. */
  static String checksum(String text, int start, int end) {
    int hash = 0;
    boolean inComment = false;
    for (int i = start; i < end; i++) {
      char c = text.charAt(i);
      inComment = c != '\n' && (inComment || (c == ';' && !text.startsWith(MARK, i)));
      if (!inComment && c > ' ' && !Character.isSpaceChar(c)) {
        hash = 1_000_003 * hash + c;
      }
    }
    return Integer.toHexString(hash);
  }

  private static String encode(String name) {
    StringBuilder field = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (c < 0x80 && (Character.isLetterOrDigit(c) || "_./".indexOf(c) >= 0)) {
        field.append(c);
      } else {
        field.append(ESCAPE).append(HexFormat.of().toHexDigits(c));
      }
    }
    return name.isEmpty() ? NONE : field.toString();
  }
}
