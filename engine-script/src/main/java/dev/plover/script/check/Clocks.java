package dev.plover.script.check;

import dev.plover.script.model.Block;
import dev.plover.script.model.Game;
import dev.plover.script.model.RoomRule;
import java.util.BitSet;

/** Finds the numbers that count turns, such as the life of a lamp. */
final class Clocks {
  private Clocks() {}

  /** Returns the numbers that a block for each turn adds to or subtracts from. */
  static BitSet of(Game game) {
    BitSet clocks = new BitSet();
    game.block(game.level().turn()).counted().forEach(clocks::set);
    for (RoomRule room : game.rooms()) {
      if (room.turn() != Block.EMPTY) {
        game.block(room.turn()).counted().forEach(clocks::set);
      }
    }
    return clocks;
  }
}
