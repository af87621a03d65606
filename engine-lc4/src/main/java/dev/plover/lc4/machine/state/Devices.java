package dev.plover.lc4.machine.state;

import static dev.plover.lc4.isa.MemoryMap.BRANCH_STALL_COUNT;
import static dev.plover.lc4.isa.MemoryMap.COURSE_MACHINE_CONTROL;
import static dev.plover.lc4.isa.MemoryMap.CYCLE_COUNT;
import static dev.plover.lc4.isa.MemoryMap.DISPLAY_DATA;
import static dev.plover.lc4.isa.MemoryMap.DISPLAY_STATUS;
import static dev.plover.lc4.isa.MemoryMap.INSTRUCTION_COUNT;
import static dev.plover.lc4.isa.MemoryMap.KEYBOARD_DATA;
import static dev.plover.lc4.isa.MemoryMap.KEYBOARD_STATUS;
import static dev.plover.lc4.isa.MemoryMap.LOAD_STALL_COUNT;
import static dev.plover.lc4.isa.MemoryMap.MACHINE_CONTROL;
import static dev.plover.lc4.isa.MemoryMap.OS_DATA;
import static dev.plover.lc4.isa.MemoryMap.TIMER_INTERVAL;
import static dev.plover.lc4.isa.MemoryMap.TIMER_STATUS;
import static dev.plover.lc4.isa.MemoryMap.VIDEO_CONTROL;

import dev.plover.api.lc4.Lc4Console;

/**
 * The registers from xFE00 up. Any other address is plain memory here too. Wherever a method takes
 * {@code instructions}, it is the count with the accessing instruction included.
 */
public final class Devices {
  private static final int READY = 0x8000;
  private static final int DEFAULT_INTERVAL = 500;
  private static final int TIMER_OFF = 0;

  /** The interval at which each '.' among the keys is a tick, and time plays no part. */
  private static final int TIMER_MANUAL = 1;

  private static final int CLEAR_VIDEO = 1;
  private static final int SHOW_VIDEO = 2;

  public final Keyboard keyboard = new Keyboard();
  public final Timer timer = new Timer();
  public final IdleDetector idle = new IdleDetector();
  public Lc4Console console = new NullConsole();

  /** What the program last asked a double-buffered display to show. */
  public Screen shown = Screen.BLANK;

  private final Memory memory;
  private final HardwareOptions hardware;

  Devices(Memory memory, HardwareOptions hardware) {
    this.memory = memory;
    this.hardware = hardware;
    memory.set(TIMER_INTERVAL, DEFAULT_INTERVAL);
    setRunBit();
  }

  Devices(Devices original, Memory memory, HardwareOptions hardware) {
    this.memory = memory;
    this.hardware = hardware;
    keyboard.copyFrom(original.keyboard);
    if (original.timer.isStarted()) {
      timer.startAt(original.timer.intervalStart());
    }
    shown = original.shown;
  }

  /** Returns what a load would, without its effects. */
  public int peek(int address, long instructions) {
    return switch (address) {
      case KEYBOARD_STATUS -> isKeyReady() ? READY : 0;
      case KEYBOARD_DATA -> isKeyReady() ? keyboard.peek() : keyboard.lastKey();
      case DISPLAY_STATUS -> READY;
      case TIMER_STATUS -> isTickKnownDue(instructions) ? READY : 0;
      case CYCLE_COUNT, INSTRUCTION_COUNT -> (int) instructions & 0xFFFF;
      case LOAD_STALL_COUNT, BRANCH_STALL_COUNT -> 0;
      default -> memory.get(unaliased(address));
    };
  }

  public int load(int address, long instructions) {
    if (address == KEYBOARD_STATUS
        || address == KEYBOARD_DATA
        || (address == TIMER_STATUS && interval() == TIMER_MANUAL)) {
      keyboard.askHostIfEmpty(instructions);
    }
    if (address == TIMER_STATUS) {
      return takeTick(instructions) ? READY : 0;
    }
    int word = peek(address, instructions);
    if (address == KEYBOARD_STATUS || address == KEYBOARD_DATA) {
      if (!isKeyReady()) {
        idle.keyAwaited();
      } else if (address == KEYBOARD_DATA) {
        keyboard.take();
        idle.reset();
      }
    } else if (address == CYCLE_COUNT || address == INSTRUCTION_COUNT) {
      idle.reset();
      // PennSim's counters leave out the load that reads them.
      return peek(address, instructions - 1);
    }
    return word;
  }

  /** Returns whether a load might be the one at which {@link #idle} looks at the registers. */
  public boolean needsRegisters(int address, long instructions) {
    return switch (address) {
      case KEYBOARD_STATUS, KEYBOARD_DATA -> idle.looksAtNextPoll();
      case TIMER_STATUS -> idle.looksAtNextPoll() || isTickKnownDue(instructions);
      default -> false;
    };
  }

  public void store(int address, int word, long instructions) {
    // The host is called first, so that a store which it fails has changed nothing.
    if (address == DISPLAY_DATA) {
      console.print((char) word);
      idle.reset();
    } else if (address == TIMER_INTERVAL) {
      timer.restart(instructions);
    } else if (address == VIDEO_CONTROL && word == CLEAR_VIDEO) {
      memory.clearVideo();
    } else if (address == VIDEO_CONTROL && word == SHOW_VIDEO && hardware.doubleBuffered()) {
      shown = memory.showVideo(shown);
    }
    memory.set(unaliased(address), word);
  }

  /** Returns whether storing the word at the address stops the machine. */
  public boolean halts(int address, int word) {
    return unaliased(address) == MACHINE_CONTROL && (word & READY) == 0;
  }

  public void setRunBit() {
    memory.set(MACHINE_CONTROL, memory.get(MACHINE_CONTROL) | READY);
  }

  public Screen screen() {
    return hardware.doubleBuffered() ? shown : Screen.showing(memory);
  }

  private boolean takeTick(long instructions) {
    int interval = interval();
    if (interval == TIMER_OFF || interval == TIMER_MANUAL) {
      boolean tick = isManualTickNext();
      if (tick) {
        keyboard.skip();
        idle.reset();
      } else if (interval == TIMER_MANUAL && keyboard.peek() < 0) {
        idle.keyAwaited();
      }
      return tick;
    }
    boolean tick = timer.takeTick(interval, instructions);
    idle.timerPolled(tick, /* byHostClock= */ timer.clock() != null);
    return tick;
  }

  private boolean isTickKnownDue(long instructions) {
    int interval = interval();
    return interval > TIMER_MANUAL ? timer.isKnownDue(interval, instructions) : isManualTickNext();
  }

  private boolean isKeyReady() {
    return keyboard.peek() >= 0 && !isManualTickNext();
  }

  private boolean isManualTickNext() {
    return keyboard.peek() == '.' && interval() == TIMER_MANUAL;
  }

  private int interval() {
    return memory.system[TIMER_INTERVAL - OS_DATA];
  }

  private int unaliased(int address) {
    return address == COURSE_MACHINE_CONTROL && hardware.haltAtFfee() ? MACHINE_CONTROL : address;
  }

  private static final class NullConsole implements Lc4Console {
    @Override
    public void print(char character) {}
  }
}
