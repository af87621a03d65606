package dev.plover.lc4.machine;

import dev.plover.api.Snapshot;
import dev.plover.api.lc4.Frame;
import dev.plover.api.support.SnapshotReader;
import dev.plover.api.support.SnapshotWriter;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.machine.state.Cpu;
import dev.plover.lc4.machine.state.Devices;
import dev.plover.lc4.machine.state.HardwareOptions;
import dev.plover.lc4.machine.state.Screen;
import dev.plover.lc4.program.DebugInfo;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A machine's snapshot. Version 1 holds, in order: R0 to R7, PC, PSR and the instruction count;
 * memory and the shown screen, as runs of equal words; the waiting keys and the last one read; the
 * timer; whose OS is loaded; and the symbols and lines. Version 2 adds which words of user data
 * were loaded and, if the machine was checked, the monitor's state.
 */
final class SnapshotFormat {
  private static final String KIND = "lc4-machine";
  private static final int VERSION = 2;
  private static final int WORDS = 1 << 16;

  /** Centuries of running, and far enough from overflow that any budget can be added. */
  static final long MAX_INSTRUCTIONS = Long.MAX_VALUE / 2;

  private SnapshotFormat() {}

  static Snapshot write(Cpu cpu, @Nullable Monitor monitor, LoadedPrograms loaded) {
    SnapshotWriter out = new SnapshotWriter();
    for (int number = 0; number < 8; number++) {
      out.writeNumber(cpu.register(number));
    }
    out.writeNumber(cpu.pc);
    out.writeNumber(cpu.psr());
    out.writeNumber(cpu.instructions());
    char[] memory = new char[MemoryMap.SIZE];
    for (int address = 0; address < memory.length; address++) {
      memory[address] = (char) cpu.memory.get(address);
    }
    writeRuns(out, memory);
    writeDevices(out, cpu.devices);
    out.writeString(loaded.os().name());
    out.writeBytes(loaded.all().toBytes());
    if (loaded.os() == LoadedPrograms.Os.BUNDLED) {
      out.writeBytes(loaded.own().toBytes());
    }
    char[] isLoaded = new char[MemoryMap.OS_CODE];
    loaded.data().stream().forEach(address -> isLoaded[address] = 1);
    writeRuns(out, isLoaded);
    out.writeBoolean(monitor != null);
    if (monitor != null) {
      monitor.write(out);
    }
    return out.toSnapshot(KIND, VERSION);
  }

  static Checkpoint read(Snapshot snapshot, HardwareOptions hardware, Monitor.Factory monitors) {
    SnapshotReader in = new SnapshotReader(snapshot, KIND, VERSION);
    Cpu cpu = new Cpu(hardware);
    for (int number = 0; number < 8; number++) {
      cpu.setRegister(number, in.readBelow(WORDS));
    }
    cpu.pc = in.readBelow(WORDS);
    cpu.setPsr(in.readBelow(WORDS));
    cpu.fuelRunsOutAt = in.readLong();
    if (cpu.instructions() < 0 || cpu.instructions() > MAX_INSTRUCTIONS) {
      throw in.damaged("the instruction count is out of range");
    }
    char[] memory = readRuns(in, MemoryMap.SIZE);
    for (int address = 0; address < memory.length; address++) {
      cpu.memory.set(address, memory[address]);
    }
    readDevices(in, cpu.devices);
    LoadedPrograms.Os os = readOs(in);
    DebugInfo all = DebugInfo.read(snapshot.sourceName(), in.readBytes());
    DebugInfo own =
        os == LoadedPrograms.Os.BUNDLED
            ? DebugInfo.read(snapshot.sourceName(), in.readBytes())
            : all;
    boolean isVersion1 = snapshot.version() < 2;
    LoadedPrograms loaded =
        new LoadedPrograms(os, all, own, isVersion1 ? allUserData() : readLoadedData(in));
    Monitor monitor = !isVersion1 && in.readBoolean() ? monitors.read(in, cpu, loaded) : null;
    in.expectEnd();
    return new Checkpoint(cpu, monitor, loaded);
  }

  private static BitSet allUserData() {
    BitSet data = new BitSet();
    data.set(MemoryMap.USER_DATA, MemoryMap.OS_CODE);
    return data;
  }

  private static BitSet readLoadedData(SnapshotReader in) {
    char[] isLoaded = readRuns(in, MemoryMap.OS_CODE);
    BitSet data = new BitSet();
    for (int address = MemoryMap.USER_DATA; address < isLoaded.length; address++) {
      data.set(address, isLoaded[address] != 0);
    }
    return data;
  }

  private static void writeDevices(SnapshotWriter out, Devices devices) {
    writeRuns(out, devices.shown.copyOfWords());
    // Not as a string: a key is any word, half a surrogate pair included.
    String keys = devices.keyboard.pending();
    out.writeNumber(keys.length());
    for (int i = 0; i < keys.length(); i++) {
      out.writeNumber(keys.charAt(i));
    }
    out.writeNumber(devices.keyboard.lastKey());
    out.writeBoolean(devices.timer.isStarted());
    if (devices.timer.isStarted()) {
      out.writeNumber(devices.timer.intervalStart());
    }
  }

  private static void readDevices(SnapshotReader in, Devices devices) {
    devices.shown = Screen.of(readRuns(in, Frame.WIDTH * Frame.HEIGHT));
    StringBuilder keys = new StringBuilder();
    for (int count = in.readCount(); count > 0; count--) {
      keys.append((char) in.readBelow(WORDS));
    }
    devices.keyboard.type(keys);
    devices.keyboard.setLastKey((char) in.readBelow(WORDS));
    if (in.readBoolean()) {
      devices.timer.startAt(in.readLong());
    }
  }

  private static LoadedPrograms.Os readOs(SnapshotReader in) {
    String name = in.readString();
    for (LoadedPrograms.Os os : LoadedPrograms.Os.values()) {
      if (os.name().equals(name)) {
        return os;
      }
    }
    throw in.damaged("it names an unknown kind of operating system");
  }

  /** Writes each run as its word and how many more times that is repeated. */
  private static void writeRuns(SnapshotWriter out, char[] words) {
    int start = 0;
    while (start < words.length) {
      int end = start + 1;
      while (end < words.length && words[end] == words[start]) {
        end++;
      }
      out.writeNumber(words[start]);
      out.writeNumber(end - start - 1L);
      start = end;
    }
  }

  private static char[] readRuns(SnapshotReader in, int length) {
    char[] words = new char[length];
    int filled = 0;
    while (filled < length) {
      char word = (char) in.readBelow(WORDS);
      for (int repeats = in.readBelow(length - filled); repeats >= 0; repeats--) {
        words[filled++] = word;
      }
    }
    return words;
  }
}
