#include <ctype.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>

/* A string or, where `text` is NULL, the keyboard. No key is waited for until it is needed. */
struct input {
  const char *text;
  int has_next;
  int next;
  int width; /* the characters left in this field */
  int count; /* the characters taken, for %n */
};

static int peek(struct input *in) {
  if (in->width == 0) return EOF;
  if (!in->has_next) {
    in->has_next = 1;
    in->next = !in->text ? getchar() : *in->text ? *in->text++ : EOF;
  }
  return in->next;
}

static int take(struct input *in) {
  in->has_next = 0;
  in->width--;
  in->count++;
  return in->next;
}

static int accept(struct input *in, int c) {
  if (peek(in) != c) return 0;
  take(in);
  return 1;
}

static void skip_spaces(struct input *in) {
  while (isspace(peek(in))) take(in);
}

/* Each reader returns whether it found a field, and stores it unless `to` is NULL. */
static int read_number(struct input *in, int base, int *to) {
  int value = 0;
  int found = 0;
  int negative = accept(in, '-');
  if (!negative) accept(in, '+');
  if ((base == 0 || base == 16) && accept(in, '0')) {
    found = 1;
    if (accept(in, 'x') || accept(in, 'X')) base = 16;
    if (base == 0) base = 8;
  }
  if (base == 0) base = 10;
  for (int c; isxdigit(c = peek(in)); found = 1) {
    int digit = isdigit(c) ? c - '0' : (c | ('a' - 'A')) - 'a' + 10;
    if (digit >= base) break;
    take(in);
    value = value * base + digit;
  }
  if (found && to) *to = negative ? -value : value;
  return found;
}

/* Returns whether a character belongs to a field of %c, %s or %[set]. */
static int belongs(int c, const char *conversion) {
  if (*conversion != '[') return *conversion == 'c' || !isspace(c);
  int negated = conversion[1] == '^';
  const char *set = conversion + 1 + negated;
  do {
    int low = *set++;
    int high = low;
    if (*set == '-' && set[1] != ']') {
      high = set[1];
      set += 2;
    }
    if (c >= low && c <= high) return !negated;
  } while (*set != ']');
  return negated;
}

/* Returns the last character of a conversion, which is a zero if the format ends too soon. */
static const char *end_of(const char *conversion) {
  if (*conversion != '[') return conversion;
  conversion += conversion[1] == '^' ? 2 : 1;
  if (*conversion == ']') conversion++;
  while (*conversion && *conversion != ']') conversion++;
  return conversion;
}

static int read_text(struct input *in, const char *conversion, char *to) {
  int found = 0;
  for (int c; (c = peek(in)) != EOF && belongs(c, conversion); found = 1) {
    take(in);
    if (to) *to++ = c;
  }
  if (found && to && *conversion != 'c') *to = 0;
  return found;
}

static int read_field(struct input *in, const char *conversion, int width, void *to) {
  if (*conversion != 'c' && *conversion != '[') skip_spaces(in);
  in->width = width != 0 ? width : *conversion == 'c' ? 1 : INT_MAX;
  switch (*conversion) {
    case 'd': case 'u': return read_number(in, 10, to);
    case 'x': case 'X': return read_number(in, 16, to);
    case 'o': return read_number(in, 8, to);
    case 'i': return read_number(in, 0, to);
    case 'c': case 's': case '[': return read_text(in, conversion, to);
    case '%': return accept(in, '%');
    default: return 0;
  }
}

static int scan(const char *text, const char *format, va_list arguments) {
  struct input in;
  int stored = 0;
  in.text = text;
  in.has_next = in.count = 0;
  for (; *format; format++) {
    in.width = INT_MAX;
    if (isspace(*format)) {
      skip_spaces(&in);
    } else if (*format != '%') {
      if (!accept(&in, *format)) break;
    } else {
      int skipped = *++format == '*';
      int width = 0;
      for (format += skipped; isdigit(*format); format++) width = width * 10 + *format - '0';
      while (*format == 'h' || *format == 'l' || *format == 'z' || *format == 't' || *format == 'j') {
        format++;
      }
      void *to = skipped || *format == '%' ? NULL : va_arg(arguments, void *);
      if (*format == 'n') {
        if (to) *(int *)to = in.count;
        continue;
      }
      const char *conversion = format;
      format = end_of(conversion);
      if (!*format || !read_field(&in, conversion, width, to)) break;
      if (to) stored++;
    }
  }
  if (!in.has_next) return stored;
  if (!text) ungetc(in.next, stdin);
  return *format && stored == 0 && in.next == EOF ? EOF : stored;
}

int scanf(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  return scan(NULL, format, arguments);
}

int fscanf(FILE *stream, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  return scan(NULL, format, arguments);
}

int sscanf(const char *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  return scan(text, format, arguments);
}
