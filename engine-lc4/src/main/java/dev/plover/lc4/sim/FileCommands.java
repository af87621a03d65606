package dev.plover.lc4.sim;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plover.api.Source;
import dev.plover.lc4.debug.expression.NumberParser;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.machine.Machine;
import dev.plover.lc4.sim.OperandParser.AddressRange;
import dev.plover.lc4.sim.OperandParser.ErrorWording;
import java.util.Iterator;
import java.util.List;

/** The commands that move memory, keys and the screen to and from files. */
final class FileCommands {
  private final Machine machine;
  private final OperandParser operands;
  private final HostFiles files;
  private final Replies replies;

  FileCommands(Machine machine, OperandParser operands, HostFiles files, Replies replies) {
    this.machine = machine;
    this.operands = operands;
    this.files = files;
    this.replies = replies;
  }

  void dump(List<String> arguments) {
    int from = arguments.size() - 3;
    DumpFormat format = from == 0 ? DumpFormat.PLAIN : DumpFormat.ofFlag(arguments.get(0));
    AddressRange range =
        operands.range(arguments.get(from), arguments.get(from + 1), ErrorWording.VALUE_OR_LABEL);
    files.write(arguments.get(from + 2), format.text(machine, range).getBytes(UTF_8));
    replies.print("Memory dumped.");
  }

  /** Loads all of a file or, if any line is wrong, none of it. */
  void loadHex(String name) {
    Source source =
        files
            .readSource(name)
            .orElseThrow(() -> new CommandException("Error opening or reading file: " + name));
    char[] words = new char[MemoryMap.SIZE];
    int count = 0;
    Iterator<String> lines = source.text().lines().iterator();
    for (int number = 1; lines.hasNext(); number++) {
      String line = lines.next().replace('\u00A0', ' ').strip();
      if (line.isEmpty()) {
        continue;
      }
      int word = NumberParser.parse("x" + line).orElse(-1);
      if (word < 0 || word > 0xFFFF || count == words.length) {
        String cause =
            count == words.length
                ? "memory holds only 65,536 words"
                : "expected one word in hex, such as 92A5";
        throw new CommandException(
            "Error parsing file: " + name, name + ":" + number + ": " + cause);
      }
      words[count++] = (char) word;
    }
    for (int address = 0; address < count; address++) {
      // An image records these two, but storing them again would print, or wipe the screen.
      if (address != MemoryMap.DISPLAY_DATA && address != MemoryMap.VIDEO_CONTROL) {
        machine.setMemory(address, words[address]);
      }
    }
    replies.print("Hex file loaded");
  }

  void input(String name) {
    byte[] keys =
        files
            .read(name)
            .orElseThrow(() -> new CommandException("Error: file " + name + " does not exist."));
    machine.clearKeys();
    // An editor may have put the byte-order mark of UTF-8 before the keys.
    machine.type(new String(keys, ISO_8859_1).replaceFirst("^\\xEF\\xBB\\xBF", ""));
    replies.print("Keyboard input file '" + name + "' enabled");
  }

  void screenshot(String name) {
    files.writePicture(name, machine.frame());
    replies.print("Screenshot saved to " + name);
  }
}
