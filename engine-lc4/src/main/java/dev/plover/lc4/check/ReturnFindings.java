package dev.plover.lc4.check;

import static dev.plover.lc4.isa.MemoryMap.hex;
import static dev.plover.lc4.isa.Registers.LINK_REGISTER;
import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Finding.Kind;
import dev.plover.lc4.isa.Opcode;
import org.jspecify.annotations.Nullable;

/** Words the findings of {@link ReturnRules}. */
final class ReturnFindings {
  private ReturnFindings() {}

  /** A RET or an RTI does not go back to a frame's call, or there is no frame. */
  static Finding wrongReturn(
      Findings findings, CheckState state, @Nullable ShadowFrame frame, String instruction) {
    String goes = instruction + " goes to " + hex(state.value(LINK_REGISTER));
    if (frame == null) {
      return findings
          .start(Kind.WRONG_RETURN, goes + ", but no call is in progress")
          .subject("R7")
          .advice(
              "Code that runs on into a subroutine needs a halt (TRAP x25) or a jump before it.")
          .finding();
    }
    String caller =
        frame.is(ShadowFrame.FROM_HOST)
            ? "its caller"
            : "the call at " + findings.places.shortName(frame.site());
    Findings.Draft draft =
        findings.start(Kind.WRONG_RETURN, goes + ", and not back to " + caller).subject("R7");
    int writer = state.writer(LINK_REGISTER);
    Opcode opcode = findings.opcodeAt(writer);
    ShadowFrame inner = state.calls.top();
    if (inner != null && state.value(LINK_REGISTER) == inner.returnAddress) {
      return draft
          .origin(inner.site(), "R7 was lost at this call, which has not returned")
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

  static Finding nestedTrap(Findings findings, int site) {
    return findings
        .start(Kind.WRONG_RETURN, "RTI goes back into the operating system, but in user mode")
        .origin(site, "the operating system used TRAP here")
        .advice("RTI always leaves OS mode, so a trap cannot use another. Share code with JSR.")
        .finding();
  }

  static Finding retInTrap(Findings findings, int entry) {
    String trap = findings.places.routineAt(entry).orElse("the trap");
    return findings
        .start(Kind.RET_IN_TRAP, trap + " ends with RET, which leaves the program in OS mode")
        .subject(trap)
        .advice("End a trap with RTI.")
        .finding();
  }

  /** A call is returning to C with another R5 or R6 than it was given. */
  static Finding notRestored(Findings findings, CheckState state, ShadowFrame frame, int number) {
    String register = "R" + number;
    int now = state.value(number);
    int before = number == STACK_POINTER ? frame.stackPointer : frame.framePointer;
    int excess = (short) (before - now);
    String advice =
        number == STACK_POINTER
            ? "It leaves the stack "
                + Findings.count(Math.abs(excess), "word")
                + (excess > 0 ? " deeper" : " shallower")
                + ". Pop exactly what was pushed; the caller pops the arguments."
            : "C keeps its frame pointer in R5. Save R5, and load it again before returning.";
    String function = findings.places.routineAt(frame.entry).orElse("the function");
    return findings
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
        .origin(state.writer(number), register + " was last changed here")
        .advice(advice)
        .finding();
  }
}
