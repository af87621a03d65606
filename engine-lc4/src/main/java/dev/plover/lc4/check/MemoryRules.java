package dev.plover.lc4.check;

import static dev.plover.lc4.check.CheckedCode.immediate;
import static dev.plover.lc4.check.CheckedCode.kind;
import static dev.plover.lc4.check.CheckedCode.rd;
import static dev.plover.lc4.check.CheckedCode.rs;
import static dev.plover.lc4.check.Shadow.SET;
import static dev.plover.lc4.check.Shadow.STACK;
import static dev.plover.lc4.isa.MemoryMap.COURSE_MACHINE_CONTROL;
import static dev.plover.lc4.isa.MemoryMap.DEVICES;
import static dev.plover.lc4.isa.MemoryMap.DISPLAY_DATA;
import static dev.plover.lc4.isa.MemoryMap.MACHINE_CONTROL;
import static dev.plover.lc4.isa.MemoryMap.OS_DATA;
import static dev.plover.lc4.isa.MemoryMap.TIMER_INTERVAL;
import static dev.plover.lc4.isa.MemoryMap.USER_DATA;
import static dev.plover.lc4.isa.MemoryMap.VIDEO;
import static dev.plover.lc4.isa.MemoryMap.VIDEO_CONTROL;
import static dev.plover.lc4.isa.MemoryMap.hex;
import static dev.plover.lc4.isa.Registers.FRAME_POINTER;

import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Finding.Kind;
import dev.plover.api.lc4.Frame;
import dev.plover.lc4.isa.Region;
import dev.plover.lc4.machine.interpreter.Operations;
import dev.plover.lc4.machine.state.Cpu;
import org.jspecify.annotations.Nullable;

/** The rules for loads and stores. */
final class MemoryRules {
  /** An address below this is taken for a null pointer plus an index or a member's offset. */
  private static final int NEAR_NULL = 0x100;

  private final Cpu cpu;
  private final CheckState state;
  private final CheckedCode code;
  private final Reporter reporter;
  private final StackRules stack;
  private final BoundsRules bounds;

  MemoryRules(
      Cpu cpu,
      CheckState state,
      CheckedCode code,
      Reporter reporter,
      StackRules stack,
      BoundsRules bounds) {
    this.cpu = cpu;
    this.state = state;
    this.code = code;
    this.reporter = reporter;
    this.stack = stack;
    this.bounds = bounds;
  }

  /** Returns whether no rule can object to an access of user data through a pointer. */
  static boolean isPlainlyRight(CheckState state, int tag, int address) {
    int owner = state.memory.owners[address - USER_DATA];
    return tag == owner
        || (owner != ShadowMemory.GUARD
            && (tag == STACK ? address >= state.stackLimit : tag == SET));
  }

  @Nullable Finding judge(int op) {
    int tag = state.shadow(rs(op));
    int address = addressOf(op);
    boolean isStore = kind(op) == Operations.STR;
    String access = isStore ? "write" : "read";
    if (Shadow.isUnset(tag)) {
      return UnsetValues.finding(reporter, tag, "the address of a " + access);
    }
    Finding finding = tag == STACK ? stack.judgeAccess(address) : null;
    if (finding == null) {
      finding = bounds.judge(tag, address, access);
    }
    if (finding == null && address < NEAR_NULL && tag == SET) {
      finding = judgeNull(access);
    }
    if (finding == null && isStore && cpu.privileged && address >= OS_DATA) {
      finding = judgeOutput(op, tag, address);
    }
    return finding;
  }

  private @Nullable Finding judgeNull(String access) {
    boolean isForC = code.isCompiled(cpu.pc) || state.calls.innermost(CallStack.FROM_C) >= 0;
    if (!isForC || !reporter.wants(Kind.NULL_POINTER)) {
      return null;
    }
    return reporter
        .start(Kind.NULL_POINTER, access + " through a null pointer")
        .advice(
            "The pointer is NULL, or a small number was given where an address is needed, as when"
                + " '&' is left out.")
        .finding();
  }

  private @Nullable Finding judgeOutput(int op, int tag, int address) {
    if (reporter.wants(Kind.VIDEO_OVERRUN) && runsOffVideo(op, tag, address)) {
      int row = Math.floorDiv(address - VIDEO, Frame.WIDTH);
      return reporter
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
    int shadow = state.shadow(rd(op));
    // A halt may store any register that is not negative, whatever else it holds.
    boolean isHalt = address == MACHINE_CONTROL || address == COURSE_MACHINE_CONTROL;
    if (address < VIDEO || isHalt || !Shadow.isUnset(shadow)) {
      return null;
    }
    String use =
        address < DEVICES
            ? "the color of a pixel"
            : address == DISPLAY_DATA ? "a printed character" : "what is sent to a device";
    return UnsetValues.finding(reporter, shadow, use);
  }

  private boolean runsOffVideo(int op, int tag, int address) {
    boolean hasDrawn = state.lastPixelStore == cpu.pc;
    if (address < VIDEO) {
      // An operating system's own stack may start at xC000 and grow down.
      return tag == Shadow.VIDEO && (hasDrawn || rs(op) < FRAME_POINTER);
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
  void track(int op, int pc) {
    int address = addressOf(op);
    if (kind(op) == Operations.LDR) {
      int shadow = Propagation.loaded(state.memory.get(address), state.shadow(rs(op)), pc);
      state.condition = Cell.of(shadow, pc, cpu.register(rd(op)));
      state.registers[rd(op)] = state.condition;
      return;
    }
    if (Region.USER_DATA.contains(address)) {
      if (state.shadow(rs(op)) == SET
          && StackRules.startsStack(op, address, state.registers[rd(op)])) {
        stack.start();
      }
      if (state.shadow(rs(op)) == STACK && address >= state.stackLimit) {
        state.stackLow = Math.min(state.stackLow, address);
      }
    } else if (ShadowMemory.isVideo(address)) {
      state.lastPixelStore = pc;
    }
    state.memory.set(address, state.shadow(rd(op)));
  }

  private int addressOf(int op) {
    return (char) (state.value(rs(op)) + immediate(op));
  }
}
