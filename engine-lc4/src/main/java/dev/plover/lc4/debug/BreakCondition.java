package dev.plover.lc4.debug;

/** The text of a breakpoint's condition, in one of the debugger's two languages. */
public record BreakCondition(String text, boolean isC) {
  public static BreakCondition overWords(String text) {
    return new BreakCondition(text, /* isC= */ false);
  }

  public static BreakCondition inC(String text) {
    return new BreakCondition(text, /* isC= */ true);
  }

  /** Returns it as it follows the place in a command. */
  @Override
  public String toString() {
    return (isC ? "when " : "if ") + text;
  }
}
