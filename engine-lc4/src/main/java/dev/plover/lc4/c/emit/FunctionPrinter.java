package dev.plover.lc4.c.emit;

import com.google.common.base.CharMatcher;
import dev.plover.api.support.Interrupts;
import dev.plover.lc4.c.ir.CallingConvention;
import dev.plover.lc4.c.ir.Global;
import dev.plover.lc4.c.ir.SourcePoint;
import dev.plover.lc4.c.report.LineIndex;
import dev.plover.lc4.isa.Opcode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes functions as assembly, with each line of C as a comment above its first instruction. */
public final class FunctionPrinter {
  private static final int MAX_COMMENT = 100;
  private static final CharMatcher UNQUOTABLE =
      CharMatcher.anyOf(";\"").or(CharMatcher.javaIsoControl());

  private final FileLabels labels;
  private final LineIndex sources;
  private final boolean lineInfo;

  public FunctionPrinter(FileLabels labels, LineIndex sources, boolean lineInfo) {
    this.labels = labels;
    this.sources = sources;
    this.lineInfo = lineInfo;
  }

  public String of(Global function, MachineFunction code) {
    Map<MachineInstruction, String> names = namesOfLabels(code.lines);
    StringBuilder text =
        new StringBuilder(".CODE\n.FALIGN\n").append(labels.of(function)).append(":\n");
    Set<String> quoted = new HashSet<>();
    SourcePoint previous = null;
    for (MachineInstruction line : code.lines) {
      Interrupts.check();
      Opcode opcode = line.opcode;
      if (opcode == null) {
        text.append(names.containsKey(line) ? names.get(line) + ":\n" : "");
        continue;
      }
      SourcePoint at = line.position;
      boolean newFile = previous == null || !previous.source().name().equals(at.source().name());
      if (previous == null || newFile || previous.line() != at.line()) {
        if (quoted.add(at.line() + at.source().name())) {
          text.append("; ")
              .append(at.line())
              .append(": ")
              .append(printable(sources.at(at.statement()).strip(), MAX_COMMENT))
              .append('\n');
        }
        if (lineInfo) {
          text.append(newFile ? ".FILE \"" + recordedName(at.source().name()) + "\"\n" : "")
              .append(".LOC ")
              .append(at.line())
              .append('\n');
        }
      }
      previous = at;
      Global global = line.global;
      instruction(line, opcode, global == null ? names.get(line.target) : labels.of(global), text);
    }
    return text.toString();
  }

  private Map<MachineInstruction, String> namesOfLabels(List<MachineInstruction> lines) {
    Set<MachineInstruction> targets = new HashSet<>();
    for (MachineInstruction line : lines) {
      if (line.target != null) {
        targets.add(line.target);
      }
    }
    Map<MachineInstruction, String> names = new HashMap<>();
    for (MachineInstruction line : lines) {
      if (line.opcode == null && targets.contains(line)) {
        names.put(line, labels.next());
      }
    }
    return names;
  }

  private static void instruction(
      MachineInstruction line, Opcode opcode, @Nullable String label, StringBuilder text) {
    if (opcode == Opcode.JMPR && line.fields[0] == CallingConvention.LINK) {
      text.append("  RET\n");
      return;
    }
    text.append("  ").append(line.isLea() ? "LEA" : opcode.mnemonic());
    for (int i = 0; i < line.fields.length; i++) {
      text.append(i == 0 ? " " : ", ")
          .append(opcode.operands().get(i).isRegister() ? 'R' : '#')
          .append(line.fields[i]);
    }
    if (label != null) {
      text.append(line.fields.length == 0 ? " " : ", ").append(label);
    }
    text.append('\n');
  }

  /** PennSim's strings cannot hold a semicolon, and give some backslashes a meaning. */
  static String recordedName(String name) {
    return UNQUOTABLE.replaceFrom(name.replace('\\', '/'), '_');
  }

  private static String printable(String text, int maxLength) {
    char[] letters = text.substring(0, Math.min(text.length(), maxLength)).toCharArray();
    for (int i = 0; i < letters.length; i++) {
      letters[i] = letters[i] < ' ' ? ' ' : letters[i] > '~' ? '?' : letters[i];
    }
    return new String(letters) + (text.length() > maxLength ? "..." : "");
  }
}
