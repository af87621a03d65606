package dev.plover.script.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a room or an item is called, and how it is described.
 *
 * @param displayName what players read in place of the script's name for it
 * @param article the author's indefinite article, which is empty for a proper name
 * @param variants the descriptions that take the plain one's place, the first that applies
 */
public record Appearance(
    @Nullable String displayName,
    @Nullable String article,
    boolean plural,
    Text description,
    List<Variant> variants) {

  /** A description for when a condition holds. */
  public record Variant(Condition condition, Text text) {}
}
