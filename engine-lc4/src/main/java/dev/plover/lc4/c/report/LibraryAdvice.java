package dev.plover.lc4.c.report;

/** Says where a standard name or header is, or why LC4 has none. Each ends a message, or is "". */
public final class LibraryAdvice {
  private static final String NO_FILES = "LC4 has no files, only the keyboard and the console";
  private static final String NO_FLOATING_POINT = "LC4 has no floating point, only integers";
  private static final String NO_CLOCK = "LC4 has no clock of that kind";

  private LibraryAdvice() {}

  /** Returns advice on a name that is not declared. */
  public static String onName(String name) {
    return switch (name) {
      case "NULL", "size_t", "ptrdiff_t", "offsetof" -> include("stddef.h");
      case "bool", "true", "false" -> include("stdbool.h");
      case "va_list", "va_start", "va_arg", "va_end" -> include("stdarg.h");
      case "EOF",
          "FILE",
          "stdin",
          "stdout",
          "stderr",
          "printf",
          "fprintf",
          "sprintf",
          "snprintf",
          "scanf",
          "sscanf",
          "puts",
          "fputs",
          "putchar",
          "getchar",
          "gets",
          "fgets" ->
          include("stdio.h");
      case "malloc",
          "calloc",
          "realloc",
          "free",
          "qsort",
          "rand",
          "srand",
          "exit",
          "abort",
          "abs",
          "atoi",
          "strtol",
          "EXIT_SUCCESS",
          "EXIT_FAILURE",
          "RAND_MAX" ->
          include("stdlib.h");
      case "strlen",
          "strcmp",
          "strncmp",
          "strcpy",
          "strncpy",
          "strcat",
          "strchr",
          "strstr",
          "memcpy",
          "memmove",
          "memcmp",
          "memset" ->
          include("string.h");
      case "isalpha", "isdigit", "isalnum", "isspace", "islower", "isupper", "tolower", "toupper" ->
          include("ctype.h");
      case "int16_t", "uint16_t", "intptr_t", "uintptr_t" -> include("stdint.h");
      case "INT_MAX", "INT_MIN", "UINT_MAX" -> include("limits.h");
      case "errno", "ERANGE" -> include("errno.h");
      case "assert" -> include("assert.h");
      case "int8_t", "uint8_t", "int32_t", "uint32_t", "int64_t", "uint64_t" ->
          "; every integer on LC4 has 16 bits, so use int16_t or uint16_t from <stdint.h>";
      case "fopen", "freopen", "fclose", "fread", "fwrite", "fseek", "ftell", "rewind", "tmpfile" ->
          lacking(NO_FILES);
      case "sqrt",
          "pow",
          "sin",
          "cos",
          "tan",
          "exp",
          "log",
          "fabs",
          "floor",
          "ceil",
          "fmod",
          "atof",
          "strtod" ->
          lacking(NO_FLOATING_POINT);
      case "time", "time_t", "clock", "clock_t" -> lacking(NO_CLOCK);
      default -> "";
    };
  }

  /** Returns advice on a header that cannot be found. */
  public static String onHeader(String name) {
    return switch (name) {
      case "math.h", "float.h", "complex.h", "fenv.h", "tgmath.h" -> lacking(NO_FLOATING_POINT);
      case "fcntl.h", "dirent.h", "unistd.h", "sys/stat.h", "sys/types.h" -> lacking(NO_FILES);
      case "time.h", "sys/time.h" -> lacking(NO_CLOCK) + ", but lc4_get_seed() gives a seed";
      case "locale.h", "setjmp.h", "signal.h", "threads.h", "pthread.h", "wchar.h", "wctype.h" ->
          "; the library for LC4 does not have it";
      default -> "";
    };
  }

  private static String include(String header) {
    return "; include <" + header + ">";
  }

  private static String lacking(String reason) {
    return "; the library lacks it, as " + reason;
  }
}
