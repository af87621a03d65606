package dev.plover.lc4.machine.state;

import static dev.plover.lc4.isa.MemoryMap.CODE_SIZE;
import static dev.plover.lc4.isa.MemoryMap.DEVICES;
import static dev.plover.lc4.isa.MemoryMap.OS_CODE;
import static dev.plover.lc4.isa.MemoryMap.OS_DATA;
import static dev.plover.lc4.isa.MemoryMap.USER_DATA;
import static dev.plover.lc4.isa.MemoryMap.VIDEO;

import dev.plover.lc4.isa.MemoryMap;
import java.util.Arrays;

/**
 * The 65,536 words, in one array for each kind of access. An unprivileged program may touch exactly
 * {@link #user}, so the JVM's bounds check on that array is the whole of memory protection.
 */
public final class Memory {
  /** A page is 2 to this power words of {@link #system}. Video memory is a whole number of them. */
  public static final int PAGE_BITS = 9;

  private static final int UNCLEARED = 1;
  private static final int UNSHOWN = 2;

  /** What a store leaves in its page's entry of {@link #pageMarks}. */
  public static final byte WRITTEN = UNCLEARED | UNSHOWN;

  private static final int FIRST_VIDEO_PAGE = (VIDEO - OS_DATA) >> PAGE_BITS;
  private static final int FIRST_DEVICE_PAGE = (DEVICES - OS_DATA) >> PAGE_BITS;

  /** x2000 to x7FFF. */
  public final char[] user;

  /** xA000 to xFFFF: OS data, video, and the words behind the device registers. */
  public final char[] system;

  /**
   * A card table over {@link #system}. One instruction clears or shows the whole screen, and a
   * budget of instructions would not bound time unless that cost only as much as was drawn.
   */
  public final byte[] pageMarks;

  // Programs cannot write code, so copies share it until the host does.
  private Code code;
  private char[] editedCode = Code.NO_WORDS;

  Memory() {
    user = new char[OS_CODE - USER_DATA];
    system = new char[MemoryMap.SIZE - OS_DATA];
    pageMarks = new byte[system.length >> PAGE_BITS];
    Arrays.fill(pageMarks, WRITTEN);
    code = Code.EMPTY;
  }

  Memory(Memory original) {
    user = original.user.clone();
    system = original.system.clone();
    pageMarks = original.pageMarks.clone();
    code = original.code();
  }

  /** Returns a word, with no protection and no device behind it. */
  public int get(int address) {
    if (MemoryMap.isCode(address)) {
      return isCodeEdited() ? editedCode[Code.indexOf(address)] : code.word(address);
    }
    return address < OS_CODE ? user[address - USER_DATA] : system[address - OS_DATA];
  }

  /** Sets a word, with no protection and no device behind it. */
  public void set(int address, int word) {
    if (MemoryMap.isCode(address)) {
      setCode(address, (char) word);
    } else if (address < OS_CODE) {
      user[address - USER_DATA] = (char) word;
    } else {
      setSystem(address, word);
    }
  }

  /** Sets a word at xA000 or above. */
  public void setSystem(int address, int word) {
    system[address - OS_DATA] = (char) word;
    pageMarks[(address - OS_DATA) >> PAGE_BITS] = WRITTEN;
  }

  void clearVideo() {
    for (int page = FIRST_VIDEO_PAGE; page < FIRST_DEVICE_PAGE; page++) {
      if ((pageMarks[page] & UNCLEARED) != 0) {
        Arrays.fill(system, page << PAGE_BITS, (page + 1) << PAGE_BITS, (char) 0);
        pageMarks[page] = UNSHOWN;
      }
    }
  }

  /** Returns a copy of video memory, given the one that this last returned. */
  Screen showVideo(Screen previous) {
    char[][] pages = previous.pages();
    for (int page = FIRST_VIDEO_PAGE; page < FIRST_DEVICE_PAGE; page++) {
      if ((pageMarks[page] & UNSHOWN) != 0) {
        pages[page - FIRST_VIDEO_PAGE] = Screen.copyOfPage(system, page);
        pageMarks[page] &= ~UNSHOWN;
      }
    }
    return new Screen(pages);
  }

  public void clearOsCode() {
    for (int address = OS_CODE; address < OS_CODE + CODE_SIZE; address++) {
      setCode(address, (char) 0);
    }
  }

  /**
   * Returns both code regions. It is the same object until one of them changes. Synchronized
   * because this is the one thing that copying changes, and threads may copy one machine at once.
   */
  public synchronized Code code() {
    if (isCodeEdited()) {
      code = new Code(editedCode);
      editedCode = Code.NO_WORDS;
    }
    return code;
  }

  void copyDataFrom(Memory other) {
    System.arraycopy(other.user, 0, user, 0, user.length);
    System.arraycopy(other.system, 0, system, 0, system.length);
  }

  boolean hasSameData(Memory other) {
    return Arrays.equals(user, other.user) && Arrays.equals(system, other.system);
  }

  private void setCode(int address, char word) {
    if (get(address) != word) {
      if (!isCodeEdited()) {
        editedCode = code.copyOfWords();
      }
      editedCode[Code.indexOf(address)] = word;
    }
  }

  private boolean isCodeEdited() {
    return editedCode.length > 0;
  }
}
