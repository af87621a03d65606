package dev.plover.lc4.asm;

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
  ADDR(Operand.NUMBER),
  FILL(Operand.VALUE),
  BLKW(Operand.NUMBER),
  STRINGZ(Operand.STRING),
  CONST(Operand.NUMBER),
  UCONST(Operand.NUMBER),
  FILE(Operand.STRING),
  LOC(Operand.NUMBER),
  /** Any word at all as code, so that every object file has a disassembly. Not in PennSim. */
  INSN(Operand.NUMBER);

  private static final Map<String, Directive> BY_NAME = index();

  @SuppressWarnings("ImmutableEnumChecker") // A form is immutable.
  private final Form form;

  Directive(Operand... operands) {
    this.form = Form.of("." + name(), operands);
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

  Form form() {
    return form;
  }

  boolean definesConstant() {
    return this == CONST || this == UCONST;
  }

  boolean emitsData() {
    return this == FILL || this == BLKW || this == STRINGZ;
  }
}
