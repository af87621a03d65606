#include <stdio.h>
char *greeting(void) {
  char text[] = "hello"; /* BEGAN */
  return text;
}
int main(void) {
  puts(greeting()); /* BUG use-after-return: 'text' */
  return 0;
}
