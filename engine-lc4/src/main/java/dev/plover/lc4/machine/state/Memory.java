package dev.plover.lc4.machine.state;

import static dev.plover.lc4.isa.MemoryMap.CODE_SIZE;
import static dev.plover.lc4.isa.MemoryMap.OS_CODE;
import static dev.plover.lc4.isa.MemoryMap.OS_DATA;
import static dev.plover.lc4.isa.MemoryMap.USER_DATA;

import dev.plover.lc4.isa.MemoryMap;
import java.util.Arrays;

/**
 * The 65,536 words, in one array for each kind of access. An unprivileged program may touch exactly
 * {@link #user}, so the JVM's bounds check on that array is the whole of memory protection.
 */
public final class Memory {
  /** x2000 to x7FFF. */
  public final char[] user;

  /** xA000 to xFFFF: OS data, video, and the words behind the device registers. */
  public final char[] system;

  // Programs cannot write code, so copies share it until the host does.
  private Code code;
  private char[] editedCode = Code.NO_WORDS;

  Memory() {
    this(new char[OS_CODE - USER_DATA], new char[MemoryMap.SIZE - OS_DATA], Code.EMPTY);
  }

  private Memory(char[] user, char[] system, Code code) {
    this.user = user;
    this.system = system;
    this.code = code;
  }

  Memory copy() {
    return new Memory(user.clone(), system.clone(), code());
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
      system[address - OS_DATA] = (char) word;
    }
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
