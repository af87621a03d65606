package dev.plover.lc4.check;

import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Location;
import dev.plover.lc4.check.Places.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A finding, and the layout of its report.
 *
 * @param notes other places that matter, of which the first is where the trouble began
 * @param advice what to do about it, or nothing
 * @param shownCalls the part of {@code calls} that the report lists
 */
record FindingReport(
    Kind kind,
    Place location,
    String message,
    Optional<String> subject,
    List<Note> notes,
    String advice,
    List<Location> calls,
    List<Place> shownCalls)
    implements Finding {
  /** Of a longer list of calls, the report leaves out the middle. */
  private static final int MAX_CALL_LINES = 12;

  /** What happened at another place, or no text if the message has already said it. */
  record Note(Place place, String text) {}

  @Override
  public Optional<Location> origin() {
    return notes.stream().<Location>map(Note::place).findFirst();
  }

  @Override
  public String report() {
    List<String> lines = new ArrayList<>();
    lines.add(toString());
    for (Note note : notes) {
      if (!note.text().isEmpty()) {
        lines.add(note.place().shortName() + ": " + note.text());
      }
    }
    lines.addAll(callLines());
    if (!advice.isEmpty()) {
      lines.add(advice);
    }
    return String.join("\n  ", lines);
  }

  /** Returns a line for each call, and one for each run of calls from the same place. */
  private List<String> callLines() {
    List<String> lines = new ArrayList<>();
    for (int start = 0, end; start < shownCalls.size(); start = end) {
      Place place = shownCalls.get(start);
      end = start + 1;
      while (start > 0 && end < shownCalls.size() && shownCalls.get(end).equals(place)) {
        end++;
      }
      String function = place.function().map(name -> name + " at ").orElse("");
      if (start > 0 || !function.isEmpty()) {
        String repeats = end - start > 1 ? " (" + (end - start) + " times)" : "";
        lines.add((start == 0 ? "in " : "called from ") + function + place.shortName() + repeats);
      }
    }
    if (lines.size() > MAX_CALL_LINES) {
      List<String> middle =
          lines.subList(MAX_CALL_LINES / 2, lines.size() - MAX_CALL_LINES / 2 + 1);
      middle.clear();
      middle.add("...");
    }
    return lines;
  }

  @Override
  public String toString() {
    return location.shortName() + ": " + message + " [" + kind.id() + "]";
  }
}
