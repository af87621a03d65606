package dev.plover.lc4.c.lower;

import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.IntConstant;
import dev.plover.lc4.c.ir.Value;
import dev.plover.lc4.c.tree.Condition;
import dev.plover.lc4.c.tree.Op;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the case of a switch by binary search, in O(log n) comparisons, which on LC4 is as quick as
 * a table and shorter.
 */
final class SwitchLowering {
  /** Neighboring values that lead to the same place. */
  private record CaseRange(int low, int high, BasicBlock target) {}

  private static final int MAX_LINEAR = 4;

  private final IrBuilder code;
  private final Value selector;
  private final BasicBlock otherwise;
  private final List<CaseRange> ranges = new ArrayList<>();

  SwitchLowering(IrBuilder code, Value selector, BasicBlock otherwise) {
    this.code = code;
    this.selector = selector;
    this.otherwise = otherwise;
  }

  /** Adds a case above all those so far. */
  void add(int value, BasicBlock target) {
    int last = ranges.size() - 1;
    if (last >= 0 && ranges.get(last).target() == target && ranges.get(last).high() == value - 1) {
      ranges.set(last, new CaseRange(ranges.get(last).low(), value, target));
    } else {
      ranges.add(new CaseRange(value, value, target));
    }
  }

  void dispatch() {
    search(ranges, Short.MIN_VALUE, Short.MAX_VALUE);
  }

  /** Chooses among some ranges, the selector being known to lie between two bounds. */
  private void search(List<CaseRange> candidates, int least, int greatest) {
    if (candidates.size() <= MAX_LINEAR) {
      scan(candidates, least, greatest);
      return;
    }
    int middle = candidates.size() / 2;
    CaseRange pivot = candidates.get(middle);
    boolean single = pivot.low() == pivot.high();
    if (single) {
      // The machine's one comparison then serves both branches.
      branchIf(Condition.EQUAL, selector, pivot.low(), pivot.target());
    }
    BasicBlock lower = new BasicBlock();
    branchIf(Condition.LESS, selector, pivot.low(), lower);
    search(
        candidates.subList(single ? middle + 1 : middle, candidates.size()),
        single ? pivot.low() + 1 : pivot.low(),
        greatest);
    code.start(lower);
    search(candidates.subList(0, middle), least, pivot.low() - 1);
  }

  private void scan(List<CaseRange> candidates, int least, int greatest) {
    int floor = least;
    for (CaseRange range : candidates) {
      if (range.low() == floor && range.high() == greatest) {
        code.jump(range.target());
        return;
      }
      if (range.low() == range.high()) {
        branchIf(Condition.EQUAL, selector, range.low(), range.target());
      } else if (range.low() == floor) {
        branchIf(Condition.LESS_OR_EQUAL, selector, range.high(), range.target());
      } else {
        branchIf(
            Condition.BELOW_OR_EQUAL,
            code.binary(Op.ADD, selector, -range.low()),
            range.high() - range.low(),
            range.target());
      }
      floor = range.low() == floor ? range.high() + 1 : floor;
    }
    code.jump(otherwise);
  }

  private void branchIf(Condition condition, Value value, int bound, BasicBlock target) {
    BasicBlock next = new BasicBlock();
    code.branch(condition, value, new IntConstant(bound), target, next);
    code.start(next);
  }
}
