package dev.plover.script.check;

import java.util.Arrays;

/**
 * A list of ints for the tables that fill most of the heap in a large search. It grows by pages, so
 * that it is never held twice while it is copied.
 */
final class PagedInts {
  private static final int PAGE_BITS = 14;
  private static final int PAGE = 1 << PAGE_BITS;

  private int[][] pages = {new int[16]};
  private int size;

  void add(int value) {
    int page = size >>> PAGE_BITS;
    int slot = size & (PAGE - 1);
    if (page == 0 && slot == pages[0].length) {
      pages[0] = Arrays.copyOf(pages[0], 2 * slot);
    } else if (page > 0 && slot == 0) {
      if (page == pages.length) {
        pages = Arrays.copyOf(pages, 2 * page);
      }
      pages[page] = new int[PAGE];
    }
    pages[page][slot] = value;
    size++;
  }

  int get(int index) {
    return pages[index >>> PAGE_BITS][index & (PAGE - 1)];
  }

  void set(int index, int value) {
    pages[index >>> PAGE_BITS][index & (PAGE - 1)] = value;
  }

  int size() {
    return size;
  }
}
