package dev.plover.lc4.asm;

import dev.plover.lc4.asm.StatementForm.OperandKind;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The directives, each with what it takes. */
public enum Directive {
  CODE,
  DATA,
  OS,
  FALIGN,
  ADDR(OperandKind.NUMBER),
  FILL(OperandKind.VALUE),
  BLKW(OperandKind.NUMBER),
  STRINGZ(OperandKind.STRING),
  CONST(OperandKind.NUMBER),
  UCONST(OperandKind.NUMBER),
  FILE(OperandKind.STRING),
  LOC(OperandKind.NUMBER),
  /** Any word at all as code, so that every object file has a disassembly. Not in PennSim. */
  INSN(OperandKind.NUMBER);

  private static final Map<String, Directive> BY_NAME = index();

  @SuppressWarnings("ImmutableEnumChecker") // A form is immutable.
  private final StatementForm form;

  Directive(OperandKind... operands) {
    this.form = StatementForm.of("." + name(), operands);
  }

  private static Map<String, Directive> index() {
    Map<String, Directive> byName = new HashMap<>();
    for (Directive directive : values()) {
      byName.put(directive.form.name(), directive);
    }
    return byName;
  }

  /** Returns the directive with this name, dot included. */
  static @Nullable Directive named(String name) {
    return BY_NAME.get(name);
  }

  static Set<String> names() {
    return BY_NAME.keySet();
  }

  StatementForm form() {
    return form;
  }

  boolean definesConstant() {
    return this == CONST || this == UCONST;
  }

  boolean emitsData() {
    return this == FILL || this == BLKW || this == STRINGZ;
  }
}
