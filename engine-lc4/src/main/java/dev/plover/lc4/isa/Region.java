package dev.plover.lc4.isa;

/** The four parts of memory that a program's words can be assembled into. */
public enum Region {
  USER_CODE("user code", MemoryMap.USER_CODE, MemoryMap.USER_DATA),
  USER_DATA("user data", MemoryMap.USER_DATA, MemoryMap.OS_CODE),
  OS_CODE("OS code", MemoryMap.OS_CODE, MemoryMap.OS_DATA),
  /** Takes in video memory and the devices. */
  OS_DATA("OS data", MemoryMap.OS_DATA, MemoryMap.SIZE);

  private final String description;
  private final int start;
  private final int end;

  Region(String description, int start, int end) {
    this.description = description;
    this.start = start;
    this.end = end;
  }

  /** Returns the region of an address from 0 to xFFFF. */
  public static Region of(int address) {
    if (address < MemoryMap.OS_CODE) {
      return USER_CODE.contains(address) ? USER_CODE : USER_DATA;
    }
    return OS_CODE.contains(address) ? OS_CODE : OS_DATA;
  }

  public int start() {
    return start;
  }

  /** Returns the address after the last. */
  public int end() {
    return end;
  }

  public boolean contains(int address) {
    return address >= start && address < end;
  }

  public boolean isCode() {
    return MemoryMap.isCode(start);
  }

  public boolean isOs() {
    return start >= MemoryMap.OS_CODE;
  }

  /** Returns the name and the range, as in {@code user code (x0000..x1FFF)}. */
  @Override
  public String toString() {
    return description + " (" + MemoryMap.hex(start) + ".." + MemoryMap.hex(end - 1) + ")";
  }
}
