package dev.plover.maze.walk;

import dev.plover.api.support.SnapshotReader;
import dev.plover.api.support.SnapshotWriter;
import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;

/**
 * Where a walker's name is written. After a wrong answer it can be on a cell twice, and undoing
 * that answer must rub out only the second.
 */
final class NameMarks {
  private final BitSet written = new BitSet();
  private final Map<Integer, Long> extraCopies = new TreeMap<>();

  boolean isOn(int cell) {
    return written.get(cell);
  }

  void write(int cell) {
    if (written.get(cell)) {
      extraCopies.merge(cell, 1L, Long::sum);
    }
    written.set(cell);
  }

  void erase(int cell) {
    Long copies = extraCopies.remove(cell);
    if (copies == null) {
      written.clear(cell);
    } else if (copies > 1) {
      extraCopies.put(cell, copies - 1);
    }
  }

  NameMarks copy() {
    NameMarks copy = new NameMarks();
    copy.written.or(written);
    copy.extraCopies.putAll(extraCopies);
    return copy;
  }

  void save(SnapshotWriter out) {
    out.writeBytes(written.toByteArray());
    out.writeNumber(extraCopies.size());
    extraCopies.forEach(
        (cell, copies) -> {
          out.writeNumber(cell);
          out.writeNumber(copies);
        });
  }

  static NameMarks load(SnapshotReader in, int cells) {
    NameMarks names = new NameMarks();
    names.written.or(BitSet.valueOf(in.readBytes()));
    if (names.written.length() > cells) {
      throw in.damaged("a name is written outside the maze");
    }
    for (int left = in.readCount(); left > 0; left--) {
      names.extraCopies.put(in.readBelow(cells), in.readLong());
    }
    return names;
  }
}
