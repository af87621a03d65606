/*
 * A first-fit allocator. Every block starts with one word that holds its size, that word included.
 * Free blocks are chained in order of address, so that neighbors can be joined.
 */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* The room that the heap leaves below the stack, for calls still to come. */
#define STACK_MARGIN 1024

/* The linker puts these two labels round the largest stretch of memory that is free. */
extern char __heap_start[], __heap_end[];

struct block {
  size_t size;
  struct block *next; /* only while it is free; otherwise the caller's first word */
};

static struct block *free_blocks;
static size_t heap_size;

static struct block *block_of(void *memory) { return (struct block *)((char *)memory - 1); }
static struct block *after(struct block *block) {
  return (struct block *)((char *)block + block->size);
}

/* Takes fresh memory from the top of the heap, which the stack grows down towards. */
static struct block *grow_heap(size_t size) {
  char *top = __heap_start + heap_size;
  char *limit = __heap_end;
  char *stack = (char *)&size;
  if (stack >= __heap_start && stack - STACK_MARGIN < limit) limit = stack - STACK_MARGIN;
  if (top > limit || size > (size_t)(limit - top)) return NULL;
  heap_size += size;
  ((struct block *)top)->size = size;
  return (struct block *)top;
}

void *malloc(size_t size) {
  struct block *block;
  if (size > INT_MAX) return NULL;
  size = size == 0 ? sizeof(struct block) : size + 1;
  for (struct block **link = &free_blocks; (block = *link) != NULL; link = &block->next) {
    if (block->size < size) continue;
    if (block->size - size < sizeof(struct block)) {
      *link = block->next;
    } else {
      struct block *rest = (struct block *)((char *)block + size);
      rest->size = block->size - size;
      rest->next = block->next;
      *link = rest;
      block->size = size;
    }
    return &block->next;
  }
  block = grow_heap(size);
  return block ? &block->next : NULL;
}

void free(void *memory) {
  if (!memory) return;
  struct block *block = block_of(memory);
  struct block **link = &free_blocks;
  while (*link && after(*link) < block) link = &(*link)->next;
  if (*link && after(*link) == block) {
    (*link)->size += block->size;
    block = *link;
  } else {
    block->next = *link;
    *link = block;
  }
  if (after(block) == block->next) {
    block->size += block->next->size;
    block->next = block->next->next;
  }
  if ((char *)after(block) == __heap_start + heap_size) {
    heap_size -= block->size;
    *link = NULL;
  }
}

void *calloc(size_t count, size_t size) {
  if (size != 0 && count > UINT_MAX / size) return NULL;
  void *memory = malloc(count * size);
  return memory ? memset(memory, 0, count * size) : NULL;
}

void *realloc(void *memory, size_t size) {
  if (!memory) return malloc(size);
  struct block *block = block_of(memory);
  size_t held = block->size - 1;
  if (size <= held) return memory;
  /* The last block can grow where it is, so one growing array can fill the whole heap. */
  if ((char *)after(block) == __heap_start + heap_size && grow_heap(size - held)) {
    block->size = size + 1;
    return memory;
  }
  void *larger = malloc(size);
  if (larger) {
    memcpy(larger, memory, held);
    free(memory);
  }
  return larger;
}
