package dev.plover.lc4.machine.interpreter;

import static dev.plover.lc4.isa.MemoryMap.hex;

import dev.plover.api.lc4.Fault;
import dev.plover.lc4.isa.MemoryMap;

/** A fault, with the instruction word and the mode that PennSim's messages also name. */
public record MachineFault(Kind kind, int pc, int address, int word, boolean privileged)
    implements Fault {
  @Override
  public String message() {
    return switch (kind) {
      case FETCH_FROM_DATA -> "execution reached " + place() + "; only code can be executed";
      case FETCH_NEEDS_PRIVILEGE ->
          "execution reached " + place() + " in user mode; only TRAP enters the operating system";
      case LOAD_FROM_CODE -> "load from " + place() + "; code cannot be read in any mode";
      case LOAD_NEEDS_PRIVILEGE -> "load from " + place() + " in user mode; it needs OS mode";
      case STORE_TO_CODE -> "store to " + place() + "; code cannot be written in any mode";
      case STORE_NEEDS_PRIVILEGE -> "store to " + place() + " in user mode; it needs OS mode";
      case UNDEFINED_INSTRUCTION -> "the word " + hex(word) + " is not an instruction";
      case RTI_NEEDS_PRIVILEGE -> "RTI in user mode; it needs OS mode";
    };
  }

  private String place() {
    return hex(address) + " (" + region() + ")";
  }

  private String region() {
    if (address < MemoryMap.OS_CODE) {
      return address < MemoryMap.USER_DATA ? "user code" : "user data";
    } else if (address < MemoryMap.VIDEO) {
      return address < MemoryMap.OS_DATA ? "OS code" : "OS data";
    }
    return address < MemoryMap.DEVICES ? "video memory" : "device registers";
  }

  @Override
  public String toString() {
    return "fault at " + hex(pc) + ": " + message();
  }
}
