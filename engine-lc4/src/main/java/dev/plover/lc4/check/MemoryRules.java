package dev.plover.lc4.check;

import static dev.plover.lc4.check.Shadow.SET;
import static dev.plover.lc4.check.Shadow.STACK;
import static dev.plover.lc4.isa.MemoryMap.COURSE_MACHINE_CONTROL;
import static dev.plover.lc4.isa.MemoryMap.DEVICES;
import static dev.plover.lc4.isa.MemoryMap.DISPLAY_DATA;
import static dev.plover.lc4.isa.MemoryMap.MACHINE_CONTROL;
import static dev.plover.lc4.isa.MemoryMap.OS_DATA;
import static dev.plover.lc4.isa.MemoryMap.TIMER_INTERVAL;
import static dev.plover.lc4.isa.MemoryMap.VIDEO;
import static dev.plover.lc4.isa.MemoryMap.VIDEO_CONTROL;
import static dev.plover.lc4.isa.MemoryMap.hex;
import static dev.plover.lc4.isa.Registers.FRAME_POINTER;

import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Finding.Kind;
import dev.plover.api.lc4.Frame;
import dev.plover.lc4.isa.Field;
import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.isa.Region;
import dev.plover.lc4.machine.state.Cpu;
import org.jspecify.annotations.Nullable;

/** The rules for loads and stores. */
final class MemoryRules {
  /** An address below this is taken for a null pointer plus an index or a member's offset. */
  private static final int NEAR_NULL = 0x100;

  private final Cpu cpu;
  private final CheckState state;
  private final CheckedCode code;
  private final Findings findings;
  private final StackRules stack;
  private final BoundsRules bounds;

  MemoryRules(
      Cpu cpu,
      CheckState state,
      CheckedCode code,
      Findings findings,
      StackRules stack,
      BoundsRules bounds) {
    this.cpu = cpu;
    this.state = state;
    this.code = code;
    this.findings = findings;
    this.stack = stack;
    this.bounds = bounds;
  }

  @Nullable Finding judge(CheckedInstruction op) {
    int tag = op.a.shadow;
    int address = op.address();
    boolean isStore = op.opcode == Opcode.STR;
    String access = isStore ? "write" : "read";
    if (Shadow.isUnset(tag)) {
      return UnsetValues.finding(findings, tag, "the address of a " + access);
    }
    Finding finding =
        tag == STACK ? stack.judgeAccess(address) : bounds.judge(tag, address, access);
    if (finding == null && address < NEAR_NULL && tag == SET) {
      finding = judgeNull(access);
    }
    if (finding == null && isStore && cpu.privileged && address >= OS_DATA) {
      finding = judgeOutput(op, tag, address);
    }
    return finding;
  }

  private @Nullable Finding judgeNull(String access) {
    boolean isForC =
        code.isCompiled(cpu.pc)
            || state.calls.innermost(call -> call.is(ShadowFrame.FROM_C)) != null;
    if (!isForC || !findings.wants(Kind.NULL_POINTER)) {
      return null;
    }
    return findings
        .start(Kind.NULL_POINTER, access + " through a null pointer")
        .advice(
            "The pointer is NULL, or a small number was given where an address is needed, as when"
                + " '&' is left out.")
        .finding();
  }

  private @Nullable Finding judgeOutput(CheckedInstruction op, int tag, int address) {
    if (findings.wants(Kind.VIDEO_OVERRUN) && runsOffVideo(op, tag, address)) {
      int row = Math.floorDiv(address - VIDEO, Frame.WIDTH);
      return findings
          .start(
              Kind.VIDEO_OVERRUN,
              "drawing runs off video memory into "
                  + (address < VIDEO ? "OS data" : "the device registers")
                  + ", at "
                  + hex(address)
                  + " (row "
                  + row
                  + ")")
          .subject("video memory")
          .advice("The screen has rows 0 to 123 and columns 0 to 127. Leave out what lies off it.")
          .finding();
    }
    int shadow = op.d.shadow;
    // A halt may store any register that is not negative, whatever else it holds.
    boolean isHalt = address == MACHINE_CONTROL || address == COURSE_MACHINE_CONTROL;
    if (address < VIDEO || isHalt || !Shadow.isUnset(shadow)) {
      return null;
    }
    String use =
        address < DEVICES
            ? "the color of a pixel"
            : address == DISPLAY_DATA ? "a printed character" : "what is sent to a device";
    return UnsetValues.finding(findings, shadow, use);
  }

  private boolean runsOffVideo(CheckedInstruction op, int tag, int address) {
    boolean hasDrawn = state.lastPixelStore == cpu.pc;
    if (address < VIDEO) {
      // An operating system's own stack may start at xC000 and grow down.
      return tag == Shadow.VIDEO
          && (hasDrawn || Field.RS.of(cpu.memory.get(op.pc)) < FRAME_POINTER);
    }
    return address >= DEVICES && (tag == Shadow.VIDEO || (hasDrawn && !isOutputRegister(address)));
  }

  private static boolean isOutputRegister(int address) {
    return switch (address) {
      case DISPLAY_DATA, TIMER_INTERVAL, VIDEO_CONTROL -> true;
      default -> address == MACHINE_CONTROL || address == COURSE_MACHINE_CONTROL;
    };
  }

  /** Moves the shadow along with the word that the interpreter has just loaded or stored. */
  void track(CheckedInstruction op) {
    int address = op.address();
    if (op.opcode == Opcode.LDR) {
      int shadow = Propagation.loaded(state.memory.get(address), op.a.shadow, op.pc);
      state.setResult(op.d, cpu.condition, shadow, op.pc);
      return;
    }
    if (Region.USER_DATA.contains(address)) {
      if (StackRules.startsStack(op)) {
        stack.start();
      }
      if (op.a.shadow == STACK && address >= state.stackLimit) {
        state.stackLow = Math.min(state.stackLow, address);
      }
    } else if (ShadowMemory.isVideo(address)) {
      state.lastPixelStore = op.pc;
    }
    state.memory.set(address, op.d.shadow);
  }
}
