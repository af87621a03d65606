package dev.plover.lc4.c.parse;

/** Advice on names that are used without being declared. */
final class StandardNames {
  private StandardNames() {}

  /** Returns the end of a message: the header that declares the name, or a similar name. */
  static String advice(String name, Scopes scopes) {
    return switch (name) {
      case "NULL", "size_t", "ptrdiff_t" -> "; include <stddef.h>";
      case "bool", "true", "false" -> "; include <stdbool.h>";
      case "va_list" -> "; include <stdarg.h>";
      case "EOF" -> "; include <stdio.h>";
      case "INT_MAX", "INT_MIN", "UINT_MAX" -> "; include <limits.h>";
      default -> scopes.suggest(name);
    };
  }
}
