package dev.plover.lc4.check;

import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Finding.Kind;
import dev.plover.lc4.isa.Field;
import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.state.Cpu;
import org.jspecify.annotations.Nullable;

/**
 * The rules for branches, comparisons and arithmetic that meet an unset value or a zero divisor.
 */
final class ValueRules {
  private final Cpu cpu;
  private final CheckState state;
  private final Findings findings;

  ValueRules(Cpu cpu, CheckState state, Findings findings) {
    this.cpu = cpu;
    this.state = state;
    this.findings = findings;
  }

  @Nullable Finding judge(CheckedInstruction op) {
    if (op.opcode.isBranch() && Propagation.decidesBranch(state.flags, op.flags)) {
      return UnsetValues.finding(findings, state.flags.shadow, "a decision");
    }
    if ((op.opcode != Opcode.DIV && op.opcode != Opcode.MOD) || op.b.value != 0) {
      return null;
    }
    if (op.b.isUnset() && findings.wants(Kind.UNSET_VALUE)) {
      return UnsetValues.finding(findings, op.b.shadow, "a divisor");
    }
    if (!findings.wants(Kind.DIVISION_BY_ZERO)) {
      return null;
    }
    Findings.Draft draft = findings.start(Kind.DIVISION_BY_ZERO, "division or remainder by zero");
    if (!findings.facts.isCompiledHere(op.pc)) {
      String divisor = "R" + Field.RT.of(cpu.memory.get(op.pc));
      draft.subject(divisor).origin(op.b.writer, "the divisor, " + divisor + ", was set here");
    }
    return draft.advice("LC4 gives 0 and goes on. Test the divisor first.").finding();
  }

  /** Gives its shadow to the result of an instruction that the interpreter has just executed. */
  void track(CheckedInstruction op) {
    if (op.opcode.isBranch()) {
      return;
    }
    noteUse(op.a, op.pc);
    noteUse(op.b, op.pc);
    if (op.opcode.isCompare()) {
      boolean isSigned = op.kind == CheckedInstruction.COMPARE;
      state.setFlags(Integer.signum(cpu.condition), Propagation.comparison(op.a, op.b, isSigned));
    } else {
      // The interpreter has left the result as the condition.
      state.setResult(op.d, cpu.condition, Propagation.ofUnset(op.kind, op.a, op.b), op.pc);
    }
  }

  private void noteUse(ShadowedWord operand, int pc) {
    int origin = Shadow.origin(operand.shadow);
    if (operand.isUnset()
        && Origin.isRegister(origin)
        && state.firstUses[Origin.register(origin)] == CheckState.NOWHERE) {
      state.firstUses[Origin.register(origin)] = pc;
    }
  }
}
