package dev.plover.rooms.read;

import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.Source;
import dev.plover.api.rooms.RoomReport;
import dev.plover.api.support.Diagnostics;
import dev.plover.api.support.Limits;
import dev.plover.rooms.format.RoomFile;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Collects the diagnostics about a set of files. A place is only a file's position and a line's
 * number: the few lines that get quoted are fetched again, so that a million files need not stay in
 * memory.
 */
final class Reporter {
  /** A line of a file, both by number. Line 0 is the file as a whole. */
  record Place(int file, int line) {}

  private final String setName;
  private final List<Source> files;
  private final boolean strict;
  private final Diagnostics diagnostics = new Diagnostics();
  private final Map<RoomCode, Integer> errorCounts = new EnumMap<>(RoomCode.class);
  private int errors;
  private int warnings;
  private int cachedIndex;
  private @Nullable RoomFile cached;
  private @Nullable Place lastPointedAt;
  private int lastColumn;

  Reporter(String setName, List<Source> files, boolean strict) {
    this.setName = setName;
    this.files = files;
    this.strict = strict;
  }

  String setName() {
    return setName;
  }

  boolean isStrict() {
    return strict;
  }

  int fileCount() {
    return files.size();
  }

  RoomFile file(int index) {
    if (cached == null || cachedIndex != index) {
      Source source = files.get(index);
      Limits.checkLength(source);
      cached = new RoomFile(source);
      cachedIndex = index;
    }
    return cached;
  }

  /** Returns "FILE:LINE". */
  String describe(Place place) {
    return file(place.file()).source().name() + ":" + place.line();
  }

  void errorInSet(RoomCode code, String message) {
    errorCounts.merge(code, 1, Integer::sum);
    diagnostics.add(code.diagnostic(Severity.ERROR, setName, message));
  }

  /** Reports an error, pointing at the value on the line. */
  void error(RoomCode code, Place place, Supplier<String> message) {
    add(code, Severity.ERROR, place, 0, message);
  }

  /** Reports an error when checking, and when reading a warning that gives the consequence. */
  void tolerate(RoomCode code, Place place, Supplier<String> problem, String consequence) {
    if (strict) {
      error(code, place, problem);
    } else {
      add(code, Severity.WARNING, place, 0, () -> problem.get() + " (" + consequence + ")");
    }
  }

  /** Reports at a column, or at the line's value if the column is 0. */
  void add(RoomCode code, Severity severity, Place place, int column, Supplier<String> message) {
    if (severity == Severity.ERROR) {
      errorCounts.merge(code, 1, Integer::sum);
    }
    int count = severity == Severity.ERROR ? ++errors : ++warnings;
    if (count > Limits.DIAGNOSTICS) {
      // It will only be counted, so its file and its wording are not worth the time.
      diagnostics.add(code.diagnostic(severity, setName, ""));
      return;
    }
    String text = message.get();
    RoomFile file = file(place.file());
    if (place.line() == 0) {
      diagnostics.add(code.diagnostic(severity, file.source().name(), text));
    } else {
      int at = column > 0 ? column : valueColumn(place);
      diagnostics.add(severity, code, file.source(), place.line(), at, text);
    }
  }

  RoomReport toReport() {
    Map<String, Integer> byCode = new HashMap<>();
    errorCounts.forEach((code, count) -> byCode.put(code.code(), count));
    return RoomReport.of(diagnostics.toList(), byCode);
  }

  Diagnostics diagnostics() {
    return diagnostics;
  }

  /**
   * Caches the last answer, since every diagnostic may be about one enormous list of connections.
   */
  private int valueColumn(Place place) {
    if (!place.equals(lastPointedAt)) {
      lastPointedAt = place;
      lastColumn = file(place.file()).line(place.line()).column();
    }
    return lastColumn;
  }
}
