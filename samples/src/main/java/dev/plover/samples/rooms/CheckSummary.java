package dev.plover.samples.rooms;

import com.google.common.base.Ascii;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import dev.plover.api.rooms.RoomReport;
import dev.plover.samples.cli.TextTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** The errors of many sets of rooms, counted by directory and by rule. */
final class CheckSummary {
  /** How one directory fared. */
  enum Verdict {
    OK("ok"),
    BROKEN("breaks the rules"),
    UNREADABLE("unreadable");

    private final String words;

    Verdict(String words) {
      this.words = words;
    }

    String words() {
      return words;
    }
  }

  private record Entry(String directory, Verdict verdict, Map<String, Integer> errorCounts) {}

  private final List<Entry> entries = new ArrayList<>();
  private final Multiset<String> errors = TreeMultiset.create();
  private final Multiset<String> directoriesBreaking = HashMultiset.create();

  Verdict add(String directory, RoomReport report) {
    Verdict verdict = report.errorCounts().isEmpty() ? Verdict.OK : Verdict.BROKEN;
    entries.add(new Entry(directory, verdict, report.errorCounts()));
    report.errorCounts().forEach(errors::add);
    directoriesBreaking.addAll(report.errorCounts().keySet());
    return verdict;
  }

  void addUnreadable(String directory) {
    entries.add(new Entry(directory, Verdict.UNREADABLE, Map.of()));
  }

  long count(Verdict verdict) {
    return entries.stream().filter(entry -> entry.verdict() == verdict).count();
  }

  /** Returns a table of the broken rules, the commonest first, and the count of each verdict. */
  String text() {
    List<List<?>> rows = new ArrayList<>();
    rows.add(List.of("rule", "errors", "directories"));
    errors.elementSet().stream()
        .sorted(Comparator.comparingInt(errors::count).reversed())
        .forEach(
            rule -> rows.add(List.of(rule, errors.count(rule), directoriesBreaking.count(rule))));
    rows.add(List.of("total", errors.size(), count(Verdict.BROKEN)));
    String table = errors.isEmpty() ? "" : "\n" + TextTable.of(rows);
    if (entries.size() == 1) {
      return table;
    }
    long unreadable = count(Verdict.UNREADABLE);
    return table
        + "\n"
        + count(Verdict.OK)
        + " of "
        + entries.size()
        + " directories ok"
        + (unreadable > 0 ? ", " + unreadable + " unreadable" : "")
        + "\n";
  }

  /** Returns a header and a row for each directory, with a column for each rule that any broke. */
  List<List<?>> byDirectory() {
    List<List<?>> rows = new ArrayList<>();
    rows.add(
        ImmutableList.builder()
            .add("directory", "result", "errors")
            .addAll(errors.elementSet())
            .build());
    for (Entry entry : entries) {
      int total = entry.errorCounts().values().stream().mapToInt(Integer::intValue).sum();
      List<Object> row =
          new ArrayList<>(
              List.of(entry.directory(), Ascii.toLowerCase(entry.verdict().name()), total));
      errors.elementSet().forEach(rule -> row.add(entry.errorCounts().getOrDefault(rule, 0)));
      rows.add(row);
    }
    return rows;
  }
}
