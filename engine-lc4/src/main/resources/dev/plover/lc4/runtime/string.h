/* A character is a word, so every size here counts words, as sizeof does. */
#ifndef _STRING_H
#define _STRING_H

#include <stddef.h>

void *memchr(const void *block, int word, size_t size);
int memcmp(const void *left, const void *right, size_t size);
void *memcpy(void *to, const void *from, size_t size);
void *memmove(void *to, const void *from, size_t size);
void *memset(void *block, int word, size_t size);

char *strcat(char *to, const char *from);
char *strchr(const char *text, int c);
int strcmp(const char *left, const char *right);
char *strcpy(char *to, const char *from);
size_t strcspn(const char *text, const char *stops);
char *strdup(const char *text);
size_t strlen(const char *text);
char *strncat(char *to, const char *from, size_t limit);
int strncmp(const char *left, const char *right, size_t limit);
char *strncpy(char *to, const char *from, size_t size);
char *strpbrk(const char *text, const char *wanted);
char *strrchr(const char *text, int c);
size_t strspn(const char *text, const char *allowed);
char *strstr(const char *text, const char *part);
char *strtok(char *text, const char *separators);

#endif
