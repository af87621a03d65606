package dev.plover.lc4.c.lower;

import dev.plover.lc4.c.ir.Block;
import dev.plover.lc4.c.ir.Constant;
import dev.plover.lc4.c.ir.Value;
import dev.plover.lc4.c.tree.Condition;
import dev.plover.lc4.c.tree.Op;
import java.util.ArrayList;
import java.util.List;

/** Finds the case of a switch by binary search, which on LC4 is as quick as a table and shorter. */
final class SwitchLowering {
  /** Neighbouring values that lead to the same place. */
  private record Range(int low, int high, Block target) {}

  private static final int MAX_LINEAR = 4;

  private final Builder code;
  private final Value selector;
  private final Block otherwise;
  private final List<Range> ranges = new ArrayList<>();

  SwitchLowering(Builder code, Value selector, Block otherwise) {
    this.code = code;
    this.selector = selector;
    this.otherwise = otherwise;
  }

  /** Adds a case above all those so far. */
  void add(int value, Block target) {
    int last = ranges.size() - 1;
    if (last >= 0 && ranges.get(last).target() == target && ranges.get(last).high() == value - 1) {
      ranges.set(last, new Range(ranges.get(last).low(), value, target));
    } else {
      ranges.add(new Range(value, value, target));
    }
  }

  void dispatch() {
    search(ranges, Short.MIN_VALUE, Short.MAX_VALUE);
  }

  /** Chooses among some ranges, the selector being known to lie between two bounds. */
  private void search(List<Range> candidates, int least, int greatest) {
    if (candidates.size() <= MAX_LINEAR) {
      scan(candidates, least, greatest);
      return;
    }
    int middle = candidates.size() / 2;
    Range pivot = candidates.get(middle);
    boolean single = pivot.low() == pivot.high();
    if (single) {
      // The machine's one comparison then serves both branches.
      leaveIf(Condition.EQUAL, selector, pivot.low(), pivot.target());
    }
    Block lower = new Block();
    leaveIf(Condition.LESS, selector, pivot.low(), lower);
    search(
        candidates.subList(single ? middle + 1 : middle, candidates.size()),
        single ? pivot.low() + 1 : pivot.low(),
        greatest);
    code.start(lower);
    search(candidates.subList(0, middle), least, pivot.low() - 1);
  }

  private void scan(List<Range> candidates, int least, int greatest) {
    int floor = least;
    for (Range range : candidates) {
      if (range.low() == floor && range.high() == greatest) {
        code.jump(range.target());
        return;
      }
      if (range.low() == range.high()) {
        leaveIf(Condition.EQUAL, selector, range.low(), range.target());
      } else if (range.low() == floor) {
        leaveIf(Condition.LESS_OR_EQUAL, selector, range.high(), range.target());
      } else {
        leaveIf(
            Condition.BELOW_OR_EQUAL,
            code.binary(Op.ADD, selector, -range.low()),
            range.high() - range.low(),
            range.target());
      }
      floor = range.low() == floor ? range.high() + 1 : floor;
    }
    code.jump(otherwise);
  }

  private void leaveIf(Condition condition, Value value, int bound, Block target) {
    Block next = new Block();
    code.branch(condition, value, new Constant(bound), target, next);
    code.start(next);
  }
}
