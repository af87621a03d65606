#ifndef _STDLIB_H
#define _STDLIB_H

#include <stddef.h>

#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 32767

typedef struct {
  int quot;
  int rem;
} div_t;

/* Sizes count words, as sizeof does. These return NULL when the heap has no room. */
void *malloc(size_t size);
void *calloc(size_t count, size_t size);
void *realloc(void *block, size_t size);
void free(void *block);

/* These halt the machine with the status in R0. That of abort is 134, as in a shell. */
void exit(int status);
void _Exit(int status);
void abort(void);

int abs(int value);
div_t div(int numerator, int denominator);

/* A long is one word, so these are declared with int. */
int labs(int value);
int atoi(const char *text);
int atol(const char *text);
int strtol(const char *text, char **end, int base);
unsigned strtoul(const char *text, char **end, int base);

/* The sequence is the same in every run until srand is called: try srand(lc4_get_seed()). */
int rand(void);
void srand(unsigned seed);

void qsort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *));
void *bsearch(const void *key, const void *items, size_t count, size_t size,
              int (*compare)(const void *, const void *));

#endif
