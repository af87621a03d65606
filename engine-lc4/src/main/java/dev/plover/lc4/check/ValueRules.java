package dev.plover.lc4.check;

import static dev.plover.lc4.check.Cell.isUnset;
import static dev.plover.lc4.check.Cell.shadow;
import static dev.plover.lc4.check.CheckedCode.immediate;
import static dev.plover.lc4.check.CheckedCode.kind;
import static dev.plover.lc4.check.CheckedCode.rd;
import static dev.plover.lc4.check.CheckedCode.rs;
import static dev.plover.lc4.check.CheckedCode.rt;
import static dev.plover.lc4.check.Shadow.SET;

import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Finding.Kind;
import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.interpreter.Operations;
import dev.plover.lc4.machine.state.Cpu;
import org.jspecify.annotations.Nullable;

/** The rules for branches, comparisons and arithmetic. */
final class ValueRules {
  private final Cpu cpu;
  private final CheckState state;
  private final Reporter reporter;

  ValueRules(Cpu cpu, CheckState state, Reporter reporter) {
    this.cpu = cpu;
    this.state = state;
    this.reporter = reporter;
  }

  @Nullable Finding judge(int op) {
    Opcode opcode = Opcode.of(cpu.memory.get(cpu.pc));
    if (opcode.isBranch() && Propagation.decidesBranch(state.condition, opcode.branchFlags())) {
      return UnsetValues.finding(reporter, shadow(state.condition), "a decision");
    }
    if ((opcode != Opcode.DIV && opcode != Opcode.MOD) || state.value(rt(op)) != 0) {
      return null;
    }
    long divisor = state.registers[rt(op)];
    if (isUnset(divisor) && reporter.wants(Kind.UNSET_VALUE)) {
      return UnsetValues.finding(reporter, shadow(divisor), "a divisor");
    }
    if (!reporter.wants(Kind.DIVISION_BY_ZERO)) {
      return null;
    }
    return reporter
        .start(Kind.DIVISION_BY_ZERO, "division or remainder by zero")
        .inAssembly(
            "R" + rt(op), Cell.writer(divisor), "the divisor, R" + rt(op) + ", was set here")
        .advice("LC4 gives 0 and goes on. Test the divisor first.")
        .finding();
  }

  /** Gives its shadow to the result of an instruction that the interpreter has just executed. */
  void track(int op, int pc) {
    int word = cpu.memory.get(pc);
    Opcode opcode = Opcode.of(word);
    if (!opcode.isCompare() && opcode.destination(word) < 0) {
      return;
    }
    boolean readsRd = opcode.isCompare() || opcode == Opcode.HICONST;
    long a = kind(op) == Operations.CONST ? 0 : state.registers[readsRd ? rd(op) : rs(op)];
    long b = hasRt(op) ? state.registers[rt(op)] : (char) immediate(op);
    if (kind(op) != CheckedCode.MOVE) {
      noteUse(a, pc);
      noteUse(b, pc);
    }
    if (opcode.isCompare()) {
      boolean isSigned = opcode == Opcode.CMP || opcode == Opcode.CMPI;
      boolean isKnown = !isUnset(a | b) || (hasRt(op) && rd(op) == rt(op));
      int shadow = isKnown ? SET : Propagation.comparison(a, b, isSigned);
      state.condition = Cell.of(shadow, pc, Integer.signum(cpu.condition));
    } else {
      int value = cpu.register(rd(op));
      state.condition = Cell.of(shadowOf(op, a, b, value), pc, value);
      state.registers[rd(op)] = state.condition;
    }
  }

  private int shadowOf(int op, long a, long b, int value) {
    if (isUnset(a | b) && kind(op) != CheckedCode.MOVE) {
      return Propagation.ofUnset(kind(op), a, b);
    }
    return switch (kind(op)) {
      case CheckedCode.MOVE, Operations.ADD_IMM -> shadow(a);
      case Operations.ADD -> Propagation.sum(shadow(a), shadow(b));
      case Operations.SUB -> Propagation.difference(shadow(a), shadow(b), value);
      case CheckedCode.ADD_IMM_ADDRESS, CheckedCode.ADD_ADDRESS ->
          state.memory.tagAt(value, Propagation.sum(shadow(a), shadow(b)));
      case CheckedCode.HICONST_ADDRESS -> state.memory.tagAt(value, SET);
      case CheckedCode.HICONST_VIDEO -> Shadow.VIDEO;
      default -> SET;
    };
  }

  private static boolean hasRt(int op) {
    return switch (kind(op)) {
      case Operations.ADD, Operations.SUB, Operations.MUL, CheckedCode.ADD_ADDRESS -> true;
      case Operations.DIV, Operations.DIV_UNSIGNED, Operations.MOD -> true;
      case Operations.AND, Operations.OR, Operations.XOR, Operations.CMP, Operations.CMPU -> true;
      default -> false;
    };
  }

  private void noteUse(long operand, int pc) {
    int origin = Shadow.origin(shadow(operand));
    if (isUnset(operand)
        && Origin.isRegister(origin)
        && state.firstUses[Origin.register(origin)] == CheckState.NOWHERE) {
      state.firstUses[Origin.register(origin)] = pc;
    }
  }
}
