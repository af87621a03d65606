package dev.plover.script.model;

/** How two whole numbers may compare. */
public enum Relation {
  LESS("<"),
  AT_MOST("<="),
  EQUAL("="),
  UNEQUAL("!="),
  AT_LEAST(">="),
  GREATER(">");

  private final String symbol;

  Relation(String symbol) {
    this.symbol = symbol;
  }

  /** Returns the relation that a script spells so. Equality has two spellings. */
  public static Relation of(String symbol) {
    for (Relation relation : values()) {
      if (relation.symbol.equals(symbol)) {
        return relation;
      }
    }
    return EQUAL;
  }

  public String symbol() {
    return symbol;
  }

  public boolean holds(int left, int right) {
    return switch (this) {
      case LESS -> left < right;
      case AT_MOST -> left <= right;
      case EQUAL -> left == right;
      case UNEQUAL -> left != right;
      case AT_LEAST -> left >= right;
      case GREATER -> left > right;
    };
  }

  /** Returns whether it holds of the right side and some value from min to max. */
  public boolean holdsOfSome(int min, int max, int right) {
    return holds(min, right)
        || holds(max, right)
        || (min <= right && right <= max && holds(right, right));
  }
}
