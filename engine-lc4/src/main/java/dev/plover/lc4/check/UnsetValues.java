package dev.plover.lc4.check;

import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Finding.Kind;
import dev.plover.lc4.isa.Opcode;
import org.jspecify.annotations.Nullable;

/** Words the finding for an unset value, by where that came from. */
final class UnsetValues {
  private UnsetValues() {}

  /**
   * Returns the finding, or null if that kind is switched off.
   *
   * @param use what depends on the value, such as "a decision"
   */
  static @Nullable Finding finding(Findings findings, int shadow, String use) {
    return findings.wants(Kind.UNSET_VALUE) ? draft(findings, shadow, use).finding() : null;
  }

  static Findings.Draft draft(Findings findings, int shadow, String use) {
    int origin = Shadow.origin(shadow);
    String start = use + " depends on ";
    if (Origin.isRegister(origin)) {
      String register = "R" + Origin.register(origin);
      return findings
          .start(Kind.UNSET_VALUE, start + register + ", which was never set")
          .subject(register)
          .origin(findings.firstUseOf(Origin.register(origin)), register + " was first used here")
          .advice(
              Origin.register(origin) == STACK_POINTER
                  ? "R6 holds whatever was last left in it. To use it as the stack pointer, start"
                      + " with CONST R6, #-1 and HICONST R6, x7F."
                  : "A register holds whatever was last left in it. Set it first, with CONST.");
    }
    if (Origin.isInstruction(origin)) {
      return fromInstruction(findings, Origin.pc(origin), start);
    }
    TrackedVariable variable = findings.facts.variable(Origin.variable(origin));
    if (variable == null) {
      return findings.start(Kind.UNSET_VALUE, start + "a value that was never set");
    }
    String name = variable.describe();
    String what =
        variable.isAggregate()
            ? (variable.isArray() ? "an element of " : "a member of ") + name + " that"
            : name + ", which";
    return findings
        .start(Kind.UNSET_VALUE, start + what + " was never set")
        .variable(variable)
        .advice(
            variable.holdsText()
                ? "A local array does not start as zeros. End a string in it with '\\0'."
                : "A local variable does not start as zero. Give it a value before it is read.");
  }

  private static Findings.Draft fromInstruction(Findings findings, int pc, String start) {
    Opcode opcode = findings.opcodeAt(pc);
    if (opcode.isCall()) {
      return findings
          .start(Kind.UNSET_VALUE, start + "a word of a heap block that was never set")
          .subject("a heap block")
          .origin(pc, "the block was allocated here")
          .advice(
              "malloc and realloc do not clear memory. Set it before it is read, or use calloc.");
    }
    if (opcode == Opcode.JMPR) {
      String function = findings.places.functionAt(pc).orElse("a function");
      return findings
          .start(Kind.UNSET_VALUE, start + "the result of " + function + ", which returned none")
          .subject("the result of " + function)
          .origin(pc, "it returned here without a result")
          .advice(
              findings.facts.isCompiledHere(pc)
                  ? "Every way through the function must end in a 'return' with a value."
                  : "A function leaves its result in the word below the caller's R6.");
    }
    return findings
        .start(Kind.UNSET_VALUE, start + "a word of the stack that was never set")
        .subject("a word of the stack")
        .origin(pc, "the word was loaded here")
        .advice(
            findings.facts.isLibrary(pc)
                ? "The call may have too few arguments, as for a format with more '%' than values."
                : "A local variable does not start as zero. Store to it before it is read.");
  }
}
