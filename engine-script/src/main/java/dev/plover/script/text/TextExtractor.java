package dev.plover.script.text;

import com.google.common.base.CharMatcher;
import com.google.common.escape.Escaper;
import com.google.common.escape.Escapers;
import dev.plover.api.script.Message;
import dev.plover.api.script.Phrase;
import dev.plover.api.support.Interrupts;
import dev.plover.script.model.Door;
import dev.plover.script.model.Game;
import dev.plover.script.model.ItemRule;
import dev.plover.script.model.Position;
import dev.plover.script.model.RoomRule;
import dev.plover.script.model.Text;
import dev.plover.script.model.Use;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Lists every text of a game, and writes the list as a gettext template. */
public final class TextExtractor {
  /**
   * A text to translate.
   *
   * @param line where the script has it, or 0 for a built-in one
   * @param placeholders all that a translation may use
   */
  record Entry(TextKey key, int line, Set<String> placeholders) {}

  private static final Escaper ESCAPER =
      Escapers.builder()
          .addEscape('\\', "\\\\")
          .addEscape('"', "\\\"")
          .addEscape('\n', "\\n")
          .addEscape('\r', "\\r")
          .addEscape('\t', "\\t")
          .addEscape('\0', "\\000")
          .build();

  private final Game game;
  private final Map<TextKey, Entry> entries = new LinkedHashMap<>();

  private TextExtractor(Game game) {
    this.game = game;
  }

  /** Returns the author's texts in the order of the script, then the built-in ones. */
  static List<Entry> entriesOf(Game game) {
    TextExtractor extractor = new TextExtractor(game);
    extractor.addScript();
    List<Entry> all = new ArrayList<>(extractor.entries.values());
    all.sort(Comparator.comparingInt(Entry::line));
    for (Message message : Message.values()) {
      // A translation joins names by StockText.LIST, since each name brings its own article.
      if (message != Message.AND) {
        Set<String> placeholders = MessageCatalog.placeholdersOf(message.defaultTemplate());
        all.add(new Entry(TextKey.of(message), 0, placeholders));
      }
    }
    for (StockText text : StockText.values()) {
      Set<String> placeholders = placeholdersIn(text.defaultTemplate());
      if (text == StockText.CONSUMED_PLURAL) {
        placeholders.add("the_item");
      }
      all.add(new Entry(TextKey.of(text), 0, placeholders));
    }
    for (Phrase phrase : Phrase.values()) {
      all.add(new Entry(TextKey.of(phrase), 0, placeholdersIn(phrase.defaultTemplate())));
    }
    return all;
  }

  private static Set<String> placeholdersIn(String template) {
    return new LinkedHashSet<>(Template.placeholders(template));
  }

  public static String toTemplate(Game game) {
    StringBuilder pot = new StringBuilder("msgid \"\"\nmsgstr \"\"\n");
    for (String field :
        List.of(
            "Project-Id-Version: " + game.name(),
            "MIME-Version: 1.0",
            "Content-Type: text/plain; charset=UTF-8",
            "Content-Transfer-Encoding: 8bit")) {
      pot.append(quoted(field + "\n"));
    }
    String file = CharMatcher.whitespace().replaceFrom(game.source().name(), '_');
    for (Entry entry : entriesOf(game)) {
      pot.append('\n');
      if (!entry.placeholders().isEmpty()) {
        pot.append("#. May use {").append(String.join("}, {", entry.placeholders())).append("}\n");
      }
      if (entry.key().context().startsWith("phrase WORDS_")) {
        pot.append("#. Words that a player may type, with commas between\n");
      }
      if (entry.line() > 0) {
        pot.append("#: ").append(file).append(':').append(entry.line()).append('\n');
      }
      pot.append("msgctxt ").append(quoted(entry.key().context()));
      pot.append("msgid ").append(quoted(entry.key().original())).append("msgstr \"\"\n");
    }
    return pot.toString();
  }

  private void addScript() {
    for (RoomRule room : game.rooms()) {
      // No message speaks of "a room".
      TextKey.of("room", room.name(), Noun.of(room.name(), room.appearance()))
          .subList(0, 2)
          .forEach(key -> add(key, room.position(), Set.of()));
      for (Door door : room.doors()) {
        if (door.way().heading() == null && door.way().label() == null) {
          add(TextKey.of(door.way()), door.position(), Set.of());
        }
      }
    }
    for (ItemRule item : game.items()) {
      TextKey.of("item", item.name(), Noun.of(item.name(), item.appearance()))
          .forEach(key -> add(key, item.position(), Set.of()));
    }
    for (Use use : game.uses()) {
      Game.Action action = game.actions().get(use.action());
      if (use.kind() == Use.Kind.OTHER || action.displayName() != null) {
        add(TextKey.of(action), action.position(), Set.of());
      }
    }
    for (Text text : game.texts()) {
      Set<String> numbers = new LinkedHashSet<>();
      text.numbers().forEach(id -> numbers.add(game.number(id).name()));
      add(TextKey.of(game, text), text.position(), numbers);
    }
  }

  private void add(TextKey key, Position position, Set<String> placeholders) {
    Interrupts.check();
    if (!key.original().isBlank()) {
      entries.putIfAbsent(key, new Entry(key, position.line(), placeholders));
    }
  }

  private static String quoted(String text) {
    return '"' + ESCAPER.escape(text) + "\"\n";
  }
}
