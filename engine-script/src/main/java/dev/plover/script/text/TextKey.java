package dev.plover.script.text;

import dev.plover.api.script.Message;
import dev.plover.api.script.Phrase;
import dev.plover.script.model.Game;
import dev.plover.script.model.Text;
import dev.plover.script.model.Way;
import java.util.List;

/** What a translation is looked up by: gettext's {@code msgctxt} and {@code msgid}. */
record TextKey(String context, String original) implements Comparable<TextKey> {
  static TextKey of(Game game, Text text) {
    return new TextKey(text.context(), text.fill(id -> "{" + game.number(id).name() + "}"));
  }

  static TextKey of(Message message) {
    return new TextKey(
        "message " + message, MessageCatalog.withArticles(message.defaultTemplate()));
  }

  static TextKey of(Phrase phrase) {
    return new TextKey("phrase " + phrase, phrase.defaultTemplate());
  }

  static TextKey of(StockText text) {
    return new TextKey("phrase " + text, text.defaultTemplate());
  }

  /** Returns the keys of a noun's bare, definite and indefinite forms. */
  static List<TextKey> of(String kind, String name, Noun noun) {
    String owner = kind + " " + name;
    return List.of(
        new TextKey(owner + ": name", noun.bare()),
        new TextKey(owner + ": definite", noun.definite()),
        new TextKey(owner + ": indefinite", noun.indefinite()));
  }

  static TextKey of(Game.Action action) {
    String words = action.displayName();
    return new TextKey(
        "action " + action.name() + ": verb",
        words == null ? action.name().replace('_', ' ') : words);
  }

  /** Returns the key of an exit that has neither a heading nor a label. */
  static TextKey of(Way way) {
    return new TextKey("exit " + way.name(), way.name().replace('_', ' '));
  }

  /** An order keeps a hash table quick even when a file's keys collide. */
  @Override
  public int compareTo(TextKey other) {
    int byContext = context.compareTo(other.context);
    return byContext != 0 ? byContext : original.compareTo(other.original);
  }
}
