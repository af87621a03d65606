/* Each program here defines test(), and prints only "passed" if every check in it holds. */
#include <stdio.h>
#include <string.h>

static int checks, failures;

static void check(int holds, int line) {
  checks++;
  if (!holds) {
    failures++;
    printf("line %d fails\n", line);
  }
}

#define CHECK(condition) check((condition) ? 1 : 0, __LINE__)
#define SAME(a, b) check(strcmp(a, b) == 0, __LINE__)
#define WORDS(object) (sizeof(object) / sizeof(int))

static void test(void);

int main(void) {
  test();
  if (checks > 0 && failures == 0) printf("passed\n");
  return 0;
}
