package dev.plover.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Diagnostic;
import dev.plover.api.Source;
import dev.plover.api.script.Choice;
import dev.plover.api.script.Event;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.Item;
import dev.plover.api.script.ScriptWorld;
import dev.plover.api.script.Status;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** Ways to write and play a small game in a test. */
public final class Games {
  /** Declares the usual actions and a prize that can be picked up. */
  public static final String BASICS =
      """
      action pickup {} action drop {} action open {}
      item final_prize { description: "p"; actions: pickup; }
      """;

  private Games() {}

  /** Compiles the declarations, which start on line 1, as a level. */
  public static GameScript level(String declarations) {
    return Scripts.compile(Source.of("game.txt", "level test { " + declarations + "\n}"));
  }

  /** Compiles the declarations along with {@link #BASICS}. */
  public static GameScript basic(String declarations) {
    return level(declarations + "\n" + BASICS);
  }

  /** Returns a game that uses every kind of statement. Stored saves are of this one. */
  public static Source vault() {
    try (InputStream in = Games.class.getResourceAsStream("/formats/vault.txt")) {
      return Source.decode("vault.txt", in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Takes the choices with these labels, and returns the events of the last. */
  public static List<Event> play(ScriptWorld world, String... labels) {
    List<Event> events = List.of();
    for (String label : labels) {
      List<String> offered = labels(world.choices());
      assertThat(offered).contains(label);
      events = world.choose(world.choices().get(offered.indexOf(label)));
    }
    return events;
  }

  public static List<String> labels(List<Choice> choices) {
    return choices.stream().map(Choice::label).toList();
  }

  public static List<String> names(List<Item> items) {
    return items.stream().map(Item::name).toList();
  }

  public static List<String> texts(List<Event> events) {
    return events.stream().map(Event::text).toList();
  }

  public static List<String> messages(List<Diagnostic> diagnostics) {
    return diagnostics.stream().map(Diagnostic::message).toList();
  }

  /** Returns how the game stands after the steps. */
  public static Status replay(GameScript script, List<Choice> steps) {
    ScriptWorld world = script.start();
    steps.forEach(world::choose);
    return world.status();
  }
}
