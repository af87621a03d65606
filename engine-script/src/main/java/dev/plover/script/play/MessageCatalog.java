package dev.plover.script.play;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.plover.api.script.Direction;
import dev.plover.api.script.Message;
import dev.plover.api.script.Phrase;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The templates of a game's built-in messages. Immutable. */
final class MessageCatalog {
  static final MessageCatalog ENGLISH = new MessageCatalog(Map.of());

  private final Map<Message, String> replaced;

  private MessageCatalog(Map<Message, String> replaced) {
    this.replaced = replaced;
  }

  MessageCatalog with(Map<Message, String> templates) {
    Map<Message, String> merged = new EnumMap<>(Message.class);
    merged.putAll(replaced);
    templates.forEach(
        (message, template) -> {
          String known = message.defaultTemplate().replace("{list}", "{items}");
          fill(
              requireNonNull(template, "template"),
              name -> {
                if (!known.contains(name.equals("list") ? "{items}" : "{" + name + "}")) {
                  throw new IllegalArgumentException(
                      message
                          + " has no placeholder {"
                          + name
                          + "}; its default is: "
                          + message.defaultTemplate());
                }
                return "";
              });
          merged.put(message, template);
        });
    return new MessageCatalog(merged);
  }

  /** Returns a message, given the names of placeholders and their values in turn. */
  String say(Message message, String... namesAndValues) {
    return say(message, List.of(), namesAndValues);
  }

  /** Returns a message that lists items. */
  String say(Message message, List<String> items, String... namesAndValues) {
    return fill(
        template(message),
        name -> {
          for (int i = 0; i < namesAndValues.length; i += 2) {
            if (namesAndValues[i].equals(name)) {
              return namesAndValues[i + 1];
            }
          }
          return name.equals("list")
              ? "['" + String.join("', '", items) + "']"
              : String.join(say(Message.AND), items);
        });
  }

  String template(Message message) {
    return replaced.getOrDefault(message, message.defaultTemplate());
  }

  /** Returns a phrase, given the values of its placeholders in turn. */
  String say(Phrase phrase, String... values) {
    List<String> names = new ArrayList<>();
    fill(
        phrase.defaultTemplate(),
        name -> {
          names.add(name);
          return "";
        });
    checkArgument(
        names.size() == values.length,
        "%s takes %s, but got %s values",
        phrase,
        names,
        values.length);
    return fill(phrase.defaultTemplate(), name -> values[names.indexOf(name)]);
  }

  String nameOf(Direction direction) {
    return say(
        switch (direction) {
          case NORTH -> Message.NORTH;
          case SOUTH -> Message.SOUTH;
          case EAST -> Message.EAST;
          case WEST -> Message.WEST;
        });
  }

  /** Replaces each word in braces. Any other brace stands for itself. */
  private static String fill(String template, UnaryOperator<String> values) {
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', open + 1)) {
      int close = open + 1;
      while (close < template.length() && Character.isLetter(template.charAt(close))) {
        close++;
      }
      if (close > open + 1 && template.startsWith("}", close)) {
        text.append(template, done, open).append(values.apply(template.substring(open + 1, close)));
        done = close + 1;
      }
    }
    return text.append(template, done, template.length()).toString();
  }
}
