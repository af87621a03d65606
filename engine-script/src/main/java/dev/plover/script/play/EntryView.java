package dev.plover.script.play;

import dev.plover.api.script.Choice;
import dev.plover.api.script.MenuEntry;
import dev.plover.api.script.ScriptMenu;
import java.util.Optional;

/** An entry of a menu, or the answer to a line that picks none. */
record EntryView(
    String label,
    Optional<Choice> choice,
    Optional<ScriptMenu> submenu,
    Optional<String> reply,
    boolean quits)
    implements MenuEntry {
  static MenuEntry taking(Choice choice) {
    return new EntryView(
        choice.shortLabel(), Optional.of(choice), Optional.empty(), Optional.empty(), false);
  }

  static MenuEntry opening(String label, ScriptMenu submenu) {
    return new EntryView(label, Optional.empty(), Optional.of(submenu), Optional.empty(), false);
  }

  static MenuEntry replying(String label, String reply) {
    return new EntryView(label, Optional.empty(), Optional.empty(), Optional.of(reply), false);
  }

  static MenuEntry showingRoom(String label) {
    return new EntryView(label, Optional.empty(), Optional.empty(), Optional.empty(), false);
  }

  static MenuEntry quitting(String label, String reply) {
    return new EntryView(label, Optional.empty(), Optional.empty(), Optional.of(reply), true);
  }
}
