package dev.plover.script.check;

import dev.plover.script.model.Block;
import dev.plover.script.model.Game;
import dev.plover.script.model.ItemRule;
import dev.plover.script.model.Reference;
import dev.plover.script.model.RoomRule;
import dev.plover.script.model.Statement;
import dev.plover.script.model.Use;
import java.util.BitSet;

/** What changes each variable of a game, and when each block runs. Never changed once built. */
final class DependencyIndex {
  final IntMultimap blocksChangingItem = new IntMultimap();
  final IntMultimap blocksChangingFlag = new IntMultimap();
  final IntMultimap blocksChangingNumber = new IntMultimap();

  /** By item, the items that hold it as a secret. */
  final IntMultimap containers = new IntMultimap();

  final IntMultimap usesOfBlock = new IntMultimap();
  final BitSet blocksMovingPlayer = new BitSet();

  /** The items that a statement puts in a room. */
  final BitSet putItems = new BitSet();

  /** The blocks that run before actions, and on turns and visits. */
  final BitSet hooks = new BitSet();

  final BitSet blocksBefore = new BitSet();
  final BitSet turns = new BitSet();

  DependencyIndex(Game game) {
    for (ItemRule item : game.items()) {
      item.behavior().blocksBefore().forEach(blocksBefore::set);
      for (int secret : item.secrets()) {
        containers.add(secret, item.id());
      }
    }
    for (Use use : game.uses()) {
      usesOfBlock.add(use.block(), use.id());
    }
    game.level().behavior().blocksBefore().forEach(blocksBefore::set);
    turns.set(game.level().turn());
    for (RoomRule room : game.rooms()) {
      room.behavior().blocksBefore().forEach(blocksBefore::set);
      hooks.set(room.visit());
      turns.set(room.turn());
    }
    hooks.or(blocksBefore);
    hooks.or(turns);
    for (int id = 0; id < game.blocks().size(); id++) {
      indexBlock(id, game.block(id));
    }
  }

  private void indexBlock(int id, Block block) {
    for (Reference written : block.writes()) {
      switch (written.subject()) {
        case HOLDS_ITEM, ITEM_PLACE -> blocksChangingItem.add(written.id(), id);
        case FLAG_SET -> blocksChangingFlag.add(written.id(), id);
        case NUMBER -> blocksChangingNumber.add(written.id(), id);
        case IN_ROOM -> blocksMovingPlayer.set(id);
      }
    }
    for (Block.Effect effect : block.effects()) {
      if (effect.statement() instanceof Statement.Put put) {
        putItems.set(put.item());
      }
    }
  }
}
