package dev.plover.lc4.link;

import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import dev.plover.api.Source;
import dev.plover.api.support.Limits;
import dev.plover.lc4.asm.Directive;
import dev.plover.lc4.asm.Parser;
import dev.plover.lc4.asm.Statement;
import dev.plover.lc4.asm.Token;
import dev.plover.lc4.isa.MemoryMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** What one file of assembly defines and uses, and what kind of file it is. */
final class Outline implements Parser.Listener {
  static final String MAIN = "MAIN";
  private static final String START = "__START";

  /** More than the assembler takes, so that it is the one to refuse a file of nothing but names. */
  private static final int MAX_NAMES = 8 * MemoryMap.SIZE;

  /** What comes before a file's first instruction. */
  private enum Opening {
    NOTHING,
    LABEL,
    ALIGNMENT_OR_ADDRESS
  }

  private final Source source;
  private final Map<String, Token> defined = new LinkedHashMap<>();
  private final Map<String, Token> used = new LinkedHashMap<>();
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

  private Outline(Source source) {
    this.source = source;
  }

  static Outline of(Source source) {
    Limits.checkLength(source);
    Outline outline = new Outline(source);
    Parser.scan(source, outline);
    return outline;
  }

  Source source() {
    return source;
  }

  /** Returns the labels and constants that the file defines, in upper case. */
  Map<String, Token> defined() {
    return defined;
  }

  /** Returns the first use of each name, whether or not the file defines it. */
  Map<String, Token> used() {
    return used;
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
    // Without a label nothing could call its first instruction, so that is meant to be run into.
    return opening == Opening.NOTHING || (opening == Opening.LABEL && used.containsKey(MAIN));
  }

  /** Returns whether the file looks as a compiler's would: functions, main among them, unplaced. */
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
  public void label(Token name, boolean alone) {
    note(defined, name);
    leadsToMain |= name.text().equals(MAIN) && used.containsKey(MAIN);
    if (codeWords == 0 && inCode && opening == Opening.NOTHING) {
      opening = Opening.LABEL;
    }
  }

  @Override
  public void directive(Directive directive, Statement statement) {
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
  public void instruction(Statement statement) {
    String mnemonic = statement.operation().text();
    codeWords += mnemonic.equals("LEA") ? 2 : 1;
    returns |= mnemonic.equals("RET") || mnemonic.equals("JMPR");
    noteStackPointer(statement);
    noteWords(statement);
  }

  @Override
  public void mistake(Token first) {
    // The assembler reports it.
  }

  private void notePlacement() {
    if (codeWords == 0) {
      opening = Opening.ALIGNMENT_OR_ADDRESS;
    }
  }

  /** A program with a stack of its own first names R6 as a destination alone. */
  private void noteStackPointer(Statement statement) {
    if (namesStackPointer) {
      return;
    }
    for (int i = 0; i < statement.operands().size(); i++) {
      Token operand = statement.operand(i);
      if (operand.kind() == Token.Kind.REGISTER && operand.value() == STACK_POINTER) {
        namesStackPointer = true;
        expectsStack |= i > 0;
      }
    }
  }

  private void noteData(Statement statement) {
    hasData |= !entersOs;
    noteWords(statement);
  }

  private void noteWords(Statement statement) {
    hasUserWords |= !entersOs;
    for (Token operand : statement.operands()) {
      if (operand.kind() == Token.Kind.LABEL || operand.kind() == Token.Kind.SUM) {
        note(used, operand);
      }
    }
  }

  private static void note(Map<String, Token> names, Token name) {
    if (names.size() < MAX_NAMES) {
      names.putIfAbsent(name.text(), name);
    }
  }
}
