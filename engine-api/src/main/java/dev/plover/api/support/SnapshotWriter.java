package dev.plover.api.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plover.api.Snapshot;
import java.io.ByteArrayOutputStream;

/** Writes a snapshot's payload, for {@link SnapshotReader} to read in the same order. */
public final class SnapshotWriter {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  /** Writes a number as unsigned LEB128, so that a small one takes one byte. */
  public void writeNumber(long value) {
    long rest = value;
    while ((rest & ~0x7FL) != 0) {
      out.write((int) (rest & 0x7F) | 0x80);
      rest >>>= 7;
    }
    out.write((int) rest);
  }

  public void writeBoolean(boolean value) {
    writeNumber(value ? 1 : 0);
  }

  /** Writes the length, then the bytes. */
  public void writeBytes(byte[] bytes) {
    writeNumber(bytes.length);
    out.writeBytes(bytes);
  }

  public void writeString(String text) {
    writeBytes(text.getBytes(UTF_8));
  }

  /** Returns what was written, for storing as one part of another payload. */
  public byte[] toBytes() {
    return out.toByteArray();
  }

  public Snapshot toSnapshot(String kind, int version) {
    return Snapshot.of(kind, version, out.toByteArray());
  }
}
