package dev.plover.lc4.check;

import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.interpreter.Interpreter;
import dev.plover.lc4.machine.state.Cpu;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Runs the loop, and takes each instruction that it stops at through the rules for its kind. A rule
 * first judges, which changes nothing, and only then lets the instruction run, so a finding or a
 * host's exception leaves the state as it was.
 */
final class CheckedRunner {
  /** Leaving the loop this often lets the JVM swap in a better compilation of it. */
  private static final int SLICE = 1 << 16;

  private final Cpu cpu;
  private final Interpreter interpreter;
  private final Set<Finding.Kind> kinds;
  private final CheckState state;
  private final ProgramFacts facts;
  private final CheckedCode code;
  private final CheckedLoop loop;
  private final CallRules calls;
  private final ReturnRules returns;
  private final MemoryRules memory;
  private final ValueRules values;

  CheckedRunner(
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
    code = new CheckedCode(interpreter, state, facts);
    loop = new CheckedLoop(cpu, state);
    Findings findings = new Findings(cpu, kinds, state, facts);
    StackRules stack = new StackRules(cpu, state, facts, findings);
    HeapRules heap = new HeapRules(cpu, state, facts, findings);
    BoundsRules bounds = new BoundsRules(state, facts, findings);
    calls = new CallRules(cpu, state, facts, findings, stack, heap);
    returns = new ReturnRules(cpu, state, facts, code.words, findings, heap);
    memory = new MemoryRules(cpu, state, code, findings, stack, bounds);
    values = new ValueRules(cpu, state, findings);
  }

  @SuppressWarnings("ReferenceEquality") // A machine keeps all three until the host changes them.
  boolean isFor(Cpu otherCpu, Interpreter otherInterpreter, Set<Finding.Kind> otherKinds) {
    return cpu == otherCpu && interpreter == otherInterpreter && kinds == otherKinds;
  }

  /** Runs until the budget is spent or something stops the CPU. */
  void run() {
    try {
      while (cpu.isRunning()) {
        CheckedInstruction op = code.linkTo(cpu.pc);
        if (op.isDecoded && canFetch()) {
          int slice = (int) Math.min(SLICE, cpu.budgetLeft());
          long sliceEnd = cpu.fuel - slice;
          op = loop.run(op, slice);
          if (op.isDecoded && cpu.fuel != sliceEnd) {
            applyRules(op);
          }
        } else if (interpreter.hasBreakpoint(cpu.pc)) {
          cpu.stop = Stop.Reason.BREAKPOINT;
        } else {
          step();
        }
      }
    } finally {
      state.copyTo(cpu);
    }
  }

  /** Executes the instruction at the PC, whether or not it has a breakpoint, or stops at it. */
  void step() {
    if (canFetch()) {
      CheckedInstruction op = code.at(cpu.pc);
      long before = cpu.fuel;
      loop.run(op, 1);
      if (cpu.fuel == before) {
        applyRules(op);
      }
    } else {
      interpret();
    }
    state.copyTo(cpu);
  }

  private boolean canFetch() {
    return Interpreter.canFetch(cpu.pc, cpu.privileged);
  }

  private void applyRules(CheckedInstruction op) {
    Finding finding;
    if (op.opcode == Opcode.JMPR) {
      finding = returns.jump(op.a);
    } else if (op.opcode.isCall()) {
      finding = calls.call(op);
    } else if (op.opcode == Opcode.RTI && cpu.privileged) {
      finding = returns.leaveOs();
    } else if (op.opcode == Opcode.LDR || op.opcode == Opcode.STR) {
      finding = access(op);
    } else {
      finding = values.judge(op);
      if (finding == null && interpret()) {
        values.track(op);
      }
    }
    if (finding != null) {
      cpu.finding = finding;
      cpu.stop = Stop.Reason.FINDING;
    }
  }

  private @Nullable Finding access(CheckedInstruction op) {
    Finding finding = memory.judge(op);
    if (finding == null && interpret()) {
      memory.track(op);
      TrackedVariable declared =
          op.kind == CheckedInstruction.STOP ? facts.declaredAt(op.pc) : null;
      if (declared != null) {
        FrameLifetimes.redeclare(state, declared);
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
