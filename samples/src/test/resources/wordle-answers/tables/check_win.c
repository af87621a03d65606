  return statuses[0] == MATCH && statuses[1] == MATCH && statuses[2] == MATCH &&
         statuses[3] == MATCH && statuses[4] == MATCH;
