package dev.plover.script.map;

import com.google.common.collect.Iterables;
import dev.plover.api.support.Interrupts;
import dev.plover.script.model.Block;
import dev.plover.script.model.Game;
import dev.plover.script.model.ItemRule;
import dev.plover.script.model.RoomRule;
import dev.plover.script.model.Statement;
import dev.plover.script.model.Use;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A way from one room to another that a {@code move} statement makes.
 *
 * @param from the room in which it is taken or its item starts, or {@link #ANYWHERE}
 * @param use the action that moves the player, unless a block of a room or the level does
 */
public record MoveLink(int from, int to, @Nullable Use use) {
  public static final int ANYWHERE = Block.Effect.ANY_ROOM;

  /** Shared blocks and items in many rooms multiply, and no picture could show more. */
  private static final int MAX_LINKS = 200_000;

  /** Returns the rooms to which a block may move a player who is in the given one. */
  public static Set<Integer> targets(Block block, int room) {
    Set<Integer> targets = new LinkedHashSet<>();
    for (MoveLink link : of(block)) {
      if (link.to != room && (link.from == ANYWHERE || link.from == room)) {
        targets.add(link.to);
      }
    }
    return targets;
  }

  /** Returns every link of a game. */
  static Set<MoveLink> all(Game game) {
    List<List<MoveLink>> byBlock = game.blocks().stream().map(MoveLink::of).toList();
    Set<MoveLink> links = new LinkedHashSet<>();
    for (Use use : game.uses()) {
      if (!byBlock.get(use.block()).isEmpty()) {
        Set<Integer> rooms = use.hasItem() ? game.item(use.item()).homes() : Set.of(use.room());
        add(byBlock.get(use.block()), rooms, use, links);
      }
    }
    for (ItemRule item : game.items()) {
      for (int block : item.behavior().blocksBefore()) {
        add(byBlock.get(block), item.homes(), null, links);
      }
    }
    for (RoomRule room : game.rooms()) {
      for (int block :
          Iterables.concat(room.behavior().blocksBefore(), List.of(room.visit(), room.turn()))) {
        add(byBlock.get(block), Set.of(room.id()), null, links);
      }
    }
    for (int block :
        Iterables.concat(game.level().behavior().blocksBefore(), List.of(game.level().turn()))) {
      add(byBlock.get(block), Set.of(), null, links);
    }
    return links;
  }

  private static void add(
      List<MoveLink> ofBlock, Set<Integer> rooms, @Nullable Use use, Set<MoveLink> links) {
    for (int i = 0; i < ofBlock.size() && links.size() < MAX_LINKS; i++) {
      Interrupts.check();
      MoveLink link = ofBlock.get(i);
      for (int from :
          link.from != ANYWHERE || rooms.isEmpty() ? Set.of(link.from) : new TreeSet<>(rooms)) {
        if (from != link.to) {
          links.add(new MoveLink(from, link.to, use));
        }
      }
    }
  }

  /** Returns a block's moves, each from the room that a condition around it asks for. */
  private static List<MoveLink> of(Block block) {
    List<MoveLink> links = new ArrayList<>();
    for (Block.Effect effect : block.effects()) {
      if (effect.statement() instanceof Statement.Change change
          && change.verb() == Statement.Verb.MOVE) {
        links.add(new MoveLink(effect.room(), change.target(), null));
      }
    }
    return links;
  }
}
