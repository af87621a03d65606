package dev.plover.lc4.asm;

import static dev.plover.lc4.isa.MemoryMap.hex;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Warns of a label that was meant for the address that a directive moves to, and so is left behind
 * at the old one.
 *
 * <p>A label above {@code .ADDR} is also the way to name the end of a table, or words that are
 * skipped on purpose. So one on a line of its own is reported only if its address is no use, or if
 * the words after the {@code .ADDR} have no other name.
 */
final class StrandedLabels {
  private record StrandedLabel(AsmToken name, AsmToken directive, int address) {}

  private final List<StrandedLabel> found = new ArrayList<>();
  private @Nullable AsmToken label;
  private @Nullable StrandedLabel unlessNamedAgain;
  private boolean followsAddress;

  void label(AsmToken name) {
    label = name;
    unlessNamedAgain = null;
  }

  /** Notes an instruction or a directive that makes data. */
  void words() {
    if (unlessNamedAgain != null) {
      note(unlessNamedAgain);
    }
    label = null;
    unlessNamedAgain = null;
    followsAddress = false;
  }

  /**
   * Notes any other directive.
   *
   * @param before the address that a label had before it
   * @param section the section that is current after it
   */
  void directive(Directive directive, AsmToken word, int before, Section section) {
    if (directive == Directive.FILE || directive == Directive.LOC) {
      return;
    }
    if (directive != Directive.FALIGN) {
      unlessNamedAgain = null;
    }
    // JSR has its own warning for a label that misses its alignment.
    boolean moved = directive != Directive.FALIGN && section.counter() != before;
    if (label != null && moved && label.source().name().equals(word.source().name())) {
      StrandedLabel stranded = new StrandedLabel(label, word, before);
      boolean isAddress = directive == Directive.ADDR;
      if (label.line() == word.line() || (isAddress && before < section.region().start())) {
        note(stranded);
      } else if (isAddress && !followsAddress) {
        unlessNamedAgain = stranded;
      }
    }
    label = null;
    followsAddress = directive == Directive.ADDR;
  }

  private void note(StrandedLabel stranded) {
    if (found.size() < SymbolTable.MAX_SYMBOLS) {
      found.add(stranded);
    }
  }

  /** Call this once every use of a label has been resolved. */
  void report(SymbolTable symbols, AsmReporter reporter) {
    for (StrandedLabel stranded : found) {
      if (symbols.isUsed(stranded.name())) {
        String directive = stranded.directive().text();
        reporter.warning(
            AsmCode.LABEL_BEFORE_ADDRESS,
            stranded.name(),
            stranded.name().quoted()
                + " has the old address, "
                + hex(stranded.address())
                + ", from before the "
                + directive
                + "; to label what follows, put it below the "
                + directive);
      }
    }
  }
}
