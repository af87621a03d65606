package dev.plover.api;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;

/** Turns a file's bytes into text, whichever common editor saved it. */
final class TextDecoder {
  private TextDecoder() {}

  static String decode(byte[] bytes) {
    if (hasUtf16Mark(bytes)) {
      return new String(bytes, UTF_16);
    }
    String text = new String(bytes, UTF_8);
    return text.indexOf('\uFFFD') < 0 ? text : decodeMixed(bytes);
  }

  private static boolean hasUtf16Mark(byte[] bytes) {
    int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
    return mark == 0xFEFF || mark == 0xFFFE;
  }

  /** Falls back byte by byte, because files edited on two systems hold both encodings. */
  private static String decodeMixed(byte[] bytes) {
    Charset windows1252 = Charset.forName("windows-1252");
    CharsetDecoder utf8 = UTF_8.newDecoder();
    ByteBuffer in = ByteBuffer.wrap(bytes);
    CharBuffer out = CharBuffer.allocate(bytes.length);
    while (utf8.decode(in, out, /* endOfInput= */ true).isError()) {
      out.put(new String(new byte[] {in.get()}, windows1252));
    }
    return out.flip().toString();
  }
}
