  unsigned int *end = statuses + 5;
  while (statuses != end && *statuses == MATCH) statuses++;
  return statuses == end;
