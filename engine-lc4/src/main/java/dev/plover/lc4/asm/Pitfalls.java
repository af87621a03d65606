package dev.plover.lc4.asm;

import dev.plover.api.support.Spelling;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Warns of labels and directives that are legal, but do not do what they appear to. */
final class Pitfalls {
  private static final List<String> WITHOUT_OPERANDS = List.of("RET", "RTI", "NOP");

  private record Suspect(Token word, String advice) {}

  private final Reporter reporter;
  private final List<Suspect> suspects = new ArrayList<>();
  private @Nullable Token label;
  private @Nullable Token alignmentUnderData;
  private @Nullable Token lastInstruction;

  Pitfalls(Reporter reporter) {
    this.reporter = reporter;
  }

  void label(Token name, boolean alone, boolean inOs) {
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
    if (advice.isEmpty() && indented && linesUpWithInstructions(name)) {
      advice = "; if that is meant, put a colon after it";
    }
    if (!advice.isEmpty()) {
      suspects.add(new Suspect(name, advice));
    }
  }

  private boolean linesUpWithInstructions(Token word) {
    return lastInstruction != null && lastInstruction.column() == word.column();
  }

  void instruction(Token mnemonic, boolean underCode) {
    if (label != null && !underCode) {
      warnOfSection(label, "an instruction, but under .DATA it gets a data address; put .CODE");
    }
    label = null;
    alignmentUnderData = null;
    lastInstruction = mnemonic;
  }

  void directive(Directive directive, Token name, boolean underCode) {
    if (directive.emitsData() && label != null && underCode) {
      warnOfSection(label, "data, but under .CODE it gets a code address; put .DATA");
    }
    if (directive.emitsData() && alignmentUnderData != null) {
      reporter.warning(alignmentUnderData, ".FALIGN aligns only code, not the data that follows");
    }
    if (directive != Directive.FILE && directive != Directive.LOC) {
      label = null;
      alignmentUnderData = directive == Directive.FALIGN && !underCode ? name : null;
    }
  }

  void mistake() {
    label = null;
  }

  private void warnOfSection(Token name, String explanation) {
    reporter.warning(name, name.quoted() + " labels " + explanation + " above it");
  }

  /** Call this once every use of a label has been resolved. */
  void finish(SymbolTable symbols) {
    for (Suspect suspect : suspects) {
      Token word = suspect.word();
      if (!symbols.isWanted(word)) {
        reporter.warning(
            word,
            word.quoted()
                + " is no instruction, so it becomes a label that nothing uses"
                + suspect.advice());
      }
    }
  }
}
