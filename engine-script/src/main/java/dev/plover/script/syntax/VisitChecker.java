package dev.plover.script.syntax;

import static dev.plover.api.support.Excerpt.quote;

import dev.plover.api.support.CommonCode;
import dev.plover.api.support.Interrupts;
import dev.plover.api.support.Limits;
import dev.plover.script.model.Block;
import dev.plover.script.model.Game;
import dev.plover.script.model.ScriptCode;
import dev.plover.script.model.Statement;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * Sees that every step ends. A {@code move} runs the {@code each visit} block of its room as a call
 * would, so those blocks must form no cycle, and what they add up to is limited. This is a
 * depth-first search, linear in the size of the blocks.
 */
final class VisitChecker {
  private static final int MAX_WORK = 1_000_000;

  /** How deep a block nests and how much it does, with the blocks that it runs. */
  private record Cost(int depth, long work) {}

  private final Game game;
  private final ErrorReporter reporter;
  private final Map<Integer, Cost> costs = new HashMap<>();
  private final BitSet running = new BitSet();

  private VisitChecker(Game game, ErrorReporter reporter) {
    this.game = game;
    this.reporter = reporter;
  }

  static void check(Game game, ErrorReporter reporter) {
    if (game.rooms().stream().anyMatch(room -> room.visit() != Block.EMPTY)) {
      VisitChecker checker = new VisitChecker(game, reporter);
      for (int block = 0; block < game.blocks().size(); block++) {
        checker.costOf(block, 0);
      }
    }
  }

  private Cost costOf(int id, int depthAbove) {
    Cost known = costs.get(id);
    if (known != null) {
      return known;
    }
    Interrupts.check();
    Block block = game.block(id);
    limit(block, new Cost(depthAbove + block.depth(), 0));
    running.set(id);
    int deepest = 0;
    long work = block.size();
    for (Statement.Change change : block.changes()) {
      int visit =
          change.verb() == Statement.Verb.MOVE ? game.room(change.target()).visit() : Block.EMPTY;
      if (running.get(visit)) {
        throw reporter.stop(
            ScriptCode.ENDLESS_VISIT,
            block.position(),
            "this block moves the player to room "
                + quote(game.room(change.target()).name())
                + ", whose 'each visit' can lead back here without end; use 'each turn' for one"
                + " of them");
      } else if (visit != Block.EMPTY) {
        Cost inner = costOf(visit, depthAbove + block.depth());
        deepest = Math.max(deepest, inner.depth());
        work += inner.work();
      }
    }
    running.clear(id);
    Cost cost = new Cost(block.depth() + deepest, work);
    limit(block, cost);
    costs.put(id, cost);
    return cost;
  }

  private void limit(Block block, Cost cost) {
    if (cost.depth() > Limits.NESTING || cost.work() > MAX_WORK) {
      throw reporter.stop(
          CommonCode.TOO_LARGE,
          block.position(),
          "with the 'each visit' blocks that 'move' runs, this is over the limit of "
              + (cost.work() > MAX_WORK
                  ? "a million statements"
                  : Limits.NESTING + " nested blocks"));
    }
  }
}
