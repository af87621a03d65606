/*
 * There are no files: stdin is the keyboard, and stdout and stderr are both the console.
 * Keys are not echoed. Ctrl-D ends the input, until clearerr(stdin).
 */
#ifndef _STDIO_H
#define _STDIO_H

#include <stddef.h>

#define EOF (-1)

typedef struct __stream FILE;

#define stdin ((FILE *)1)
#define stdout ((FILE *)2)
#define stderr ((FILE *)3)

int putchar(int c);
int puts(const char *text);
int fputc(int c, FILE *stream);
int putc(int c, FILE *stream);
int fputs(const char *text, FILE *stream);
int fflush(FILE *stream);

int getchar(void);
int fgetc(FILE *stream);
int getc(FILE *stream);
int ungetc(int c, FILE *stream);
char *fgets(char *line, int size, FILE *stream);
char *gets(char *line);
int feof(FILE *stream);
int ferror(FILE *stream);
void clearerr(FILE *stream);

/*
 * Conversions: d i u o x X c s p n %, with the flags - + 0 # and space, a width and a precision.
 * The arguments of the v functions are a va_list, which this header may not name.
 */
int printf(const char *format, ...);
int fprintf(FILE *stream, const char *format, ...);
int sprintf(char *text, const char *format, ...);
int snprintf(char *text, size_t size, const char *format, ...);
int vprintf(const char *format, char *arguments);
int vfprintf(FILE *stream, const char *format, char *arguments);
int vsprintf(char *text, const char *format, char *arguments);
int vsnprintf(char *text, size_t size, const char *format, char *arguments);

/* Conversions: d i u o x X c s [set] n %, with a width, and * to skip a field. */
int scanf(const char *format, ...);
int fscanf(FILE *stream, const char *format, ...);
int sscanf(const char *text, const char *format, ...);

#endif
