  char *strchr();
  int i = 0;
next:
  statuses[i] = !strchr(secret, guess[i]) ? WRONG_CHAR : guess[i] != secret[i] ? WRONG_INDEX : MATCH;
  if (++i < WORD_LENGTH) goto next;
