package dev.plover.lc4.check;

import static dev.plover.lc4.isa.MemoryMap.hex;
import static dev.plover.lc4.isa.Registers.LINK_REGISTER;
import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Finding.Kind;
import dev.plover.lc4.isa.Opcode;

/** Words the findings of {@link ReturnRules}. */
final class ReturnFindings {
  private ReturnFindings() {}

  /** A RET or an RTI does not go back to a frame's call, or there is no frame, which is -1. */
  static Finding wrongReturn(Reporter reporter, CheckState state, int frame, String instruction) {
    CallStack calls = state.calls;
    String goes = instruction + " goes to " + hex(state.value(LINK_REGISTER));
    if (frame < 0) {
      return reporter
          .start(Kind.WRONG_RETURN, goes + ", but no call is in progress")
          .subject("R7")
          .advice(
              "Code that runs on into a subroutine needs a halt (TRAP x25) or a jump before it.")
          .finding();
    }
    String caller =
        calls.is(frame, CallStack.FROM_HOST)
            ? "its caller"
            : "the call at " + reporter.places.shortName(calls.site(frame));
    Reporter.Draft draft =
        reporter.start(Kind.WRONG_RETURN, goes + ", and not back to " + caller).subject("R7");
    int writer = Cell.writer(state.registers[LINK_REGISTER]);
    Opcode opcode = reporter.opcodeAt(writer);
    if (frame < calls.top() && state.value(LINK_REGISTER) == calls.returnAddress(calls.top())) {
      return draft
          .origin(calls.site(calls.top()), "R7 was lost at this call, which has not returned")
          .advice("A subroutine ends with RET, even in the operating system. RTI ends the trap.")
          .finding();
    } else if (opcode.isCall()) {
      return draft
          .origin(writer, "R7 was lost here: " + opcode.mnemonic() + " overwrites it")
          .advice("Save R7 before any JSR, JSRR or TRAP, and load it again before returning.")
          .finding();
    } else if (opcode == Opcode.LDR) {
      return draft
          .origin(writer, "R7 was lost here: the word loaded is not the return address")
          .advice(
              "Check that R7 is loaded from where it was saved, that each push has its pop, and"
                  + " that no array or inner call overwrites that word.")
          .finding();
    }
    return draft
        .origin(writer, "R7 was lost here")
        .advice("R7 holds the return address. Use another register, or save R7 and load it again.")
        .finding();
  }

  static Finding nestedTrap(Reporter reporter, int site) {
    return reporter
        .start(Kind.WRONG_RETURN, "RTI goes back into the operating system, but in user mode")
        .origin(site, "the operating system used TRAP here")
        .advice("RTI always leaves OS mode, so a trap cannot use another. Share code with JSR.")
        .finding();
  }

  static Finding retInTrap(Reporter reporter, int entry) {
    String trap = reporter.places.routineAt(entry).orElse("the trap");
    return reporter
        .start(Kind.RET_IN_TRAP, trap + " ends with RET, which leaves the program in OS mode")
        .subject(trap)
        .advice("End a trap with RTI.")
        .finding();
  }

  /** The innermost call is returning to C with another R5 or R6 than it was given. */
  static Finding notRestored(Reporter reporter, CheckState state, int number) {
    CallStack calls = state.calls;
    int frame = calls.top();
    String register = "R" + number;
    int now = state.value(number);
    int before = number == STACK_POINTER ? calls.stackPointer(frame) : calls.framePointer(frame);
    int excess = (short) (before - now);
    String advice =
        number == STACK_POINTER
            ? "It leaves the stack "
                + Reporter.count(Math.abs(excess), "word")
                + (excess > 0 ? " deeper" : " shallower")
                + ". Pop exactly what was pushed; the caller pops the arguments."
            : "C keeps its frame pointer in R5. Save R5, and load it again before returning.";
    String function = reporter.places.routineAt(calls.entry(frame)).orElse("the function");
    return reporter
        .start(
            Kind.REGISTER_NOT_RESTORED,
            function
                + " returns with "
                + register
                + " = "
                + hex(now)
                + ", but was called with "
                + hex(before))
        .subject(register)
        .origin(Cell.writer(state.registers[number]), register + " was last changed here")
        .advice(advice)
        .finding();
  }
}
