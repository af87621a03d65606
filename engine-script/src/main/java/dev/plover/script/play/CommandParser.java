package dev.plover.script.play;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.plover.api.script.MenuEntry;
import dev.plover.script.model.Game;
import dev.plover.script.model.Heading;
import dev.plover.script.model.Use;
import dev.plover.script.model.Way;
import dev.plover.script.rules.Step;
import dev.plover.script.text.MessageCatalog;
import dev.plover.script.text.StockText;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds what a typed command asks for. The vocabulary is the scene's own: the labels and names of
 * its exits, actions and items, and the built-in words, in the player's language. Letter case,
 * accents and punctuation do not count.
 *
 * <pre>
 * command : go? exit | verb | verb noun (preposition noun)? | look | inventory | quit
 * </pre>
 */
final class CommandParser {
  private static final int MAX_LENGTH = 500;
  private static final Pattern MARKS = Pattern.compile("\\p{InCombiningDiacriticalMarks}+");
  private static final Splitter WORDS =
      Splitter.on(Pattern.compile("[^\\p{L}\\p{N}\\p{M}]+")).omitEmptyStrings();

  private final Scene scene;
  private final Game game;
  private final MessageCatalog catalog;
  private final int subject;
  private final List<Integer> steps;
  private final List<Integer> atHand;
  private final Set<String> ignored = new HashSet<>();

  /** Prepares for a command in which a verb alone applies to the subject, if that is an item. */
  CommandParser(Scene scene, int subject) {
    this.scene = scene;
    this.subject = subject;
    game = scene.game();
    catalog = scene.views().catalog();
    steps = scene.steps();
    atHand = scene.atHand();
    vocabulary(StockText.WORDS_IGNORED).forEach(ignored::addAll);
  }

  MenuEntry parse(String typed) {
    List<String> words = typed.length() > MAX_LENGTH ? List.of() : wordsOf(typed);
    if (words.isEmpty()) {
      return reply(StockText.INVALID_OPTION);
    }
    return withoutItem(words)
        .or(() -> onItem(words))
        .or(() -> aboutTheGame(words))
        .orElseGet(() -> reply(whyNot(words)));
  }

  /** Matches an exit or an action without an item, by its label or its name. */
  private Optional<MenuEntry> withoutItem(List<String> words) {
    List<String> direction = withoutGo(words);
    for (int step : steps) {
      List<String> label = wordsOf(catalog.label(step));
      boolean matches;
      if (Step.isMove(step)) {
        Way way = Step.way(game, step);
        matches =
            namesOf(way).contains(direction)
                || (way.label() != null && essential(label).equals(essential(words)));
      } else {
        Use use = Step.use(game, step);
        matches = !use.hasItem() && verbsOf(use).contains(words);
      }
      if (matches || label.equals(words)) {
        return Optional.of(taking(step));
      }
    }
    return Optional.empty();
  }

  private Optional<MenuEntry> onItem(List<String> words) {
    Map<Integer, MenuEntry> meanings = new LinkedHashMap<>();
    for (int step : steps) {
      Use use = Step.isMove(step) ? null : Step.use(game, step);
      if (use != null && use.hasItem() && asksFor(words, verbsOf(use), use.item())) {
        meanings.putIfAbsent(use.item(), taking(step));
      }
    }
    if (meanings.isEmpty()) {
      for (int item : atHand) {
        if (asksFor(words, vocabulary(StockText.WORDS_EXAMINE), item)) {
          meanings.put(item, EntryView.replying("", scene.describeItem(item, scene.room().id())));
        }
      }
    }
    // "key" means the key rather than the iron key, which can be asked for in other words.
    List<Integer> namedInFull =
        meanings.keySet().stream()
            .filter(item -> words.containsAll(wordsOf(catalog.item(item).bare())))
            .toList();
    if (namedInFull.size() == 1) {
      meanings.keySet().retainAll(namedInFull);
    }
    if (meanings.size() > 1) {
      List<String> names =
          meanings.keySet().stream().map(id -> catalog.item(id).definite()).toList();
      return Optional.of(
          EntryView.replying("", catalog.say(StockText.WHICH, String.join(", ", names))));
    }
    return meanings.values().stream().findFirst();
  }

  private Optional<MenuEntry> aboutTheGame(List<String> words) {
    if (vocabulary(StockText.WORDS_LOOK).contains(words)) {
      List<String> things =
          scene.visible().stream()
              .filter(item -> !game.item(item).scenery())
              .map(item -> catalog.item(item).listed())
              .toList();
      return Optional.of(
          things.isEmpty()
              ? EntryView.showingRoom("")
              : EntryView.replying("", catalog.say(StockText.YOU_SEE, catalog.list(things))));
    } else if (vocabulary(StockText.WORDS_INVENTORY).contains(words)) {
      return Optional.of(EntryView.replying("", scene.describeInventory()));
    } else if (vocabulary(StockText.WORDS_QUIT).contains(words)) {
      return Optional.of(EntryView.quitting("", catalog.say(StockText.GAME_ENDED)));
    }
    return Optional.empty();
  }

  private StockText whyNot(List<String> words) {
    List<String> direction = withoutGo(words);
    if (vocabulary(StockText.WORDS_GO).contains(words.subList(0, 1))
        || Stream.of(Heading.values()).anyMatch(way -> namesOf(Way.of(way)).contains(direction))) {
      return StockText.CANNOT_GO;
    }
    List<List<String>> verbs = new ArrayList<>(vocabulary(StockText.WORDS_EXAMINE));
    verbs.addAll(vocabulary(StockText.WORDS_TAKE));
    verbs.addAll(vocabulary(StockText.WORDS_DROP));
    BitSet actions = new BitSet();
    for (Use use : game.uses()) {
      // An action without an item may be a secret, such as a magic word.
      if (use.hasItem() && !actions.get(use.action())) {
        actions.set(use.action());
        verbs.addAll(verbsOf(use));
      }
    }
    if (verbs.contains(words) || verbs.stream().noneMatch(verb -> afterVerb(words, verb) != null)) {
      return game.basic() ? StockText.INVALID_OPTION : StockText.NOT_UNDERSTOOD;
    }
    return atHand.stream().anyMatch(item -> asksFor(words, verbs, item))
        ? StockText.CANNOT_DO
        : StockText.NO_SUCH_THING;
  }

  /** Returns whether the words are one of the verbs and then the item. */
  private boolean asksFor(List<String> words, List<List<String>> verbs, int item) {
    for (List<String> verb : verbs) {
      List<String> rest = afterVerb(words, verb);
      if (rest != null && (rest.isEmpty() ? item == subject : startsWithItem(rest, item))) {
        return true;
      }
    }
    return false;
  }

  /** Returns the words after a verb, whose particle may come last, as in "pick the lamp up". */
  private static @Nullable List<String> afterVerb(List<String> words, List<String> verb) {
    if (verb.isEmpty() || !words.get(0).equals(verb.get(0))) {
      return null;
    }
    List<String> rest = new ArrayList<>(words);
    return verb.stream().allMatch(rest::remove) ? rest : null;
  }

  /** The item may be followed by a preposition and another at hand: "grate with the keys". */
  private boolean startsWithItem(List<String> words, int item) {
    Set<String> own = wordsFor(item);
    boolean named = false;
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i);
      if (own.contains(word)) {
        named |= !ignored.contains(word) || own.size() == 1;
      } else if (!ignored.contains(word)) {
        return false;
      } else if (named) {
        List<String> rest = essential(words.subList(i, words.size()));
        return atHand.stream().anyMatch(other -> wordsFor(other).containsAll(rest));
      }
    }
    return named;
  }

  private Set<String> wordsFor(int item) {
    Set<String> words = new HashSet<>(wordsOf(catalog.item(item).bare()));
    words.addAll(wordsOf(game.item(item).name()));
    return words;
  }

  private List<List<String>> verbsOf(Use use) {
    List<List<String>> verbs = new ArrayList<>();
    verbs.add(wordsOf(catalog.label(use)));
    verbs.add(wordsOf(game.actionName(use)));
    if (use.kind().movesItem()) {
      verbs.addAll(
          vocabulary(use.kind() == Use.Kind.PICKUP ? StockText.WORDS_TAKE : StockText.WORDS_DROP));
    }
    return verbs;
  }

  private List<List<String>> namesOf(Way way) {
    List<List<String>> names = new ArrayList<>();
    names.add(wordsOf(way.name()));
    names.add(essential(wordsOf(catalog.nameOf(way))));
    List<List<String>> shortForms = vocabulary(StockText.WORDS_DIRECTIONS);
    int index = way.heading() == null ? -1 : way.heading().index();
    if (index >= 0 && index < shortForms.size()) {
      names.add(shortForms.get(index));
    }
    return names;
  }

  private List<String> withoutGo(List<String> words) {
    boolean go = words.size() > 1 && vocabulary(StockText.WORDS_GO).contains(words.subList(0, 1));
    return essential(go ? words.subList(1, words.size()) : words);
  }

  /** Leaves out articles and prepositions, unless there is nothing else, as in "in". */
  private List<String> essential(List<String> words) {
    List<String> kept = words.stream().filter(word -> !ignored.contains(word)).toList();
    return kept.isEmpty() ? words : kept;
  }

  private List<List<String>> vocabulary(StockText phrase) {
    return Splitter.on(CharMatcher.anyOf(",，、"))
        .splitToStream(catalog.say(phrase))
        .map(CommandParser::wordsOf)
        .toList();
  }

  private static List<String> wordsOf(String text) {
    String decomposed = Normalizer.normalize(text, Normalizer.Form.NFKD);
    return WORDS.splitToList(MARKS.matcher(decomposed).replaceAll("").toLowerCase(Locale.ROOT));
  }

  private MenuEntry taking(int step) {
    return EntryView.taking(scene.views().choice(step));
  }

  private MenuEntry reply(StockText phrase) {
    return EntryView.replying("", catalog.say(phrase));
  }
}
