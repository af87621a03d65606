package dev.plover.lc4.runtime;

import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plover.api.Source;
import dev.plover.lc4.program.DebugInfo;
import java.io.IOException;
import java.io.InputStream;

/** Reads the sources that come in this module's jar. */
final class BundledFiles {
  /** Keeps these apart from a user's files of the same names, in messages and line records. */
  static final String FOLDER = DebugInfo.BUNDLED_FOLDER;

  private BundledFiles() {}

  static Source read(String file) {
    try (InputStream in = BundledFiles.class.getResourceAsStream(file)) {
      checkState(in != null, "the jar has no %s", file);
      return Source.of(FOLDER + file, new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new IllegalStateException("cannot read " + file + " from the jar", e);
    }
  }
}
