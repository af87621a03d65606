/* The traps of os.asm, as C functions. libc.asm holds their code. */
#ifndef LC4LIBC_H
#define LC4LIBC_H

typedef int lc4_int;
typedef unsigned int lc4_uint;
typedef char lc4_char;

/* Waits for a key and returns it. Enter is 10 and backspace is 8. */
lc4_int lc4_getc(void);

/* Waits for a key, prints it and returns it. */
lc4_int lc4_getc_echo(void);

/* Prints one character. */
void lc4_putc(lc4_int c);

/* Prints a string, adding no newline. A character is a word, so cast a char * to pass it. */
void lc4_puts(lc4_uint *text);

/*
 * The screen has 128 columns (x) and 124 rows (y), counted from the top left, and whatever lies off
 * it is left out. A color has five bits each of red, green and blue, blue lowest.
 */

/* Draw a line. Both ends are included, and may come in either order. */
void lc4_draw_hline(lc4_int row, lc4_int x1, lc4_int x2, lc4_uint color);
void lc4_draw_vline(lc4_int column, lc4_int y1, lc4_int y2, lc4_uint color);

/* Fills a square whose top left pixel is at (x, y). */
void lc4_draw_square(lc4_int x, lc4_int y, lc4_int width, lc4_uint color);

/* Draws the set bits of 15 words, top row first. Bit 15 is the left column, and bit 1 the right. */
void lc4_draw_sprite(lc4_int x, lc4_int y, lc4_uint color, lc4_uint *sprite);

/* Makes all of video memory black. */
void lc4_reset_vmem(void);

/* Shows video memory on a double-buffered screen. */
void lc4_blt_vmem(void);

/* Returns non-zero once there is a seed, which is after the first key at the latest. */
lc4_int lc4_get_seed_status(void);

/* Returns the seed for random numbers. */
lc4_uint lc4_get_seed(void);

/* Stops the machine. */
void lc4_halt(void);

#endif
