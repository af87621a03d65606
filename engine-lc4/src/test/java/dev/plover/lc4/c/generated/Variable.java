package dev.plover.lc4.c.generated;

/**
 * A named object.
 *
 * @param level how short its life is: {@link #LASTING}, or the depth of its block
 * @param offset from the start of memory if it is lasting, or else of its function's frame
 * @param exposed whether its address may be taken
 */
record Variable(String name, CType type, int level, int offset, boolean exposed) {
  static final int LASTING = 0;

  /** The level of what a parameter points to. */
  static final int CALLER = 1;

  Place place() {
    return new Place(
        type,
        Expression.POSTFIX,
        () -> name,
        run -> level == LASTING ? offset : run.frame + offset,
        this,
        level);
  }

  Expression value() {
    return place().value();
  }

  /** Returns whether no other function can read or change it. */
  boolean isPrivate() {
    return level != LASTING && !exposed;
  }
}
