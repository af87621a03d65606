package dev.plover.script;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.ScriptGenerator;
import dev.plover.script.generate.GeneratorBuilder;
import dev.plover.script.play.CompiledScript;
import dev.plover.script.syntax.GameReader;

/**
 * The way into the Script engine.
 *
 * <pre>{@code
 * ScriptWorld world = Scripts.compile(Source.of("castle.txt", script)).start();
 * List<Event> events = world.choose(world.choices().get(0));
 * }</pre>
 */
public final class Scripts {
  private Scripts() {}

  /**
   * Compiles a script of at most 16 MiB.
   *
   * @throws InvalidInputException with every error in it: syntax, undeclared and duplicate names,
   *     unknown directions, a missing {@code start_room} or {@code final_prize}, or a limit passed
   */
  public static GameScript compile(Source source) {
    return new CompiledScript(GameReader.read(source));
  }

  /** Returns a builder for a generator of lock-and-key games. */
  public static ScriptGenerator.Builder generator() {
    return new GeneratorBuilder();
  }
}
