package dev.plover.lc4.check;

import static dev.plover.lc4.isa.MemoryMap.hex;

import dev.plover.api.lc4.Location;
import dev.plover.api.lc4.SourceLine;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.isa.Region;
import dev.plover.lc4.machine.state.Code;
import dev.plover.lc4.program.DebugInfo;
import dev.plover.lc4.program.cinfo.CFunction;
import dev.plover.lc4.program.cinfo.CVariable;
import java.util.Optional;

/** Names the addresses that a finding speaks of. */
final class Places {
  /** A location that prints as {@code x0013 in SUM at sum.asm:12}. */
  record Place(int address, Optional<String> function, Optional<SourceLine> sourceLine)
      implements Location {
    /** Returns the line if it is known, and otherwise the address. */
    String shortName() {
      return sourceLine.map(SourceLine::toString).orElse(hex(address));
    }

    @Override
    public String toString() {
      return hex(address)
          + function.map(name -> " in " + name).orElse("")
          + sourceLine.map(line -> " at " + line).orElse("");
    }
  }

  private final ProgramFacts facts;
  private final DebugInfo info;
  private final Code code;

  Places(ProgramFacts facts, Code code) {
    this.facts = facts;
    this.info = facts.info;
    this.code = code;
  }

  /** Returns the place of an instruction in a call of {@code entry}, which may be unknown. */
  Place inCall(int pc, int entry) {
    Optional<String> function = cFunctionAt(pc).or(() -> routineAt(entry));
    return new Place(pc, function, info.sourceLine(pc));
  }

  Place at(int pc) {
    return new Place(pc, functionAt(pc), info.sourceLine(pc));
  }

  String shortName(int pc) {
    return at(pc).shortName();
  }

  Place declarationOf(CFunction function) {
    return new Place(
        function.start(), Optional.of(function.name()), Optional.of(function.declaration()));
  }

  Place declarationOf(TrackedVariable variable) {
    Optional<CFunction> function = Optional.ofNullable(variable.function());
    return new Place(
        function.map(CFunction::start).orElse(variable.place()),
        function.map(CFunction::name),
        Optional.of(variable.source().declaration()));
  }

  /** Returns the name of the function or trap that a call of an address runs. */
  Optional<String> routineAt(int entry) {
    if (TrapTable.contains(entry)) {
      return info.labelAt(TrapTable.routine(entry, code))
          .or(() -> Optional.of(TrapTable.name(entry)));
    }
    return cFunctionAt(entry).or(() -> labelAt(entry));
  }

  /**
   * Returns the function that holds an instruction. Assembly does not mark its functions, so there
   * it is the nearest label above that JSR could reach and that no code runs on into.
   */
  Optional<String> functionAt(int pc) {
    if (!MemoryMap.isCode(pc) || cFunctionAt(pc).isPresent()) {
      return cFunctionAt(pc);
    }
    int first = Region.of(pc).start();
    int step = MemoryMap.FUNCTION_ALIGNMENT;
    for (int entry = pc - pc % step; entry >= first && pc < MemoryMap.OS_CODE; entry -= step) {
      Opcode above = entry == first ? Opcode.NOP : Opcode.of(code.word(entry - 1));
      if (info.labelAt(entry).isPresent() && (above == Opcode.NOP || above == Opcode.JMPR)) {
        return labelAt(entry);
      }
    }
    return Optional.empty();
  }

  /** Returns the name of the variable, or else the label, that a loaded word of data belongs to. */
  Optional<String> objectAt(int address) {
    for (TrackedVariable variable : facts.statics()) {
      int size = variable.size() + (variable.isAggregate() ? 1 : 0);
      if (address >= variable.place() && address < variable.place() + size) {
        return Optional.of(variable.source().name()).filter(name -> !name.isEmpty());
      }
    }
    return Region.USER_DATA.contains(address)
        ? labelAt(facts.startOfObject(address))
        : Optional.empty();
  }

  /** Returns a label as C spells it, if C uses it. The assembler puts all labels in capitals. */
  private Optional<String> labelAt(int address) {
    return info.labelAt(address)
        .map(
            label ->
                info.c().files().stream()
                    .flatMap(file -> file.variables().stream())
                    .map(CVariable::name)
                    .filter(label::equalsIgnoreCase)
                    .findFirst()
                    .orElse(label));
  }

  private Optional<String> cFunctionAt(int pc) {
    return info.c().functionAt(pc).map(CFunction::name);
  }
}
