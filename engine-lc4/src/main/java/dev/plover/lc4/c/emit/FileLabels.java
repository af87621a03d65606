package dev.plover.lc4.c.emit;

import dev.plover.lc4.c.ir.Global;
import java.util.HashMap;
import java.util.Map;

/** The labels of one file. */
public final class FileLabels {
  private final ProgramLabels program;
  private final String stem;
  private final Map<Global, String> byGlobal = new HashMap<>();
  private int numbered;

  public FileLabels(ProgramLabels program, String fileName) {
    this.program = program;
    this.stem = ProgramLabels.stemOf(fileName);
  }

  public String of(Global global) {
    String label = byGlobal.get(global);
    if (label == null) {
      String name = global.symbol.name;
      label =
          global.isExternal()
              ? program.external(name)
              : name.isEmpty() ? next() : program.internal(name, stem);
      byGlobal.put(global, label);
    }
    return label;
  }

  /** Returns a name for the file that no other in the program has, and that is no label. */
  String unitId() {
    return stem + "." + program.nextUnit();
  }

  /** Returns a new label in lcc's style, {@code L7_file}. */
  String next() {
    return program.internal("L" + ++numbered, stem);
  }
}
