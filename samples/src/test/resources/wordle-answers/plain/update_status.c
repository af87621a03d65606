  int i, j, found;
  for (i = 0; i < 5; i++) {
    found = 0;
    for (j = 0; j < 5; j++) {
      if (j != i && secret[j] == guess[i]) found = 1;
    }
    if (guess[i] == secret[i]) statuses[i] = MATCH;
    else if (found) statuses[i] = WRONG_INDEX;
    else statuses[i] = WRONG_CHAR;
  }
