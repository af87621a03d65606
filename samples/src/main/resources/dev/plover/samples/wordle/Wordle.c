/*
 * Wordle for LC4: find a five-letter word in six guesses.
 *
 * It needs nothing but libc.asm and os.asm. Define COUNT_REPEATS to score a repeated letter as the
 * newspaper's game does.
 */
#include "lc4libc.h"

#include "alpha_sprites.h"
#include "dict.h"

#define WORD_LENGTH 5
#define MAX_GUESSES 6

#define BACKSPACE 8
#define DELETE 127

/* What a tile says about its letter. A status is also the tile's color. */
#define UNKNOWN 0x4E74U     /* not scored yet: light gray */
#define WRONG_CHAR 0x2129U  /* not in the secret: dark gray */
#define WRONG_INDEX 0x7F60U /* somewhere else in the secret: yellow */
#define MATCH 0x2EE1U       /* in the right place: green */

#define BLACK 0x0000U
#define WHITE 0x7FFFU

#define BOARD_X 4
#define BOARD_Y 2
#define BOARD_SIZE 120
#define FIRST_TILE_X 14
#define TILE_SIZE 18
#define TILE_PITCH 20
#define LETTER_INSET 2

#define DEFAULT_SEED 0x3CE6U

/* ---- The rules ---- */

/* Returns the capital of a small letter, 'a' to 'z', and any other character as it is. */
char toupper(char c) {
  return c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c;
}

/* Returns 1 if two strings are the same, and 0 if not. Each ends with a zero. */
int str_equals(char *left, char *right) {
  while (*left != 0 && *left == *right) {
    left++;
    right++;
  }
  return *left == *right;
}

/*
 * Scores a guess of WORD_LENGTH letters, and leaves both words as they are. statuses[i] becomes
 * MATCH if guess[i] is secret[i], WRONG_INDEX if it is anywhere else in the secret, however often
 * the guess repeats it, and otherwise WRONG_CHAR.
 */
void update_status(char *guess, char *secret, unsigned int *statuses) {
  int i, j;

  for (i = 0; i < WORD_LENGTH; i++) {
    statuses[i] = WRONG_CHAR;
    for (j = 0; j < WORD_LENGTH; j++) {
      if (guess[i] == secret[j]) statuses[i] = WRONG_INDEX;
    }
    if (guess[i] == secret[i]) statuses[i] = MATCH;
  }
}

/* Returns 1 if all WORD_LENGTH statuses are MATCH, and 0 if not. */
int check_win(unsigned int *statuses) {
  int i;

  for (i = 0; i < WORD_LENGTH; i++) {
    if (statuses[i] != MATCH) return 0;
  }
  return 1;
}

#ifdef COUNT_REPEATS
/* Takes back each yellow whose letter the greens and the earlier yellows have used up. */
void count_repeats(char *guess, char *secret, unsigned int *statuses) {
  int i, j, left;

  for (i = 0; i < WORD_LENGTH; i++) {
    left = 0;
    for (j = 0; j < WORD_LENGTH; j++) {
      left += secret[j] == guess[i] && statuses[j] != MATCH;
      left -= j < i && guess[j] == guess[i] && statuses[j] == WRONG_INDEX;
    }
    if (statuses[i] == WRONG_INDEX && left == 0) statuses[i] = WRONG_CHAR;
  }
}
#endif

/* ---- The console ---- */

void print(lc4_char *text) {
  lc4_puts((lc4_uint *)text);
}

void printnum(lc4_int number) {
  lc4_char text[7];
  lc4_char *first = text + sizeof text - 1;
  lc4_uint rest = number < 0 ? -number : number;

  *first = 0;
  do {
    *--first = '0' + rest % 10;
    rest = (rest >> 1) / 5; /* DIV is signed, so it must not see 32768. */
  } while (rest != 0);
  if (number < 0) *--first = '-';
  print(first);
}

lc4_char console_mark(lc4_uint status) {
  return status == MATCH ? 'G' : status == WRONG_INDEX ? 'Y' : status == WRONG_CHAR ? '-' : '?';
}

/* Prints a line such as "2: CRANE  -YG--", so that the game can be played without its screen. */
void print_score(lc4_int row, lc4_char *guess, lc4_uint *statuses) {
  lc4_char marks[WORD_LENGTH + 1];
  lc4_int i;

  for (i = 0; i < WORD_LENGTH; i++) marks[i] = console_mark(statuses[i]);
  marks[WORD_LENGTH] = 0;
  printnum(row + 1);
  print(": ");
  print(guess);
  print("  ");
  print(marks);
  print("\n");
}

/* ---- The screen ---- */

void clear_board(lc4_uint color) {
  lc4_draw_square(BOARD_X, BOARD_Y, BOARD_SIZE, color);
}

/* Draws a tile, with a letter on it unless that is 0. */
void draw_tile(lc4_int row, lc4_int column, lc4_char letter, lc4_uint status) {
  lc4_int x = FIRST_TILE_X + TILE_PITCH * column;
  lc4_int y = BOARD_Y + TILE_PITCH * row;

  lc4_draw_square(x, y, TILE_SIZE, status);
  if (letter != 0) {
    lc4_draw_sprite(x + LETTER_INSET, y + LETTER_INSET, WHITE, letter_sprites[letter - 'A']);
  }
}

/* ---- The keyboard ---- */

/* Waits for a key. Letters come as capitals, and any way of ending a line as one '\n'. */
lc4_char read_key(void) {
  static lc4_char previous;
  lc4_char key = lc4_getc();

  if (key == '\n' && previous == '\r') key = lc4_getc();
  previous = key;
  if (key == '\r') return '\n';
  return key == DELETE ? BACKSPACE : toupper(key);
}

/* Applies a key to a word that is being typed. Returns the column that changed, or -1. */
lc4_int edit_word(lc4_char *word, lc4_char key) {
  lc4_int length = 0;

  while (word[length] != 0) length++;
  if (key == BACKSPACE && length > 0) {
    word[length - 1] = 0;
    return length - 1;
  }
  if (key >= 'A' && key <= 'Z' && length < WORD_LENGTH) {
    word[length] = key;
    word[length + 1] = 0;
    return length;
  }
  return -1;
}

/* Has a word typed on a row of the board. Returns 1, or 0 if the player typed QUIT. */
lc4_int read_word(lc4_int row, lc4_char *word) {
  lc4_int column;
  lc4_char key;

  for (column = 0; column < WORD_LENGTH; column++) {
    word[column] = 0;
    draw_tile(row, column, 0, UNKNOWN);
  }
  for (;;) {
    key = read_key();
    column = edit_word(word, key);
    if (column >= 0) draw_tile(row, column, word[column], UNKNOWN);
    if (key != '\n' || word[0] == 0) continue;
    if (word[WORD_LENGTH - 1] != 0) return 1;
    if (str_equals(word, "QUIT")) return 0;
    print("That is fewer than five letters. Keep typing, or delete them.\n");
  }
}

/* Waits for Y or N and returns it, or returns 0 if the player typed QUIT. */
lc4_char read_answer(void) {
  lc4_char typed[WORD_LENGTH + 1];
  lc4_char key;

  typed[0] = 0;
  while ((key = read_key()) != 'Y' && key != 'N') {
    edit_word(typed, key);
    if (key == '\n') {
      if (str_equals(typed, "QUIT")) return 0;
      typed[0] = 0;
    }
  }
  return key;
}

/* ---- The game ---- */

/* Returns the next 16 bits of a linear-feedback shift register. It never gives 0. */
lc4_uint next_random(void) {
  static lc4_uint state;
  lc4_int i;

  if (state == 0 && lc4_get_seed_status()) state = lc4_get_seed();
  if (state == 0) state = DEFAULT_SEED;
  for (i = 0; i < 16; i++) {
    state = state >> 1 | (state ^ state >> 2 ^ state >> 3 ^ state >> 5) << 15;
  }
  return state;
}

/* Takes guesses until one is right or none is left. Returns 1, or 0 if the player quit. */
lc4_int play(lc4_char *secret) {
  lc4_char guess[WORD_LENGTH + 1];
  lc4_uint statuses[WORD_LENGTH];
  lc4_int row, column;

  print("Type a guess word and press Enter.\n");
  for (row = 0; row < MAX_GUESSES; row++) {
    if (!read_word(row, guess)) return 0;
    for (column = 0; column < WORD_LENGTH; column++) statuses[column] = UNKNOWN;
    update_status(guess, secret, statuses);
#ifdef COUNT_REPEATS
    count_repeats(guess, secret, statuses);
#endif
    for (column = 0; column < WORD_LENGTH; column++) {
      draw_tile(row, column, guess[column], statuses[column]);
    }
    print_score(row, guess, statuses);
    if (check_win(statuses)) {
      print("You win!\n");
      return 1;
    }
  }
  print("You are out of guesses.\nThe secret word was: ");
  print(secret);
  print("\n");
  return 1;
}

/* Chooses a secret and plays it. Returns 1, or 0 if the player quit. */
lc4_int play_round(void) {
  lc4_char typed[WORD_LENGTH + 1];
  lc4_char answer;

  print("Play with a random word, Y/N?\n");
  answer = read_answer();
  if (answer == 0) return 0;

  /* Only now, so that the last game's board can be seen until the next one starts. */
  clear_board(BLACK);
  if (answer == 'Y') return play(dictionary[next_random() % NUM_SECRETS]);

  print("Please provide secret word and press Enter.\n");
  if (!read_word(0, typed)) return 0;
  clear_board(WHITE);
  return play(typed);
}

int main(void) {
  print("Welcome to LC4 Wordle!\n");
  print("Find the five-letter word in six tries.\n");
  print("Green G: right place. Yellow Y: elsewhere. Dark -: absent.\n");
  print("Type QUIT and press Enter to stop.\n");
  while (play_round()) {
  }
  print("Thanks for playing, goodbye!\n");
  return 0;
}
