  char *g, *s;
  for (g = guess; *g; g++, statuses++) {
    for (s = secret; *s && *s != *g; s++) {
    }
    *statuses = secret[g - guess] == *g ? MATCH : *s ? WRONG_INDEX : WRONG_CHAR;
  }
