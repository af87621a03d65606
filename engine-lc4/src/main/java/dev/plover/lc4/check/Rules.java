package dev.plover.lc4.check;

import static dev.plover.lc4.check.CheckedCode.kind;
import static java.util.Objects.requireNonNull;

import dev.plover.api.lc4.Finding;
import dev.plover.lc4.machine.interpreter.Interpreter;
import dev.plover.lc4.machine.interpreter.Operations;
import dev.plover.lc4.machine.state.Cpu;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Takes one instruction through the rules for its kind. Each rule first judges, which changes
 * nothing, and only then lets the instruction run, so a finding or a host's exception leaves the
 * state as it was.
 */
final class Rules {
  final Cpu cpu;
  final CheckedCode code;
  private final Interpreter interpreter;
  private final Set<Finding.Kind> kinds;
  private final CheckState state;
  private final ProgramFacts facts;
  private final CallRules calls;
  private final ReturnRules returns;
  private final MemoryRules memory;
  private final ValueRules values;

  Rules(
      Cpu cpu,
      Interpreter interpreter,
      Set<Finding.Kind> kinds,
      CheckState state,
      ProgramFacts facts) {
    this.cpu = cpu;
    this.interpreter = interpreter;
    this.kinds = kinds;
    this.state = state;
    this.facts = facts;
    code = facts.decode(interpreter);
    Reporter reporter = new Reporter(cpu, kinds, state, facts);
    StackRules stack = new StackRules(cpu, state, facts, reporter);
    HeapRules heap = new HeapRules(cpu, state, facts, reporter);
    calls = new CallRules(cpu, state, facts, reporter, stack, heap);
    returns = new ReturnRules(cpu, state, facts, code, reporter, heap);
    memory =
        new MemoryRules(cpu, state, code, reporter, stack, new BoundsRules(state, facts, reporter));
    values = new ValueRules(cpu, state, reporter);
  }

  @SuppressWarnings("ReferenceEquality") // A machine keeps all three until the host changes them.
  boolean areFor(Cpu otherCpu, Interpreter otherInterpreter, Set<Finding.Kind> otherKinds) {
    return cpu == otherCpu && interpreter == otherInterpreter && kinds == otherKinds;
  }

  /** Executes the instruction at the PC, or faults, or returns the mistake that it would make. */
  @Nullable Finding step() {
    if (!Interpreter.canFetch(cpu.pc, cpu.privileged)) {
      interpret();
      return null;
    }
    int op = code.at(cpu.pc);
    return switch (kind(op)) {
      case Operations.JSR, Operations.JSRR, Operations.TRAP -> calls.call(op);
      case Operations.JMPR -> returns.jump(op);
      case Operations.RTI -> cpu.privileged ? returns.leaveOs() : compute(op);
      case CheckedCode.DECLARATION -> declare(op);
      default -> compute(op);
    };
  }

  /** Makes a local unset again, at the start of another round of its loop. */
  private @Nullable Finding declare(int op) {
    Variable local = requireNonNull(facts.declaredAt(cpu.pc));
    Finding finding = compute(CheckedCode.withKind(op, Operations.LDR));
    if (finding == null && state.calls.is(state.calls.top(), CallStack.TO_C)) {
      int start = state.calls.stackPointer(state.calls.top()) + local.place();
      state.memory.fill(start, start + local.size(), Shadow.unset(Origin.ofVariable(local.id())));
    }
    return finding;
  }

  private @Nullable Finding compute(int op) {
    int pc = cpu.pc;

    boolean isAccess = kind(op) == Operations.LDR || kind(op) == Operations.STR;
    Finding finding = isAccess ? memory.judge(op) : values.judge(op);
    if (finding == null && interpret()) {
      if (isAccess) {
        memory.track(op, pc);
      } else {
        values.track(op, pc);
      }
    }
    return finding;
  }

  /** Has the interpreter execute the instruction, and returns whether that did not fault. */
  private boolean interpret() {
    state.copyTo(cpu);
    interpreter.step(cpu);
    return cpu.fault == null;
  }
}
