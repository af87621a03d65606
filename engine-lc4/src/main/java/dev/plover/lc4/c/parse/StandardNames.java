package dev.plover.lc4.c.parse;

import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.types.Type;

/** Advice on names that are used without being declared. */
final class StandardNames {
  private StandardNames() {}

  /** Returns the end of a message: the header that declares the name, or a similar name. */
  static String advice(String name, Scopes scopes) {
    Type tagged = scopes.findTag(name, false);
    if (tagged != null) {
      return "; did you mean "
          + Reporter.quote(tagged.isStruct() ? tagged.structure().toString() : "enum " + name)
          + "?";
    }
    return switch (name) {
      case "NULL", "size_t", "ptrdiff_t" -> "; include <stddef.h>";
      case "bool", "true", "false" -> "; include <stdbool.h>";
      case "va_list" -> "; include <stdarg.h>";
      case "EOF", "printf", "sprintf", "scanf", "puts", "putchar", "getchar" ->
          "; include <stdio.h>";
      case "malloc", "calloc", "realloc", "free", "qsort", "rand", "exit" -> "; include <stdlib.h>";
      case "strlen", "strcmp", "strcpy", "strcat", "memcpy", "memset" -> "; include <string.h>";
      case "int16_t", "uint16_t" -> "; include <stdint.h>";
      case "INT_MAX", "INT_MIN", "UINT_MAX" -> "; include <limits.h>";
      default -> scopes.suggest(name);
    };
  }
}
