package dev.plover.api;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * The state of something {@link Resumable} at one moment. Immutable.
 *
 * <p>Store {@link #toBytes()} and read it back with {@link #fromBytes}. The bytes are {@code PLVR},
 * the kind's length (one byte), the kind, the format version (two bytes), the payload, and a CRC-32
 * of all before it; numbers are big-endian.
 */
public final class Snapshot {
  private static final int MAGIC = 'P' << 24 | 'L' << 16 | 'V' << 8 | 'R';
  private static final int FRAMING_BYTES = 4 + 1 + 2 + 4;
  private static final int MAX_KIND_LENGTH = 64;
  private static final int MAX_VERSION = 0xFFFF;

  private final String sourceName;
  private final String kind;
  private final int version;
  private final byte[] payload;

  private Snapshot(String sourceName, String kind, int version, byte[] payload) {
    this.sourceName = sourceName;
    this.kind = kind;
    this.version = version;
    this.payload = payload;
  }

  /**
   * Returns a snapshot of the given content. Only an implementation of {@link Resumable} needs
   * this.
   *
   * @param kind what it is a snapshot of: 1 to 64 lower-case letters, digits and hyphens
   * @param version the payload's format version, from 1 to 65535
   * @throws IllegalArgumentException if the kind or version is not of that form
   */
  public static Snapshot of(String kind, int version, byte[] payload) {
    if (!isValid(kind, version)) {
      throw new IllegalArgumentException(
          "not a snapshot kind and version: " + kind + " " + version);
    }
    return new Snapshot("snapshot", kind, version, payload.clone());
  }

  /**
   * Reads what {@link #toBytes()} wrote. The name, usually a file's, appears in diagnostics.
   *
   * @throws InvalidInputException if the bytes are not a snapshot, or are damaged
   */
  public static Snapshot fromBytes(String sourceName, byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    if (bytes.length < Integer.BYTES || in.getInt() != MAGIC) {
      throw refusal("not-a-snapshot", sourceName, "this is not a Plover save or snapshot");
    }
    int end = bytes.length - Integer.BYTES;
    int kindLength = in.hasRemaining() ? Byte.toUnsignedInt(in.get()) : 0;
    if (bytes.length < FRAMING_BYTES + kindLength || in.getInt(end) != checksum(bytes, end)) {
      throw refusal(
          "damaged-snapshot",
          sourceName,
          "the file is damaged or cut short: its checksum does not match");
    }
    byte[] kindBytes = new byte[kindLength];
    in.get(kindBytes);
    String kind = new String(kindBytes, US_ASCII);
    int version = in.getChar();
    if (!isValid(kind, version)) {
      throw refusal("damaged-snapshot", sourceName, "the file is damaged: its header is not valid");
    }
    return new Snapshot(sourceName, kind, version, Arrays.copyOfRange(bytes, in.position(), end));
  }

  /** Returns the bytes to store. */
  public byte[] toBytes() {
    ByteBuffer out = ByteBuffer.allocate(FRAMING_BYTES + kind.length() + payload.length);
    out.putInt(MAGIC).put((byte) kind.length()).put(kind.getBytes(US_ASCII));
    out.putChar((char) version).put(payload);
    return out.putInt(checksum(out.array(), out.position())).array();
  }

  /** Returns the name that diagnostics use: the one given to {@link #fromBytes}, or "snapshot". */
  public String sourceName() {
    return sourceName;
  }

  /** Returns what this is a snapshot of, such as {@code lc4-machine}. */
  public String kind() {
    return kind;
  }

  /** Returns the version of the payload's format. */
  public int version() {
    return version;
  }

  /** Returns a copy of the state itself, whose layout is its engine's business. */
  public byte[] payload() {
    return payload.clone();
  }

  private static InvalidInputException refusal(String code, String sourceName, String message) {
    return InvalidInputException.of(
        List.of(Diagnostic.of(Diagnostic.Severity.ERROR, sourceName, message).withCode(code)));
  }

  private static boolean isValid(String kind, int version) {
    for (int i = 0; i < kind.length(); i++) {
      char c = kind.charAt(i);
      if ((c < 'a' || c > 'z') && (c < '0' || c > '9') && c != '-') {
        return false;
      }
    }
    return !kind.isEmpty()
        && kind.length() <= MAX_KIND_LENGTH
        && version >= 1
        && version <= MAX_VERSION;
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }

  /** Returns whether the other snapshot holds the same state, whatever its source name. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Snapshot that
        && kind.equals(that.kind)
        && version == that.version
        && Arrays.equals(payload, that.payload);
  }

  @Override
  public int hashCode() {
    return 31 * kind.hashCode() + Arrays.hashCode(payload);
  }

  @Override
  public String toString() {
    return kind + " snapshot, version " + version + ", " + payload.length + " bytes";
  }
}
