package dev.plover.lc4.asm;

import dev.plover.api.support.Spelling;
import dev.plover.lc4.asm.StatementForm.OperandKind;
import dev.plover.lc4.isa.Opcode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The mnemonics that exist, and advice about those that people expect to. */
final class Mnemonics {
  static final String RET = "RET";
  static final String LEA = "LEA";
  static final String LC = "LC";

  private static final Map<String, List<StatementForm>> FORMS = index();

  private Mnemonics() {}

  private static Map<String, List<StatementForm>> index() {
    Map<String, List<StatementForm>> forms = new LinkedHashMap<>();
    add(forms, StatementForm.of(RET));
    for (Opcode opcode : Opcode.values()) {
      if (opcode != Opcode.UNDEFINED) {
        add(forms, StatementForm.of(opcode));
      }
    }
    add(forms, new StatementForm("BR", List.of(OperandKind.LABEL), Opcode.BRNZP));
    add(
        forms,
        new StatementForm("CONST", List.of(OperandKind.REGISTER, OperandKind.LABEL), Opcode.CONST));
    add(
        forms,
        new StatementForm(
            "HICONST", List.of(OperandKind.REGISTER, OperandKind.LABEL), Opcode.HICONST));
    add(forms, StatementForm.of(LEA, OperandKind.REGISTER, OperandKind.LABEL));
    add(forms, StatementForm.of(LC, OperandKind.REGISTER, OperandKind.CONSTANT));
    return forms;
  }

  private static void add(Map<String, List<StatementForm>> forms, StatementForm form) {
    String name = form.name().toUpperCase(Locale.ROOT);
    List<StatementForm> known = new ArrayList<>(forms.getOrDefault(name, List.of()));
    known.add(form);
    forms.put(name, List.copyOf(known));
  }

  /** Returns the forms of an upper-case word, which are none if it is no mnemonic. */
  static List<StatementForm> formsOf(String word) {
    return FORMS.getOrDefault(word, List.of());
  }

  /** Returns a clause to end a message about a word that is no mnemonic, or "". */
  static String advice(String word) {
    String remedy = remedyFor(word);
    return remedy.isEmpty() ? Spelling.didYouMean(word, FORMS.keySet()) : remedy;
  }

  /** Returns what to write in place of another machine's instruction, or "" for any other word. */
  static String remedyFor(String word) {
    return switch (word) {
      case "HALT" -> "; use your operating system's trap, such as TRAP x25";
      case "GETC", "PUTC", "PUTS", "PUTSP", "OUT", "IN" -> "; use TRAP with the routine's number";
      case "MOV", "MOVE" -> "; copy a register with ADD Rd, Rs, #0";
      case "PUSH", "POP" -> "; use STR or LDR, and ADD to move R6";
      case "ADDI", "SUBI" -> "; ADD takes a number as its last operand";
      case "ANDI" -> "; AND takes a number as its last operand";
      case "LD", "LDI", "ST", "STI" -> "; use LEA, then LDR or STR";
      case "BRZN", "BRPN", "BRPZ", "BRNPZ", "BRZNP", "BRZPN", "BRPNZ", "BRPZN" ->
          "; write the flags in the order n, z, p";
      default -> "";
    };
  }
}
