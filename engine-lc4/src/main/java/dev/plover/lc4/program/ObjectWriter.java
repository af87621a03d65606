package dev.plover.lc4.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes object files with the records in PennSim's order. */
public final class ObjectWriter {
  /** The length in bytes of the longest name that a record can hold. */
  public static final int MAX_NAME_BYTES = 0xFFFF;

  private static final int NO_FILE = 0xFFFF;

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  private ObjectWriter() {}

  /** Writes each kind of record in the order given. Lines must name files that are listed. */
  public static byte[] write(
      List<Segment> segments,
      Map<String, Integer> symbols,
      Collection<String> files,
      List<LineRecord> lines) {
    ObjectWriter writer = new ObjectWriter();
    for (Segment segment : segments) {
      writer.segment(segment);
    }
    for (Map.Entry<String, Integer> symbol : symbols.entrySet()) {
      writer.word(RecordTags.SYMBOL);
      writer.word(symbol.getValue());
      writer.name(symbol.getKey());
    }
    writer.lines(files, lines);
    return writer.out.toByteArray();
  }

  private void segment(Segment segment) {
    word(segment.isCode() ? RecordTags.CODE : RecordTags.DATA);
    word(segment.address());
    word(segment.length());
    byte[] words = new byte[2 * segment.length()];
    for (int i = 0; i < segment.length(); i++) {
      words[2 * i] = (byte) (segment.word(i) >> 8);
      words[2 * i + 1] = (byte) segment.word(i);
    }
    out.writeBytes(words);
  }

  private void lines(Collection<String> files, List<LineRecord> lines) {
    Map<String, Integer> fileIndexes = new HashMap<>();
    for (String file : files) {
      fileIndexes.put(file, fileIndexes.size());
      word(RecordTags.FILE_NAME);
      name(file);
    }
    for (LineRecord line : lines) {
      word(RecordTags.LINE);
      word(line.address());
      word(line.line());
      word(fileIndexes.getOrDefault(line.file(), NO_FILE));
    }
  }

  private void name(String name) {
    byte[] bytes = name.getBytes(UTF_8);
    word(bytes.length);
    out.writeBytes(bytes);
  }

  private void word(int word) {
    out.write(word >> 8);
    out.write(word);
  }
}
