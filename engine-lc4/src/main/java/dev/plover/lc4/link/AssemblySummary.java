package dev.plover.lc4.link;

import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import dev.plover.api.Source;
import dev.plover.api.support.Limits;
import dev.plover.lc4.asm.AsmParser;
import dev.plover.lc4.asm.AsmStatement;
import dev.plover.lc4.asm.AsmToken;
import dev.plover.lc4.asm.Directive;
import dev.plover.lc4.isa.MemoryMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** What one file of assembly defines and uses, and what kind of file it is. */
final class AssemblySummary implements AsmParser.StatementListener {
  static final String MAIN = "MAIN";
  private static final String START = "__START";

  /** Bounds memory use. It is above the assembler's limit, so the assembler reports the excess. */
  private static final int MAX_NAMES = 8 * MemoryMap.SIZE;

  /** What comes before a file's first instruction. */
  private enum Opening {
    NOTHING,
    LABEL,
    ALIGNMENT_OR_ADDRESS
  }

  private final Source source;
  private final Map<String, AsmToken> defined = new LinkedHashMap<>();
  private final Map<String, AsmToken> used = new LinkedHashMap<>();
  private final FramePointerLeaks leaks = new FramePointerLeaks();
  private Opening opening = Opening.NOTHING;
  private boolean inCode = true;
  private boolean entersOs;
  private boolean hasUserWords;
  private boolean hasAddress;
  private boolean claimsOrigin;
  private boolean returns;
  private boolean leadsToMain;
  private boolean hasData;
  private boolean namesStackPointer;
  private boolean expectsStack;
  private int codeWords;
  private int filledWords;

  private AssemblySummary(Source source) {
    this.source = source;
  }

  static AssemblySummary of(Source source) {
    Limits.checkLength(source);
    AssemblySummary outline = new AssemblySummary(source);
    AsmParser.scan(source, outline);
    return outline;
  }

  Source source() {
    return source;
  }

  /** Returns the labels and constants that the file defines, in upper case. */
  Map<String, AsmToken> defined() {
    return defined;
  }

  /** Returns the first use of each name, whether or not the file defines it. */
  Map<String, AsmToken> used() {
    return used;
  }

  /** Returns the RET of each function that leaves R5 changed, by its label. */
  Map<String, AsmToken> framePointerLeaks() {
    return leaks.returns();
  }

  boolean entersOs() {
    return entersOs;
  }

  boolean isOnlyOs() {
    return entersOs && !hasUserWords;
  }

  /** Returns whether the file expects the machine to start with it. */
  boolean isStartUp() {
    if (claimsOrigin || defined.containsKey(START)) {
      return true;
    }
    if (isOnlyOs() || codeWords == 0) {
      return false;
    }
    // Nothing can call a first instruction that has no label, so it must be the entry point.
    return opening == Opening.NOTHING || (opening == Opening.LABEL && used.containsKey(MAIN));
  }

  /** Returns whether the file looks like compiler output: aligned functions, a main, no .ADDR. */
  boolean hasUnplacedMain() {
    boolean isFunctions = opening == Opening.ALIGNMENT_OR_ADDRESS && !hasAddress;
    return isFunctions && defined.containsKey(MAIN) && !leadsToMain;
  }

  /** Returns whether the file counts on other code for a caller, a stack or its data's address. */
  boolean expectsStartUp() {
    return returns || expectsStack || (hasData && !hasAddress);
  }

  /** Returns the words of code, which is exact unless the file uses LC. */
  int codeWords() {
    return codeWords;
  }

  /** Returns the number of .FILL directives. */
  int filledWords() {
    return filledWords;
  }

  @Override
  public void label(AsmToken name, boolean alone) {
    note(defined, name);
    leaks.label(name);
    leadsToMain |= name.text().equals(MAIN) && used.containsKey(MAIN);
    if (codeWords == 0 && inCode && opening == Opening.NOTHING) {
      opening = Opening.LABEL;
    }
  }

  @Override
  public void directive(Directive directive, AsmStatement statement) {
    switch (directive) {
      case CODE, DATA -> inCode = directive == Directive.CODE;
      case OS -> entersOs = true;
      case FALIGN -> notePlacement();
      case ADDR -> {
        hasAddress = true;
        if (inCode) {
          claimsOrigin |= statement.operand(0).value() == MemoryMap.USER_CODE;
          notePlacement();
        }
      }
      case FILL -> {
        filledWords++;
        noteData(statement);
      }
      case BLKW, STRINGZ -> noteData(statement);
      case INSN -> instruction(statement);
      case CONST, UCONST, FILE, LOC -> {}
    }
  }

  @Override
  public void instruction(AsmStatement statement) {
    String mnemonic = statement.operation().text();
    codeWords += mnemonic.equals("LEA") ? 2 : 1;
    returns |= mnemonic.equals("RET") || mnemonic.equals("JMPR");
    leaks.instruction(statement);
    noteStackPointer(statement);
    noteWords(statement);
  }

  @Override
  public void syntaxError(AsmToken first) {
    // The assembler reports it.
  }

  private void notePlacement() {
    if (codeWords == 0) {
      opening = Opening.ALIGNMENT_OR_ADDRESS;
    }
  }

  /** A file whose first mention of R6 reads it expects other code to have set up the stack. */
  private void noteStackPointer(AsmStatement statement) {
    if (namesStackPointer) {
      return;
    }
    for (int i = 0; i < statement.operands().size(); i++) {
      AsmToken operand = statement.operand(i);
      if (operand.kind() == AsmToken.TokenType.REGISTER && operand.value() == STACK_POINTER) {
        namesStackPointer = true;
        expectsStack |= i > 0;
      }
    }
  }

  private void noteData(AsmStatement statement) {
    hasData |= !entersOs;
    noteWords(statement);
  }

  private void noteWords(AsmStatement statement) {
    hasUserWords |= !entersOs;
    for (AsmToken operand : statement.operands()) {
      if (operand.kind() == AsmToken.TokenType.LABEL || operand.kind() == AsmToken.TokenType.SUM) {
        note(used, operand);
      }
    }
  }

  private static void note(Map<String, AsmToken> names, AsmToken name) {
    if (names.size() < MAX_NAMES) {
      names.putIfAbsent(name.text(), name);
    }
  }
}
