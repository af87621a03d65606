package dev.plover.benchmarks.lc4;

import java.util.Collections;
import java.util.List;

/** Prints a Markdown table a row at a time, since each takes a while to measure. */
final class Table {
  private Table() {}

  static void printHeader(String first, List<String> columns) {
    printRow(first, columns);
    printRow("---", Collections.nCopies(columns.size(), "--:"));
  }

  static void printRow(String name, List<String> cells) {
    System.out.printf("| %-14s |", name);
    cells.forEach(cell -> System.out.printf(" %16s |", cell));
    System.out.println();
  }
}
