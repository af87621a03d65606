package dev.plover.lc4.check;

import static dev.plover.lc4.isa.MemoryMap.DEVICES;
import static dev.plover.lc4.isa.MemoryMap.OS_CODE;
import static dev.plover.lc4.isa.MemoryMap.OS_DATA;
import static dev.plover.lc4.isa.MemoryMap.USER_DATA;
import static dev.plover.lc4.isa.MemoryMap.VIDEO;

import dev.plover.api.support.SnapshotReader;
import dev.plover.api.support.SnapshotWriter;
import java.util.Arrays;

/**
 * The {@link Shadow} of every word of data, and the owner of every word of user data. Video memory
 * and the devices need none, since nothing unset may be stored there.
 */
final class ShadowMemory {
  static final int NO_OWNER = 0;

  /** The owner of a word that lies between variables. No shadow is equal to it. */
  static final int GUARD = Integer.MIN_VALUE;

  /** From x2000. */
  final int[] user;

  /** From xA000. */
  final int[] system;

  /** From x2000: the tag of the live variable or block that each word is part of. */
  final int[] owners;

  ShadowMemory() {
    user = new int[OS_CODE - USER_DATA];
    system = new int[VIDEO - OS_DATA];
    owners = new int[user.length];
  }

  ShadowMemory(ShadowMemory original) {
    user = original.user.clone();
    system = original.system.clone();
    owners = original.owners.clone();
  }

  static boolean isUserData(int address) {
    return address >= USER_DATA && address < OS_CODE;
  }

  static boolean isVideo(int address) {
    return address >= VIDEO && address < DEVICES;
  }

  int get(int address) {
    if (isUserData(address)) {
      return user[address - USER_DATA];
    }
    return address >= OS_DATA && address < VIDEO ? system[address - OS_DATA] : Shadow.SET;
  }

  void set(int address, int shadow) {
    if (isUserData(address)) {
      user[address - USER_DATA] = shadow;
    } else if (address >= OS_DATA && address < VIDEO) {
      system[address - OS_DATA] = shadow;
    }
  }

  int owner(int address) {
    return isUserData(address) ? owners[address - USER_DATA] : NO_OWNER;
  }

  /** Returns whether a word holds a plain number, and is part of no object. */
  boolean isPlain(int address) {
    return get(address) == Shadow.SET && owner(address) == NO_OWNER;
  }

  /** Returns the tag of the object at an address, or a given shadow if none is there. */
  int tagAt(int address, int otherwise) {
    int owner = owner(address);
    return owner > 0 ? owner : otherwise;
  }

  /** Sets the shadows from one address up to another, so far as they are in user data. */
  void fill(int start, int end, int shadow) {
    fill(user, start, end, shadow);
  }

  /** Sets the owners from one address up to another, so far as they are in user data. */
  void own(int start, int end, int tag) {
    fill(owners, start, end, tag);
  }

  private static void fill(int[] words, int start, int end, int value) {
    int last = Math.min(end - USER_DATA, words.length);
    for (int i = Math.max(start - USER_DATA, 0); i < last; i++) {
      words[i] = value;
    }
  }

  /** Makes every pointer a plain number, and leaves every word without an owner. */
  void forgetPointers() {
    Arrays.fill(owners, NO_OWNER);
    for (int[] shadows : new int[][] {user, system}) {
      for (int i = 0; i < shadows.length; i++) {
        shadows[i] = Math.min(shadows[i], Shadow.SET);
      }
    }
  }

  int bytes() {
    return (user.length + system.length + owners.length) * Integer.BYTES;
  }

  /** Writes each array as runs: a value, and how many more times it is repeated. */
  void write(SnapshotWriter out) {
    for (int[] words : new int[][] {user, system, owners}) {
      int start = 0;
      for (int end = 1; end <= words.length; end++) {
        if (end == words.length || words[end] != words[start]) {
          out.writeNumber(Integer.toUnsignedLong(words[start]));
          out.writeNumber(end - start - 1L);
          start = end;
        }
      }
    }
  }

  void read(SnapshotReader in) {
    for (int[] words : new int[][] {user, system, owners}) {
      for (int start = 0; start < words.length; ) {
        int value = (int) in.readLong();
        int end = start + 1 + in.readBelow(words.length - start);
        Arrays.fill(words, start, end, value);
        start = end;
      }
    }
  }
}
