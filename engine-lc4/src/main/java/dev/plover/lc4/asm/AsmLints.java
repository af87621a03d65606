package dev.plover.lc4.asm;

import dev.plover.api.support.Spelling;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Warns of labels and directives that are legal, but do not do what they appear to. */
final class AsmLints {
  private static final List<String> WITHOUT_OPERANDS = List.of("RET", "RTI", "NOP");

  private record Suspect(AsmToken word, String advice) {}

  private final AsmReporter reporter;
  private final List<Suspect> suspects = new ArrayList<>();
  private @Nullable AsmToken label;
  private @Nullable AsmToken alignmentUnderData;

  AsmLints(AsmReporter reporter) {
    this.reporter = reporter;
  }

  void label(AsmToken name, boolean alone, boolean inOs) {
    label = name;
    if (!alone || name.colon() || suspects.size() == SymbolTable.MAX_SYMBOLS) {
      return;
    }
    // A label that nothing uses is common, as a place for a breakpoint; one named HALT is part of
    // most operating systems. So there has to be some sign that an instruction was meant.
    boolean indented = name.column() > 1;
    String advice = inOs && !indented ? "" : Mnemonics.remedyFor(name.text());
    if (advice.isEmpty() && indented) {
      advice = Spelling.didYouMean(name.text(), WITHOUT_OPERANDS);
    }
    if (!advice.isEmpty()) {
      suspects.add(new Suspect(name, advice));
    }
  }

  void instruction(boolean underCode) {
    if (label != null && !underCode) {
      warnOfSection(label, "an instruction, but under .DATA it gets a data address; put .CODE");
    }
    label = null;
    alignmentUnderData = null;
  }

  void directive(Directive directive, AsmToken name, boolean underCode) {
    if (directive.emitsData() && label != null && underCode) {
      warnOfSection(label, "data, but under .CODE it gets a code address; put .DATA");
    }
    if (directive.emitsData() && alignmentUnderData != null) {
      reporter.warning(
          AsmCode.ALIGNMENT_OF_DATA,
          alignmentUnderData,
          ".FALIGN aligns only code, not the data that follows");
    }
    if (directive != Directive.FILE && directive != Directive.LOC) {
      label = null;
      alignmentUnderData = directive == Directive.FALIGN && !underCode ? name : null;
    }
  }

  void syntaxError() {
    label = null;
  }

  private void warnOfSection(AsmToken name, String explanation) {
    reporter.warning(
        AsmCode.LABEL_IN_WRONG_SECTION,
        name,
        name.quoted() + " labels " + explanation + " above it");
  }

  /** Call this once every use of a label has been resolved. */
  void finish(SymbolTable symbols) {
    for (Suspect suspect : suspects) {
      AsmToken word = suspect.word();
      if (!symbols.isUsed(word)) {
        reporter.warning(
            AsmCode.INSTRUCTION_BECOMES_LABEL,
            word,
            word.quoted()
                + " is no instruction, so it becomes a label that nothing uses"
                + suspect.advice());
      }
    }
  }
}
