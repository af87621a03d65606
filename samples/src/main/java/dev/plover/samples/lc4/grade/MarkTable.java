package dev.plover.samples.lc4.grade;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.plover.api.lc4.grading.Grade;
import dev.plover.samples.cli.CsvFile;
import dev.plover.samples.cli.TextTable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** A row of marks for each submission. */
final class MarkTable {
  static final List<String> RESERVED_HEADINGS = List.of("submission", "total");

  private final List<List<Object>> rows = new ArrayList<>();

  MarkTable(List<String> parts) {
    rows.add(row(RESERVED_HEADINGS.get(0), parts, RESERVED_HEADINGS.get(1)));
  }

  void add(Grade grade) {
    rows.add(
        row(
            grade.submission(),
            Lists.transform(grade.parts(), part -> points(part.score())),
            points(grade.score())));
  }

  private static List<Object> row(Object first, List<?> middle, Object last) {
    return ImmutableList.builder().add(first).addAll(middle).add(last).build();
  }

  /** Returns a number that prints as 25 or 2.5. */
  private static BigDecimal points(double score) {
    return new BigDecimal(BigDecimal.valueOf(score).stripTrailingZeros().toPlainString());
  }

  int size() {
    return rows.size() - 1;
  }

  String csv() {
    return CsvFile.of(rows);
  }

  String text() {
    return TextTable.of(rows);
  }
}
