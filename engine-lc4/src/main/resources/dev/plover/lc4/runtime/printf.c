#include <limits.h>
#include <stdarg.h>
#include <stdio.h>

/* Where formatted text goes: to the console, or to a string with room for so many characters. */
struct output {
  int to_console;
  char *text;
  size_t room;
  int count;
};

/* What stands between a % and its conversion letter. */
struct field {
  int flags;
  int width;
  int precision; /* negative if there is none */
};

enum { LEFT = 1, PLUS = 2, SPACE = 4, ALTERNATE = 8, ZEROS = 16 };

/* A word in octal. */
#define MAX_DIGITS 6

static void put(struct output *out, int c) {
  out->count++;
  if (out->to_console) {
    putchar(c);
  } else if (out->room != 0) {
    out->room--;
    *out->text++ = c;
  }
}

static void repeat(struct output *out, int c, int times) {
  for (; times > 0; times--) put(out, c);
}

static int length_of(const char *text, int limit) {
  int length = 0;
  while (length != limit && text[length]) length++;
  return length;
}

/* Writes a prefix, some zeros and the text, padded to the field's width. */
static void put_field(struct output *out, const struct field *field, const char *prefix, int zeros,
                      const char *text, int length) {
  int padding = field->width - length_of(prefix, -1) - zeros - length;
  if (!(field->flags & LEFT) && padding > 0) {
    if (field->flags & ZEROS) {
      zeros += padding;
    } else {
      repeat(out, ' ', padding);
    }
    padding = 0;
  }
  while (*prefix) put(out, *prefix++);
  repeat(out, '0', zeros);
  for (; length > 0; length--) put(out, *text++);
  repeat(out, ' ', padding);
}

static void put_number(struct output *out, struct field *field, int conversion, unsigned value) {
  char digits[MAX_DIGITS];
  const char *prefix = "";
  unsigned base = 10;
  if (conversion == 'd' || conversion == 'i') {
    if ((int)value < 0) {
      prefix = "-";
      value = -value;
    } else if (field->flags & (PLUS | SPACE)) {
      prefix = field->flags & PLUS ? "+" : " ";
    }
  } else if (conversion == 'o') {
    base = 8;
  } else if (conversion != 'u') {
    base = 16;
    if (conversion == 'p' || (field->flags & ALTERNATE && value != 0)) {
      prefix = conversion == 'X' ? "0X" : "0x";
    }
  }

  int length = 0;
  for (; value != 0; value /= base) {
    int digit = value % base;
    digits[MAX_DIGITS - ++length] = digit + (digit < 10 ? '0' : (conversion == 'X' ? 'A' : 'a') - 10);
  }
  int zeros = 1 - length;
  if (field->precision >= 0) {
    zeros = field->precision - length;
    field->flags &= ~ZEROS;
  }
  if (zeros <= 0) zeros = base == 8 && field->flags & ALTERNATE;
  put_field(out, field, prefix, zeros, digits + MAX_DIGITS - length, length);
}

static int flag_of(int c) {
  switch (c) {
    case '-': return LEFT;
    case '+': return PLUS;
    case ' ': return SPACE;
    case '#': return ALTERNATE;
    case '0': return ZEROS;
    default: return 0;
  }
}

/* Reads a width or a precision, and returns the rest of the format. */
static const char *read_count(const char *format, va_list *arguments, int *count) {
  if (*format == '*') {
    *count = va_arg(*arguments, int);
    return format + 1;
  }
  for (*count = 0; (unsigned)(*format - '0') < 10; format++) *count = *count * 10 + *format - '0';
  return format;
}

static const char *read_field(const char *format, va_list *arguments, struct field *field) {
  field->flags = 0;
  for (int flag; (flag = flag_of(*format)) != 0; format++) field->flags |= flag;
  format = read_count(format, arguments, &field->width);
  if (field->width < 0) {
    field->flags |= LEFT;
    field->width = -field->width;
  }
  field->precision = -1;
  if (*format == '.') format = read_count(format + 1, arguments, &field->precision);
  /* Every integer type is one word, so a size changes nothing. */
  while (*format == 'h' || *format == 'l' || *format == 'z' || *format == 't' || *format == 'j' ||
         *format == 'L') {
    format++;
  }
  return format;
}

/*
 * Returns whether an argument was passed for a conversion that is not supported. One was for %f
 * and for a mistaken %b, but none for the plain text in "50%!" or "100% wrong".
 */
static int has_argument(const char *percent, int conversion) {
  int letter = conversion | ('a' - 'A');
  if (letter == 'a' || letter == 'e' || letter == 'f' || letter == 'g') return 1;
  return letter >= 'a' && letter <= 'z' && percent[1] != ' ';
}

static int print(struct output *out, const char *format, va_list arguments) {
  out->count = 0;
  for (; *format; format++) {
    if (*format != '%') {
      put(out, *format);
      continue;
    }
    struct field field;
    const char *start = format;
    const char *text;
    format = read_field(format + 1, &arguments, &field);
    switch (*format) {
      case 'd': case 'i': case 'u': case 'o': case 'x': case 'X': case 'p':
        put_number(out, &field, *format, va_arg(arguments, unsigned));
        break;
      case 'c':
        put_field(out, &field, "", 0, &va_arg(arguments, char), 1);
        break;
      case 's':
        text = va_arg(arguments, char *);
        if (!text) text = "(null)";
        put_field(out, &field, "", 0, text, length_of(text, field.precision));
        break;
      case 'n':
        *va_arg(arguments, int *) = out->count;
        break;
      case '%':
        put(out, '%');
        break;
      default: /* Shown as it was written, so that the mistake can be seen. */
        if (has_argument(start, *format)) (void)va_arg(arguments, int);
        put(out, '%');
        format = start;
    }
  }
  return out->count;
}

int vprintf(const char *format, va_list arguments) {
  struct output out;
  out.to_console = 1;
  return print(&out, format, arguments);
}

int vsnprintf(char *text, size_t size, const char *format, va_list arguments) {
  struct output out;
  out.to_console = 0;
  out.text = text;
  out.room = size == 0 ? 0 : size - 1;
  print(&out, format, arguments);
  if (size != 0) *out.text = 0;
  return out.count;
}

int vfprintf(FILE *stream, const char *format, va_list arguments) {
  return vprintf(format, arguments);
}

int vsprintf(char *text, const char *format, va_list arguments) {
  return vsnprintf(text, UINT_MAX, format, arguments);
}

int printf(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  return vprintf(format, arguments);
}

int fprintf(FILE *stream, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  return vprintf(format, arguments);
}

int sprintf(char *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  return vsprintf(text, format, arguments);
}

int snprintf(char *text, size_t size, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  return vsnprintf(text, size, format, arguments);
}
