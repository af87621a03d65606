package dev.plover.samples.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;

/** Chooses how a standard stream is written: a terminal in its own encoding, all else in UTF-8. */
final class StreamEncoding {
  private StreamEncoding() {}

  /** Returns the encoding for {@code stdout} or {@code stderr}. */
  static Charset of(String stream) {
    // The property lost its prefix in JDK 19, and is since set for pipes and files as well.
    String name =
        System.getProperty(stream + ".encoding", System.getProperty("sun." + stream + ".encoding"));
    Charset own = name != null && Charset.isSupported(name) ? Charset.forName(name) : UTF_8;
    // ASCII means only that no locale was set. The last question is slow, so it is seldom asked.
    return own.equals(UTF_8) || own.equals(US_ASCII) || !isTerminal(stream) ? UTF_8 : own;
  }

  private static boolean isTerminal(String stream) {
    try {
      return TerminalProvider.load("jni")
          .isSystemStream(stream.equals("stdout") ? SystemStream.Output : SystemStream.Error);
    } catch (IOException | LinkageError unsupportedPlatform) {
      return false;
    }
  }
}
