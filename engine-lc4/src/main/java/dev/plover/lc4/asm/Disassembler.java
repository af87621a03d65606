package dev.plover.lc4.asm;

import static dev.plover.lc4.isa.MemoryMap.hex;

import dev.plover.lc4.isa.Field;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.isa.Region;
import dev.plover.lc4.program.LineRecord;
import dev.plover.lc4.program.ObjectFile;
import dev.plover.lc4.program.Segment;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Writes source that assembles to the memory image of an object file. It goes by address and not by
 * record, because records from other tools may overlap or lie in the wrong region.
 */
public final class Disassembler {
  private static final String INDENT = "        ";
  private static final int COMMENT_COLUMN = 32;
  private static final int MIN_STRING = 3;
  private static final int MIN_BLOCK = 4;

  private final char[] memory = new char[MemoryMap.SIZE];
  private final BitSet loaded = new BitSet();
  private final Map<Integer, LineRecord> lines = new HashMap<>();
  private final ListingLabels labels;
  private final StringBuilder out = new StringBuilder();
  private boolean inOs;
  private @Nullable String file;
  private int line = LineTracker.STOP_RECORDING;

  private Disassembler(ObjectFile program) {
    for (Segment segment : program.segments()) {
      segment.copyTo(memory);
      loaded.set(segment.address(), segment.address() + segment.length());
    }
    for (LineRecord record : program.recordedLines()) {
      lines.put(record.address(), record);
    }
    labels = new ListingLabels(program.symbols());
    for (int address = loaded.nextSetBit(0);
        address >= 0;
        address = loaded.nextSetBit(address + 1)) {
      Opcode opcode = Opcode.of(memory[address]);
      if (MemoryMap.isCode(address) && opcode != Opcode.TRAP && hasMnemonic(address)) {
        int target = opcode.target(address, memory[address]);
        if (target >= 0) {
          labels.require(target);
        }
      }
    }
  }

  public static String disassemble(ObjectFile program) {
    Disassembler listing = new Disassembler(program);
    if (listing.labels.dropped() > 0) {
      listing.out.append("; Symbols left out, as no label can be so named: ");
      listing.out.append(listing.labels.dropped()).append('\n');
    }
    for (Region region : Region.values()) {
      listing.region(region);
    }
    return listing.out.toString();
  }

  private void region(Region region) {
    int counter = -1;
    BitSet listed = labels.addresses();
    listed.or(loaded);
    for (int address = listed.nextSetBit(region.start());
        address >= 0 && address < region.end();
        address = listed.nextSetBit(address)) {
      if (address != counter) {
        startBlock(region, address);
      }
      for (String label : labels.at(address)) {
        out.append(label).append(":\n");
      }
      if (loaded.get(address)) {
        address += region.isCode() ? instruction(address) : data(address, region.end());
        counter = address;
      } else {
        address++;
      }
    }
  }

  private void startBlock(Region region, int address) {
    if (!out.isEmpty()) {
      out.append('\n');
    }
    if (region.isOs() && !inOs) {
      inOs = true;
      directive(".OS");
    }
    directive(region.isCode() ? ".CODE" : ".DATA");
    directive(".ADDR " + hex(address));
  }

  /** Writes the statement at a code address, and returns how many words it covers. */
  private int instruction(int address) {
    locate(lines.get(address));
    int word = memory[address];
    Optional<String> loadedLabel = labelLoadedAt(address);
    if (loadedLabel.isPresent()) {
      statement("LEA R" + Field.RD.of(word) + ", " + loadedLabel.get(), address, 2);
      return 2;
    }
    if (!hasMnemonic(address)) {
      statement(".INSN " + hex(word), address, 1);
    } else if (word == Encoder.RET) {
      statement(Mnemonics.RET, address, 1);
    } else {
      statement(InstructionText.of(address, word, labels::first), address, 1);
    }
    return 1;
  }

  /** Returns whether some instruction assembles to exactly this word at this address. */
  private boolean hasMnemonic(int address) {
    int word = memory[address];
    Opcode opcode = Opcode.of(word);
    if (opcode.isBranch() || opcode == Opcode.JMP) {
      return address + 1 + opcode.immediate(word) >= 0;
    }
    return opcode != Opcode.UNDEFINED && (opcode != Opcode.NOT || Field.RT.of(word) == 0);
  }

  /** Returns the label whose LEA would be the two words here. */
  private Optional<String> labelLoadedAt(int address) {
    int next = address + 1;
    int register = Field.RD.of(memory[address]);
    int low = Field.UIMM8.of(memory[address]);
    int high = Field.UIMM8.of(memory[next]);
    boolean isPair =
        memory[address] == Opcode.CONST.encode(register, low)
            && memory[next] == Opcode.HICONST.encode(register, high)
            && MemoryMap.isCode(next)
            && labels.at(next).isEmpty()
            && isSamePlace(lines.get(address), lines.get(next));
    return isPair ? labels.original(high << 8 | low) : Optional.empty();
  }

  private static boolean isSamePlace(@Nullable LineRecord a, @Nullable LineRecord b) {
    return a == null
        ? b == null
        : b != null && b.equals(new LineRecord(b.address(), a.file(), a.line()));
  }

  private void locate(@Nullable LineRecord record) {
    String name = record == null ? null : record.file();
    int newLine = record == null ? LineTracker.STOP_RECORDING : record.line();
    if (name != null && !name.equals(file)) {
      file = name;
      directive(".FILE \"" + spellFileName(name) + "\"");
    }
    if (newLine != line) {
      line = newLine;
      directive(".LOC " + line);
    }
  }

  /** Keeps the last 255 characters, since the name is written again at each change of file. */
  private static String spellFileName(String name) {
    StringBuilder text = new StringBuilder();
    for (int i = Math.max(0, name.length() - 255); i < name.length(); i++) {
      char c = name.charAt(i);
      text.append(c == '\\' ? '/' : Character.isISOControl(c) || c == '"' ? '?' : c);
    }
    return text.toString();
  }

  /** Writes the statement at a data address, and returns how many words it covers. */
  private int data(int address, int regionEnd) {
    int end = address;
    if (memory[address] == 0) {
      do {
        end++;
      } while (continues(end, regionEnd) && memory[end] == 0);
      if (end - address >= MIN_BLOCK) {
        statement(".BLKW " + (end - address), address, 0);
        return end - address;
      }
    } else if (startsText(address)) {
      do {
        end++;
      } while (continues(end, regionEnd) && isText(memory[end]));
      if (end - address >= MIN_STRING && continues(end, regionEnd) && memory[end] == 0) {
        String text = new String(memory, address, end - address).replace("\n", "\\n");
        statement(".STRINGZ \"" + text + "\"", address, 0);
        return end - address + 1;
      }
    }
    statement(".FILL " + hex(memory[address]), address, 0);
    return 1;
  }

  /** Tries a string only where text begins, so that a long run without a zero is scanned once. */
  private boolean startsText(int address) {
    return isText(memory[address])
        && (!isText(memory[address - 1]) || !labels.at(address).isEmpty());
  }

  private boolean continues(int address, int regionEnd) {
    return address < regionEnd && loaded.get(address) && labels.at(address).isEmpty();
  }

  /** Leaves out what PennSim would not read back. */
  private static boolean isText(char word) {
    return word == '\n' || (word >= ' ' && word <= '~' && "\"\\;".indexOf(word) < 0);
  }

  private void directive(String text) {
    out.append(INDENT).append(text).append('\n');
  }

  private void statement(String text, int address, int wordsToShow) {
    out.append(INDENT).append(text).append(" ".repeat(Math.max(1, COMMENT_COLUMN - text.length())));
    out.append("; ").append(hex(address));
    for (int i = 0; i < wordsToShow; i++) {
      out.append(i == 0 ? ": " : " ").append(hex(memory[address + i]));
    }
    out.append('\n');
  }
}
