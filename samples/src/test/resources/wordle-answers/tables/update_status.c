  int present[26] = {0};
  int i;
  for (i = 0; i < 5; i++) present[secret[i] - 'A'] = 1;
  for (i = 4; i >= 0; i--) {
    statuses[i] = guess[i] == secret[i] ? MATCH : present[guess[i] - 'A'] ? WRONG_INDEX : WRONG_CHAR;
  }
