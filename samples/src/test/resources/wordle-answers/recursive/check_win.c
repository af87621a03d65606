  unsigned int differences = 0;
  int i;
  for (i = 0; i < WORD_LENGTH; i++) differences |= statuses[i] ^ MATCH;
  return !differences;
