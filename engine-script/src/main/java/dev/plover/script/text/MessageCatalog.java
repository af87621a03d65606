package dev.plover.script.text;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.plover.api.script.Message;
import dev.plover.api.script.Phrase;
import dev.plover.script.model.Appearance;
import dev.plover.script.model.Game;
import dev.plover.script.model.Heading;
import dev.plover.script.model.Text;
import dev.plover.script.model.Use;
import dev.plover.script.model.Way;
import dev.plover.script.rules.Step;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;

/** A game's words in one language: its names, its texts, and the built-in ones. Immutable. */
public final class MessageCatalog {
  private static final Pattern ARTICLE = Pattern.compile("\\b([Tt]he) \\{(items?|room)}");
  private static final Map<Message, String> ENGLISH = english();

  private final Game game;
  private final Map<Message, String> replaced;
  private final Map<TextKey, String> translations;

  /** The templates in use, with placeholders for the articles. */
  private final Map<Message, String> templates = new EnumMap<>(ENGLISH);

  public MessageCatalog(Game game) {
    this(game, Map.of(), Map.of());
  }

  private MessageCatalog(
      Game game, Map<Message, String> replaced, Map<TextKey, String> translations) {
    this.game = game;
    this.replaced = replaced;
    this.translations = translations;
    if (isTranslated()) {
      templates.replaceAll((message, english) -> translate(TextKey.of(message)));
    }
    replaced.forEach((message, template) -> templates.put(message, withArticles(template)));
  }

  /** Returns this with the host's own templates, which outrank a translation's. */
  public MessageCatalog with(Map<Message, String> hostTemplates) {
    Map<Message, String> merged = new EnumMap<>(Message.class);
    merged.putAll(replaced);
    hostTemplates.forEach(
        (message, template) -> {
          for (String name : Template.placeholders(requireNonNull(template, "template"))) {
            // Any other word in braces has always stood for itself.
            checkArgument(
                placeholdersOf(message.defaultTemplate()).contains(name)
                    || !name.chars().allMatch(Character::isLetter),
                "%s has no placeholder {%s}; its default is: %s",
                message,
                name,
                message.defaultTemplate());
          }
          merged.put(message, template);
        });
    return new MessageCatalog(game, merged, translations);
  }

  public MessageCatalog with(Translation translation) {
    return new MessageCatalog(game, replaced, translation.texts());
  }

  public boolean isTranslated() {
    return !translations.isEmpty();
  }

  /** Returns a template in which each English article is part of its noun's placeholder. */
  static String withArticles(String template) {
    String marked = ARTICLE.matcher(template).replaceAll("{$1_$2}");
    boolean refusal = marked.startsWith("You need {the_items} to ");
    return refusal ? marked.replaceFirst(" this\\b", " {this}") : marked;
  }

  /** Returns all that may stand in a replacement of a built-in template. */
  static Set<String> placeholdersOf(String template) {
    Set<String> names = new LinkedHashSet<>(Template.placeholders(withArticles(template)));
    if (!Collections.disjoint(names, List.of("item", "the_item", "The_item", "this"))) {
      names.addAll(List.of("item", "the_item", "The_item", "a_item"));
    }
    if (names.contains("the_room")) {
      names.addAll(List.of("room", "The_room"));
    }
    if (names.contains("the_items") || names.contains("list")) {
      names.addAll(List.of("items", "the_items", "The_items", "list"));
    }
    return names;
  }

  /** Returns a message's template as a host would write it. */
  public String template(Message message) {
    String translated = translations.get(TextKey.of(message));
    return replaced.getOrDefault(
        message, translated == null ? message.defaultTemplate() : translated);
  }

  public Sentence sentence(Message message) {
    return new Sentence(this, requireNonNull(templates.get(message)));
  }

  public Sentence sentence(StockText text) {
    return new Sentence(
        this, isTranslated() ? translate(TextKey.of(text)) : text.defaultTemplate());
  }

  public String say(Message message) {
    return sentence(message).toString();
  }

  /** Returns a stock text, given the values of its placeholders in turn. */
  public String say(StockText text, String... values) {
    return fill(sentence(text), text.name(), text.defaultTemplate(), values);
  }

  /** Returns a phrase, given the values of its placeholders in turn. */
  public String say(Phrase phrase, String... values) {
    Sentence sentence = new Sentence(this, translate(TextKey.of(phrase)));
    return fill(sentence, phrase.name(), phrase.defaultTemplate(), values);
  }

  /** Returns a text of the author's, given the value of each number. */
  public String say(Text text, IntUnaryOperator numbers) {
    String translated = isTranslated() ? translations.get(TextKey.of(game, text)) : null;
    if (translated == null) {
      return text.fill(id -> String.valueOf(numbers.applyAsInt(id)));
    }
    Map<String, String> values = new HashMap<>();
    for (int id : text.numbers()) {
      values.put(game.number(id).name(), String.valueOf(numbers.applyAsInt(id)));
    }
    return Template.fill(translated, values::get);
  }

  /** Returns a text of the author's, with its numbers as they are at the start. */
  public String say(Text text) {
    return say(text, id -> game.number(id).initial());
  }

  public Noun item(int id) {
    return noun("item", game.item(id).name(), game.item(id).appearance());
  }

  public Noun room(int id) {
    return noun("room", game.room(id).name(), game.room(id).appearance());
  }

  /** Returns an action as it stands within a sentence. */
  public String verb(Use use) {
    return translate(TextKey.of(game.actions().get(use.action())));
  }

  /** Returns whether a use has messages of its own, as "You picked up" is for {@code pickup}. */
  public boolean isBuiltIn(Use use) {
    return use.kind() != Use.Kind.OTHER && game.actions().get(use.action()).displayName() == null;
  }

  /** Returns the label of an action, for a menu that already names its item. */
  public String label(Use use) {
    return switch (isBuiltIn(use) ? use.kind() : Use.Kind.OTHER) {
      case PICKUP -> say(Message.PICK_UP);
      case DROP -> say(Message.DROP);
      case OPEN -> say(Message.OPEN);
      case INTERACT -> say(Message.INTERACT);
      case OTHER -> Noun.capitalize(verb(use));
    };
  }

  public String label(Way way) {
    return way.label() == null
        ? sentence(Message.GO).with("direction", nameOf(way)).toString()
        : say(way.label());
  }

  /** Returns the label of a step, for a list of all choices. */
  public String label(int step) {
    if (Step.isMove(step)) {
      return label(Step.way(game, step));
    }
    Use use = Step.use(game, step);
    return use.hasItem()
        ? sentence(Message.ACTION_ON_ITEM).with("action", label(use)).about(use.item()).toString()
        : label(use);
  }

  public String nameOf(Way way) {
    return way.heading() == null ? translate(TextKey.of(way)) : nameOf(way.heading());
  }

  public String nameOf(Heading heading) {
    return switch (heading) {
      case NORTH -> say(Message.NORTH);
      case SOUTH -> say(Message.SOUTH);
      case EAST -> say(Message.EAST);
      case WEST -> say(Message.WEST);
      case NORTHEAST -> say(StockText.NORTHEAST);
      case NORTHWEST -> say(StockText.NORTHWEST);
      case SOUTHEAST -> say(StockText.SOUTHEAST);
      case SOUTHWEST -> say(StockText.SOUTHWEST);
      case UP -> say(StockText.UP);
      case DOWN -> say(StockText.DOWN);
      case IN -> say(StockText.IN);
      case OUT -> say(StockText.OUT);
    };
  }

  /** Joins words as prose does: "a, b and c". */
  public String list(List<String> words) {
    int last = words.size() - 1;
    return last < 1
        ? String.join("", words)
        : say(StockText.LIST, String.join(", ", words.subList(0, last)), words.get(last));
  }

  /** Returns whether a host has chosen what stands between the names in a list. */
  boolean joinsByHost() {
    return replaced.containsKey(Message.AND);
  }

  private Noun noun(String kind, String name, Appearance appearance) {
    Noun english = Noun.of(name, appearance);
    if (!isTranslated()) {
      return english;
    }
    List<TextKey> keys = TextKey.of(kind, name, english);
    String bare = translations.get(keys.get(0));
    // An English article would be wrong before a translated name.
    return bare == null
        ? english
        : new Noun(
            bare,
            translations.getOrDefault(keys.get(1), bare),
            translations.getOrDefault(keys.get(2), bare),
            english.plural(),
            /* declared= */ true);
  }

  /** A translation may reorder the placeholders, so the values follow those of the English. */
  private static String fill(Sentence sentence, String name, String english, String[] values) {
    List<String> names = Template.placeholders(english);
    checkArgument(
        names.size() == values.length,
        "%s takes %s, but got %s values",
        name,
        names,
        values.length);
    for (int i = 0; i < values.length; i++) {
      sentence.with(names.get(i), values[i]);
    }
    return sentence.toString();
  }

  private String translate(TextKey key) {
    return translations.getOrDefault(key, key.original());
  }

  private static Map<Message, String> english() {
    Map<Message, String> english = new EnumMap<>(Message.class);
    for (Message message : Message.values()) {
      english.put(message, withArticles(message.defaultTemplate()));
    }
    return Collections.unmodifiableMap(english);
  }
}
