package dev.plover.lc4.asm;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plover.lc4.program.LineRecord;
import dev.plover.lc4.program.ObjectWriter;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows .FILE and .LOC, and notes where each word of code came from. */
final class LineTracker {
  static final int STOP_RECORDING = -1;

  private final AsmReporter reporter;
  private final Set<String> files = new LinkedHashSet<>();
  private final List<LineRecord> recorded = new ArrayList<>();
  private final List<LineRecord> known = new ArrayList<>();
  private @Nullable String file;
  private @Nullable AsmToken location;
  private boolean locationIsInThisSource;
  private boolean warnedOfNoFile;

  LineTracker(AsmReporter reporter) {
    this.reporter = reporter;
  }

  void startSource() {
    locationIsInThisSource = false;
  }

  void setFile(AsmToken string) {
    file = AsmStrings.fileName(string, reporter);
    if (file.getBytes(UTF_8).length > ObjectWriter.MAX_NAME_BYTES) {
      reporter.error(
          AsmCode.FILE_NAME_TOO_LONG,
          string,
          "a file name may have at most " + ObjectWriter.MAX_NAME_BYTES + " bytes");
    }
  }

  void setLine(AsmToken number) {
    location = number.value() == STOP_RECORDING ? null : number;
    locationIsInThisSource = true;
  }

  void noteWord(int address, AsmToken instruction) {
    if (file != null) {
      files.add(file);
    }
    LineRecord best = new LineRecord(address, instruction.source().name(), instruction.line());
    if (location != null) {
      LineRecord record = new LineRecord(address, file, location.value());
      recorded.add(record);
      if (file == null && !warnedOfNoFile) {
        warnedOfNoFile = true;
        reporter.warning(
            AsmCode.LINE_WITHOUT_FILE,
            location,
            "no .FILE names this line's file, so loaders will ignore it");
      }
      // As in PennSim, a .LOC stays in force in the next source, and the object file records that.
      // The lines kept in memory ignore it there, so hand-written code keeps its own lines.
      if (file != null && locationIsInThisSource && record.line() > 0) {
        best = record;
      }
    }
    known.add(best);
  }

  /** Returns the names for the object file, in order of first use. */
  Set<String> files() {
    return files;
  }

  /** Returns the line records for the object file. */
  List<LineRecord> recorded() {
    return recorded;
  }

  /** Returns a line for every word of code: its .LOC, or else its own place in the assembly. */
  List<LineRecord> known() {
    return known;
  }
}
