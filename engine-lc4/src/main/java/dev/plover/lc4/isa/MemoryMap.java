package dev.plover.lc4.isa;

import java.util.HexFormat;

/** Where things are in LC4's 65,536 words. Each region ends where the next begins. */
public final class MemoryMap {
  public static final int USER_CODE = 0x0000;
  public static final int USER_DATA = 0x2000;
  public static final int OS_CODE = 0x8000;
  public static final int OS_DATA = 0xA000;
  public static final int VIDEO = 0xC000;
  public static final int DEVICES = 0xFE00;
  public static final int SIZE = 0x10000;

  /** The length of each of the two code regions. */
  public static final int CODE_SIZE = 0x2000;

  /** JSR reaches only multiples of this, so .FALIGN rounds up to one. */
  public static final int FUNCTION_ALIGNMENT = 16;

  /** The PC after a reset. */
  public static final int BOOT = 0x8200;

  public static final int KEYBOARD_STATUS = 0xFE00;
  public static final int KEYBOARD_DATA = 0xFE02;
  public static final int DISPLAY_STATUS = 0xFE04;
  public static final int DISPLAY_DATA = 0xFE06;
  public static final int TIMER_STATUS = 0xFE08;
  public static final int TIMER_INTERVAL = 0xFE0A;
  public static final int VIDEO_CONTROL = 0xFE0C;
  public static final int CYCLE_COUNT = 0xFF00;
  public static final int INSTRUCTION_COUNT = 0xFF01;
  public static final int LOAD_STALL_COUNT = 0xFF02;
  public static final int BRANCH_STALL_COUNT = 0xFF03;

  /** Where course operating systems, wrongly, take the machine control register to be. */
  public static final int COURSE_MACHINE_CONTROL = 0xFFEE;

  public static final int MACHINE_CONTROL = 0xFFFE;

  private MemoryMap() {}

  /** Returns whether an address is in a code region, where fetches alone are allowed. */
  public static boolean isCode(int address) {
    return (address & 0x6000) == 0;
  }

  /** Returns an address or word as LC4 tools write it: {@code x} and four capital digits. */
  public static String hex(int word) {
    return "x" + HexFormat.of().withUpperCase().toHexDigits((char) word);
  }
}
