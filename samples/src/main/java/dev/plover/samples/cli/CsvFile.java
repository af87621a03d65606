package dev.plover.samples.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import java.util.List;

/** Writes tables as CSV in which no user's text can be taken for a spreadsheet's formula. */
public final class CsvFile {
  private static final CharMatcher STARTS_FORMULA = CharMatcher.anyOf("=+-@\t\r");

  private CsvFile() {}

  /** Returns the text of rows whose cells are strings and numbers. The first row is the header. */
  public static String of(List<? extends List<?>> rows) {
    try {
      return new CsvMapper()
          .enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING)
          .writeValueAsString(Lists.transform(rows, row -> Lists.transform(row, CsvFile::inert)));
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException("a cell is neither a string nor a number", e);
    }
  }

  /** A spreadsheet takes a cell that starts with an apostrophe as text. */
  private static Object inert(Object cell) {
    boolean formula =
        cell instanceof String text && !text.isEmpty() && STARTS_FORMULA.matches(text.charAt(0));
    return formula ? "'" + cell : cell;
  }
}
