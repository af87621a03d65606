package dev.plover.api.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Snapshot;
import java.util.Arrays;

/**
 * Reads what {@link SnapshotWriter} wrote. Every method throws {@link InvalidInputException} rather
 * than trust the payload, since a checksum proves only that the file was not altered by accident.
 */
public final class SnapshotReader {
  private final String sourceName;
  private final byte[] payload;
  private int position;

  /** Opens a snapshot, refusing one of another kind or from a later release. */
  public SnapshotReader(Snapshot snapshot, String kind, int newestVersion) {
    sourceName = snapshot.sourceName();
    if (!snapshot.kind().equals(kind)) {
      throw refuse("this holds a saved " + snapshot.kind() + ", not a saved " + kind);
    }
    if (snapshot.version() > newestVersion) {
      throw CommonCode.NEWER_SNAPSHOT.exception(
          sourceName,
          "this was saved in format version "
              + snapshot.version()
              + ", but this Plover reads up to version "
              + newestVersion
              + "; use a newer Plover");
    }
    payload = snapshot.payload();
  }

  /** Opens a part of a payload that was stored as bytes of its own. */
  public SnapshotReader(String sourceName, byte[] part) {
    this.sourceName = sourceName;
    this.payload = part;
  }

  /** Reads any 64-bit number. */
  public long readLong() {
    long value = 0;
    for (int shift = 0; shift < Long.SIZE && position < payload.length; shift += 7) {
      byte next = payload[position++];
      value |= (next & 0x7FL) << shift;
      if (next >= 0) {
        return value;
      }
    }
    throw damaged("a number is cut short or too long");
  }

  /** Reads a number that must be at least 0 and less than the bound. */
  public int readBelow(int bound) {
    long value = readLong();
    if (value < 0 || value >= bound) {
      throw damaged("the number " + value + " is out of range");
    }
    return (int) value;
  }

  /** Reads how many items follow. Each takes a byte at least, so the count is safe to allocate. */
  public int readCount() {
    long count = readLong();
    if (count < 0 || count > payload.length - position) {
      throw damaged("it claims " + count + " items but is too short to hold them");
    }
    return (int) count;
  }

  public boolean readBoolean() {
    return readBelow(2) == 1;
  }

  public byte[] readBytes() {
    int length = readCount();
    position += length;
    return Arrays.copyOfRange(payload, position - length, position);
  }

  public String readString() {
    return new String(readBytes(), UTF_8);
  }

  public boolean isAtEnd() {
    return position == payload.length;
  }

  /** Refuses a payload that goes on after its last field. */
  public void expectEnd() {
    if (position < payload.length) {
      throw damaged("there are bytes after its end");
    }
  }

  /** Returns the exception for a payload that makes no sense. */
  public InvalidInputException damaged(String cause) {
    return CommonCode.DAMAGED_SNAPSHOT.exception(sourceName, "the file is damaged: " + cause);
  }

  /** Returns the exception for a snapshot whose content is past a limit. */
  public InvalidInputException tooLarge(String message) {
    return CommonCode.TOO_LARGE.exception(sourceName, message);
  }

  /** Returns the exception for a snapshot that belongs to something else. */
  public InvalidInputException refuse(String message) {
    return CommonCode.WRONG_SNAPSHOT.exception(sourceName, message);
  }
}
