package dev.plover.lc4.debug.expression;

import static dev.plover.lc4.isa.Registers.FRAME_POINTER;
import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.lc4.program.cinfo.CDebugTable;
import dev.plover.lc4.program.cinfo.CVariable;
import dev.plover.lc4.program.cinfo.FrameRule;
import dev.plover.lc4.program.cinfo.ValueLocation;
import org.jspecify.annotations.Nullable;

/**
 * One call in progress, as far as an expression needs to know it.
 *
 * @param pc the next instruction of the innermost call, or the call instruction of any other
 * @param framePointer R5 at that instruction, or {@link #UNKNOWN}
 * @param stackPointer R6 at that instruction, or {@link #UNKNOWN}
 * @param innermost whether the machine's other registers are this call's
 */
public record Activation(
    Lc4Machine machine,
    CDebugTable table,
    int pc,
    int framePointer,
    int stackPointer,
    boolean innermost) {
  public static final int UNKNOWN = -1;

  public static Activation innermost(Lc4Machine machine, CDebugTable table) {
    return new Activation(
        machine,
        table,
        machine.pc(),
        machine.register(FRAME_POINTER),
        machine.register(STACK_POINTER),
        /* innermost= */ true);
  }

  /** Returns whether an address is in a parameter or an automatic variable of this call. */
  public boolean holds(int address) {
    return table.functionAt(pc).stream()
        .flatMap(function -> function.variables().stream())
        .filter(variable -> variable.home().orElse(null) instanceof ValueLocation.InFrame)
        .anyMatch(
            variable ->
                locate(variable) instanceof Operand.InMemory home
                    && address >= home.address()
                    && address - home.address() < variable.type().size());
  }

  Operand locate(CVariable variable) {
    ValueLocation location = variable.locationAt(pc).orElse(null);
    boolean fixed = variable.home().isPresent();
    if (location instanceof ValueLocation.Absolute absolute) {
      return new Operand.InMemory(absolute.address());
    } else if (location instanceof ValueLocation.InFrame slot) {
      FrameRule rule = frameRule();
      if (rule == null) {
        return new Operand.Missing("frame not found");
      }
      int address = (rule.base(framePointer, stackPointer) + slot.offset()) & 0xFFFF;
      return fixed ? new Operand.InMemory(address) : new Operand.Computed(machine.memory(address));
    } else if (location instanceof ValueLocation.InRegister register) {
      int callersR5 = register.register() == FRAME_POINTER ? framePointer : UNKNOWN;
      int word = innermost ? machine.register(register.register()) : callersR5;
      return word == UNKNOWN ? Operand.Missing.OPTIMIZED_AWAY : new Operand.Computed(word);
    } else if (location instanceof ValueLocation.Known known) {
      return new Operand.Computed(known.word());
    }
    return Operand.Missing.OPTIMIZED_AWAY;
  }

  Operand locate(MachineRegister register) {
    if (innermost) {
      return new Operand.InRegister(register);
    }
    int word =
        switch (register) {
          case R5 -> framePointer;
          case R6 -> stackPointer;
          case PC -> pc;
          default -> UNKNOWN;
        };
    return word == UNKNOWN ? new Operand.Missing("not saved") : new Operand.Computed(word);
  }

  private @Nullable FrameRule frameRule() {
    return table
        .functionAt(pc)
        .flatMap(function -> function.frameAt(pc))
        .filter(rule -> (rule.register() == FRAME_POINTER ? framePointer : stackPointer) != UNKNOWN)
        .orElse(null);
  }
}
