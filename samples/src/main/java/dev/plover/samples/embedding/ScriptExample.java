package dev.plover.samples.embedding;

import dev.plover.api.Source;
import dev.plover.api.script.Event;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.ScriptWorld;
import dev.plover.api.script.Status;
import dev.plover.script.Scripts;

/** Compiles a small game, proves that it can be won, and plays it by following the hints. */
public final class ScriptExample {
  private static final String SCRIPT =
      """
      level shed {
        action pickup {}
        item key { description: "A small key"; actions: pickup; }
        item final_prize { description: "Your bicycle"; actions: pickup; }
        room start_room { description: "A garden"; north: shed(key); items: [key] }
        room shed { description: "A shed"; south: start_room; items: [final_prize] }
      }
      """;

  private ScriptExample() {}

  public static void main(String[] args) {
    GameScript script = Scripts.compile(Source.of("shed.txt", SCRIPT));
    System.out.println(script.name() + " is " + script.check().solution().verdict());

    ScriptWorld world = script.start();
    while (world.status() == Status.PLAYING) {
      System.out.println(world.room().description() + ": " + world.choices());
      for (Event event : world.choose(world.hint().orElseThrow())) {
        System.out.println("  " + event.text());
      }
    }
  }
}
