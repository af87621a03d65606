package dev.plover.lc4.machine;

import static dev.plover.lc4.isa.MemoryMap.hex;

import dev.plover.api.lc4.Fault;
import dev.plover.lc4.machine.interpreter.MachineFault;

/** Faults in PennSim's words. */
public final class Faults {
  private Faults() {}

  /** Returns PennSim's line, its spelling and double space included, for one of our faults. */
  public static String pennSimMessage(Fault fault) {
    MachineFault rule = (MachineFault) fault;
    return switch (rule.kind()) {
      case UNDEFINED_INSTRUCTION ->
          "IllegalInstructionException: Undefined instruction:  " + hex(rule.word());
      case RTI_NEEDS_PRIVILEGE ->
          "IllegalInstructionException: RTI can only be executed in privileged mode";
      default ->
          "IllegalMemAccessException accessing address "
              + hex(rule.address())
              + " with privelege "
              + rule.privileged();
    };
  }
}
