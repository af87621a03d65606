package dev.plover.lc4.c.types;

import java.util.ArrayList;
import java.util.List;

/**
 * What a function takes.
 *
 * @param prototype false for {@code ()} and old-style definitions, whose calls are not checked
 */
public record Signature(List<Type> parameters, boolean variadic, boolean prototype) {
  public static final Signature UNSPECIFIED = new Signature(List.of(), false, false);

  int complexity() {
    int sum = 0;
    for (Type parameter : parameters) {
      sum += parameter.complexity();
    }
    return sum;
  }

  boolean isCompatibleWith(Signature other) {
    if (!prototype || !other.prototype) {
      return true;
    }
    if (variadic != other.variadic || parameters.size() != other.parameters.size()) {
      return false;
    }
    for (int i = 0; i < parameters.size(); i++) {
      if (!parameters.get(i).isCompatibleWith(other.parameters.get(i))) {
        return false;
      }
    }
    return true;
  }

  String spell() {
    List<String> parts = new ArrayList<>();
    for (Type parameter : parameters) {
      parts.add(parameter.spell(""));
    }
    if (variadic) {
      parts.add("...");
    }
    return prototype && parts.isEmpty() ? "(void)" : "(" + String.join(", ", parts) + ")";
  }
}
