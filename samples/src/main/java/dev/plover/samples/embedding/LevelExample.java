package dev.plover.samples.embedding;

import dev.plover.api.rooms.RoomGraph;
import dev.plover.api.script.CheckReport;
import dev.plover.api.script.GameScript;
import dev.plover.rooms.Rooms;
import dev.plover.script.Scripts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Goes from a seed to a level, a game with locks in it, the proof that it can be won, and a map.
 */
public final class LevelExample {
  private LevelExample() {}

  /** Takes the seed and the name of the SVG file to write, both optional. */
  public static void main(String[] args) throws IOException {
    long seed = args.length > 0 ? Long.parseLong(args[0]) : 42;
    Path map = Path.of(args.length > 1 ? args[1] : "level.svg");

    RoomGraph level = Rooms.generator().grid(true).rooms(24).minDistance(8).build().generate(seed);
    GameScript game =
        Scripts.compile(Scripts.generator().from(level).locks(3).build().generate(seed));
    CheckReport proof = game.check();
    Files.writeString(map, game.toSvg());

    System.out.println(level + ", with 3 locks");
    System.out.println(
        proof.solution().verdict() + " in " + proof.solution().steps().size() + " steps");
    System.out.println(
        proof.deadEnds().size() + " dead ends; search complete: " + proof.isComplete());
    System.out.println("The map is in " + map);
  }
}
