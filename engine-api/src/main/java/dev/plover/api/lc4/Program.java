package dev.plover.api.lc4;

import dev.plover.api.Diagnostic;
import java.util.List;
import java.util.Map;

/** Code and data ready to load, with symbols and line records: one object file. Immutable. */
public interface Program {
  /** Returns the object file in PennSim's format. */
  byte[] toBytes();

  /** Returns the address of every label. The assembler writes names in upper case. */
  Map<String, Integer> symbols();

  /** Returns what was doubtful, but accepted, in the input that this was made from. */
  List<Diagnostic> warnings();
}
