package dev.plover.lc4.check;

import static dev.plover.lc4.isa.MemoryMap.OS_CODE;
import static dev.plover.lc4.isa.MemoryMap.USER_DATA;
import static dev.plover.lc4.isa.Registers.FRAME_POINTER;
import static dev.plover.lc4.isa.Registers.LINK_REGISTER;
import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Finding.Kind;
import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.state.Cpu;
import dev.plover.lc4.program.cinfo.CFunction;
import org.jspecify.annotations.Nullable;

/** Judges and executes JSR, JSRR and TRAP. */
final class CallRules {
  private final Cpu cpu;
  private final CheckState state;
  private final ProgramFacts facts;
  private final Findings findings;
  private final StackRules stack;
  private final HeapRules heap;

  CallRules(
      Cpu cpu,
      CheckState state,
      ProgramFacts facts,
      Findings findings,
      StackRules stack,
      HeapRules heap) {
    this.cpu = cpu;
    this.state = state;
    this.facts = facts;
    this.findings = findings;
    this.stack = stack;
    this.heap = heap;
  }

  @Nullable Finding call(CheckedInstruction op) {
    int entry = op.opcode == Opcode.JSRR ? op.a.word() : op.target.pc;
    Finding finding = judge(op, entry);
    if (finding == null) {
      execute(op, entry);
    }
    return finding;
  }

  private @Nullable Finding judge(CheckedInstruction op, int entry) {
    if (op.opcode == Opcode.TRAP) {
      return op.isMissingTrap ? missingTrap(entry) : null;
    }
    if (op.opcode == Opcode.JSRR && Shadow.isUnset(op.a.shadow)) {
      return UnsetValues.finding(findings, op.a.shadow, "the address of a call");
    }
    if (entry == 0 && op.isCallFromC && findings.wants(Kind.NULL_POINTER)) {
      return findings
          .start(Kind.NULL_POINTER, "call through a null pointer")
          .advice("Point it at a function first, or test it for NULL.")
          .finding();
    }
    FrameTemplate callee = facts.frameAt(entry);
    Finding finding = callee == null ? null : stack.judgeCall(callee.function);
    if (finding == null && callee != null) {
      finding = judgeExit(callee.function);
    }
    Allocator allocator = facts.allocatorAt(entry);
    if (finding == null && allocator != null && state.blocks.request == null) {
      return heap.judgeCall(allocator);
    }
    return finding;
  }

  /** The argument of exit leaves the program, as the result of main does. */
  private @Nullable Finding judgeExit(CFunction callee) {
    if (!callee.file().isLibrary() || !callee.name().equals("exit")) {
      return null;
    }
    int status = state.memory.get(state.value(STACK_POINTER));
    return Shadow.isUnset(status) && facts.isCompiledHere(cpu.pc) && !facts.isLibrary(cpu.pc)
        ? UnsetValues.finding(findings, status, "the exit status")
        : null;
  }

  private @Nullable Finding missingTrap(int slot) {
    if (!findings.wants(Kind.MISSING_TRAP)) {
      return null;
    }
    String trap = TrapTable.name(slot);
    boolean isLc3Trap = slot >= OS_CODE + 0x20 && slot < TrapTable.HALT;
    return findings
        .start(Kind.MISSING_TRAP, "the operating system has no routine for " + trap)
        .subject(trap)
        .advice(
            isLc3Trap
                ? "That number is one of LC-3's. LC4's operating systems number their traps from x00."
                : "Check the number, or add a JMP to the routine in the trap table at x8000.")
        .finding();
  }

  private void execute(CheckedInstruction op, int entry) {
    boolean isFromC = op.isCallFromC;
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
    boolean isTrap = op.opcode == Opcode.TRAP;
    int flags = isTrap ? ShadowFrame.TRAP : isFromC ? ShadowFrame.FROM_C : 0;
    FrameLifetimes.push(cpu, state, facts, cpu.pc + 1, entry, flags);
    state.setResult(state.registers[LINK_REGISTER], cpu.pc + 1, Shadow.RETURN_ADDRESS, cpu.pc);
    cpu.privileged |= isTrap;
    cpu.pc = entry;
    cpu.fuel--;
  }
}
