package dev.plover.lc4.check;

import static dev.plover.lc4.check.CheckedCode.kind;
import static dev.plover.lc4.check.CheckedCode.rs;
import static dev.plover.lc4.isa.MemoryMap.OS_CODE;
import static dev.plover.lc4.isa.MemoryMap.USER_DATA;
import static dev.plover.lc4.isa.Registers.FRAME_POINTER;
import static dev.plover.lc4.isa.Registers.LINK_REGISTER;
import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Finding.Kind;
import dev.plover.lc4.machine.interpreter.Operations;
import dev.plover.lc4.machine.state.Cpu;
import org.jspecify.annotations.Nullable;

/** Judges and executes JSR, JSRR and TRAP. */
final class CallRules {
  private final Cpu cpu;
  private final CheckState state;
  private final ProgramFacts facts;
  private final Reporter reporter;
  private final StackRules stack;
  private final HeapRules heap;

  CallRules(
      Cpu cpu,
      CheckState state,
      ProgramFacts facts,
      Reporter reporter,
      StackRules stack,
      HeapRules heap) {
    this.cpu = cpu;
    this.state = state;
    this.facts = facts;
    this.reporter = reporter;
    this.stack = stack;
    this.heap = heap;
  }

  @Nullable Finding call(int op) {
    int entry = kind(op) == Operations.JSRR ? state.value(rs(op)) : CheckedCode.target(op);
    Finding finding = judge(op, entry);
    if (finding == null) {
      execute(op, entry);
    }
    return finding;
  }

  private @Nullable Finding judge(int op, int entry) {
    if (kind(op) == Operations.TRAP) {
      return (op & CheckedCode.MISSING) != 0 ? missingTrap(entry) : null;
    }
    if (kind(op) == Operations.JSRR && Shadow.isUnset(state.shadow(rs(op)))) {
      return UnsetValues.finding(reporter, state.shadow(rs(op)), "the address of a call");
    }
    if (entry == 0 && (op & CheckedCode.FROM_C) != 0 && reporter.wants(Kind.NULL_POINTER)) {
      return reporter.start(Kind.NULL_POINTER, "call through a null pointer").finding();
    }
    FrameTemplate callee = facts.frameAt(entry);
    Finding finding = callee == null ? null : stack.judgeCall(callee.function);
    Allocator allocator = facts.allocatorAt(entry);
    if (finding == null && allocator != null && state.blocks.request == null) {
      return heap.judgeCall(allocator);
    }
    return finding;
  }

  private @Nullable Finding missingTrap(int slot) {
    if (!reporter.wants(Kind.MISSING_TRAP)) {
      return null;
    }
    String trap = TrapTable.name(slot);
    boolean isLc3Trap = slot >= OS_CODE + 0x20 && slot < TrapTable.HALT;
    return reporter
        .start(Kind.MISSING_TRAP, "the operating system has no routine for " + trap)
        .subject(trap)
        .advice(
            isLc3Trap
                ? "That number is one of LC-3's. LC4's operating systems number their traps from x00."
                : "Check the number, or add a JMP to the routine in the trap table at x8000.")
        .finding();
  }

  private void execute(int op, int entry) {
    boolean isFromC = (op & CheckedCode.FROM_C) != 0;
    boolean isToC = facts.frameAt(entry) != null;
    int stackPointer = state.value(STACK_POINTER);
    if ((isFromC || isToC)
        && state.shadow(STACK_POINTER) == Shadow.SET
        && stackPointer > USER_DATA
        && stackPointer <= OS_CODE) {
      stack.start();
    }
    if (isFromC && !isToC && facts.isCompiledHere(cpu.pc)) {
      // C passes nothing in registers. Assembly that only looks like C may.
      for (int number = 0; number < FRAME_POINTER; number++) {
        state.unsetRegister(number);
      }
    }
    boolean isTrap = kind(op) == Operations.TRAP;
    int flags = isTrap ? CallStack.TRAP : isFromC ? CallStack.FROM_C : 0;
    Frames.push(cpu, state, facts, cpu.pc + 1, entry, flags);
    state.condition = Cell.of(Shadow.RETURN_ADDRESS, cpu.pc, cpu.pc + 1);
    state.registers[LINK_REGISTER] = state.condition;
    cpu.privileged |= isTrap;
    cpu.pc = entry;
    cpu.fuel--;
  }
}
