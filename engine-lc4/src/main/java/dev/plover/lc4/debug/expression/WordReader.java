package dev.plover.lc4.debug.expression;

import dev.plover.api.support.Spelling;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.machine.Machine;
import dev.plover.lc4.program.cinfo.CDebugTable;
import dev.plover.lc4.program.cinfo.CFunction;
import dev.plover.lc4.program.cinfo.CVariable;
import dev.plover.lc4.program.cinfo.ValueLocation;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads a word of a command as a number or as the address of a name. PennSim's reading wins where
 * there are two, so that old scripts keep their meaning, but the user is told of the other.
 */
public final class WordReader {
  private final Machine machine;
  private final @Nullable Consumer<String> warnings;

  /** Makes a reader that refuses a doubtful word, for callers that could not show a warning. */
  public WordReader(Machine machine) {
    this.machine = machine;
    this.warnings = null;
  }

  public WordReader(Machine machine, Consumer<String> warnings) {
    this.machine = machine;
    this.warnings = warnings;
  }

  /** Returns a number or an address that is to be used as a word, and so cut to 16 bits. */
  public OptionalInt value(String word) {
    OptionalInt value = address(word);
    if (value.isPresent() && (value.getAsInt() < Short.MIN_VALUE || value.getAsInt() > 0xFFFF)) {
      doubt(
          ExpressionCode.NUMBER_OUT_OF_RANGE,
          word + " does not fit in a 16-bit word, which holds -32768 to 65535",
          "it is cut to " + (value.getAsInt() & 0xFFFF));
    }
    return value;
  }

  /** Returns a number, or the address of a C function or global, or of a label in any case. */
  public OptionalInt address(String word) {
    OptionalInt number = NumberParser.parse(word);
    if (number.isEmpty()) {
      return addressOf(word);
    } else if (word.startsWith("x")) {
      checkThatNothingIsCalled(word, number.getAsInt());
    }
    return number;
  }

  /** Returns whether a word can be read, without any warning about it. */
  public boolean isKnown(String word) {
    return NumberParser.parse(word).isPresent() || addressOf(word).isPresent();
  }

  /** Returns the end of a message about a word that could not be read. */
  public String hint(String word) {
    if (word.matches("[0-9]{10,}")) {
      return "; it does not fit in a 16-bit word";
    }
    return scope().hasVariable(word)
        ? "; it is a C variable with no one fixed address, so use 'show " + word + "'"
        : Spelling.didYouMean(word, machine.symbols().keySet());
  }

  private void checkThatNothingIsCalled(String word, int number) {
    boolean variable = scope().hasVariable(word);
    boolean label = machine.addressOf(word).isPresent();
    if (variable || label) {
      doubt(
          ExpressionCode.AMBIGUOUS_NAME,
          "'%s' is both a number and a %s; write 0%s for the number%s%s"
              .formatted(
                  word,
                  variable ? "variable" : "label",
                  word,
                  label ? ", " + word.toUpperCase(Locale.ROOT) + " for the label's address" : "",
                  variable ? ", 'show " + word + "' for the variable" : ""),
          "it is read as the number " + MemoryMap.hex(number & 0xFFFF));
    }
  }

  /** C tells {@code f} from {@code F}, and gives a static name a label of another spelling. */
  private OptionalInt addressOf(String name) {
    CDebugTable table = machine.debugInfo().c();
    if (table.files().isEmpty()) {
      return machine.addressOf(name);
    }
    List<CFunction> functions =
        table.functionsNamed(name).stream().filter(found -> !found.file().isLibrary()).toList();
    List<CVariable> globals = table.globalsNamed(name);
    if (functions.size() == 1 && globals.isEmpty()) {
      return OptionalInt.of(functions.get(0).start());
    } else if (globals.size() == 1
        && globals.get(0).home().orElse(null) instanceof ValueLocation.Absolute home) {
      return OptionalInt.of(home.address());
    }
    return machine.addressOf(name);
  }

  private NameScope scope() {
    return new NameScope(machine.debugInfo(), machine.pc());
  }

  private void doubt(ExpressionCode code, String problem, String outcome) {
    if (warnings == null) {
      throw code.exception(problem);
    }
    warnings.accept(problem + "; " + outcome);
  }
}
