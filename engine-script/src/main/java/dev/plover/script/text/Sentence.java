package dev.plover.script.text;

import com.google.common.collect.Lists;
import dev.plover.api.script.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A built-in template that is being filled in. {@link #toString} gives the words. */
public final class Sentence {
  private final MessageCatalog catalog;
  private final String template;
  private final Map<String, String> values = new HashMap<>();

  Sentence(MessageCatalog catalog, String template) {
    this.catalog = catalog;
    this.template = template;
  }

  public Sentence with(String placeholder, String value) {
    values.put(placeholder, value);
    return this;
  }

  /** Fills in each form of the item that the sentence is about. */
  public Sentence about(int item) {
    Noun noun = catalog.item(item);
    if (template.contains("{this}")) {
      with("this", catalog.say(noun.plural() ? StockText.THESE : StockText.THIS));
    }
    return withForms("item", noun.bare(), noun.definite()).with("a_item", noun.indefinite());
  }

  public Sentence aboutRoom(int room) {
    Noun noun = catalog.room(room);
    return withForms("room", noun.bare(), noun.definite());
  }

  /** Fills in each form of a list of items. Names that are the script's own keep the old forms. */
  public Sentence listing(List<Integer> items) {
    List<Noun> nouns = items.stream().map(catalog::item).toList();
    List<String> names = Lists.transform(nouns, Noun::bare);
    boolean prose = nouns.stream().anyMatch(Noun::declared);
    String joined = String.join(catalog.say(Message.AND), names);
    if (prose && !catalog.joinsByHost()) {
      withForms("items", catalog.list(names), catalog.list(Lists.transform(nouns, Noun::definite)));
    } else {
      withForms("items", joined, "the " + joined);
    }
    return with(
        "list",
        prose
            ? catalog.list(Lists.transform(nouns, Noun::indefinite))
            : "['" + String.join("', '", names) + "']");
  }

  private Sentence withForms(String kind, String bare, String definite) {
    return with(kind, bare)
        .with("the_" + kind, definite)
        .with("The_" + kind, Noun.capitalize(definite));
  }

  @Override
  public String toString() {
    return values.isEmpty() ? template : Template.fill(template, values::get);
  }
}
