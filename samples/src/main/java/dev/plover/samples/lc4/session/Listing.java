package dev.plover.samples.lc4.session;

import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.SourceLine;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The labels of all memory, and the instructions and source lines of its code. Immutable. */
public final class Listing {
  private static final int OS_CODE = 0x8000;
  private static final int CODE_SIZE = 0x2000;

  private final Map<Integer, String> labels = new HashMap<>();
  private final Map<Integer, String> instructions = new HashMap<>();
  private final Map<Integer, SourceLine> lines = new HashMap<>();
  private final Map<SourceLine, Integer> firstAddresses = new HashMap<>();

  Listing(Lc4Debugger debugger) {
    Lc4Machine machine = debugger.machine();
    for (int address : machine.symbols().values()) {
      debugger.locate(address).label().ifPresent(label -> labels.put(address, label));
    }
    for (int address : codeAddresses().toArray()) {
      if (machine.memory(address) != 0) {
        instructions.put(address, debugger.disassemble(address));
      }
      Optional<SourceLine> line = machine.sourceLine(address);
      if (line.isPresent()) {
        lines.put(address, line.get());
        firstAddresses.putIfAbsent(line.get(), address);
      }
    }
  }

  /** Returns the user's code addresses, and then the operating system's. */
  public static IntStream codeAddresses() {
    return IntStream.concat(
        IntStream.range(0, CODE_SIZE), IntStream.range(OS_CODE, OS_CODE + CODE_SIZE));
  }

  public static boolean isCode(int address) {
    return address % OS_CODE < CODE_SIZE;
  }

  public Optional<String> label(int address) {
    return Optional.ofNullable(labels.get(address));
  }

  public String instruction(int address) {
    return instructions.getOrDefault(address, "NOP");
  }

  public Optional<SourceLine> line(int address) {
    return Optional.ofNullable(lines.get(address));
  }

  public Optional<Integer> firstAddressOf(SourceLine line) {
    return Optional.ofNullable(firstAddresses.get(line));
  }

  /** Returns whether no code is loaded. */
  public boolean isEmpty() {
    return instructions.isEmpty();
  }

  boolean hasLines() {
    return !lines.isEmpty();
  }
}
