package dev.plover.samples.lc4.session;

/** A way of running that the window has a button for, with the commands that carry it out. */
public enum Move {
  CONTINUE("continue", "continue"),
  STEP("stepline", "step"),
  NEXT("nextline", "next"),
  FINISH("finish", "finish"),
  BACK("backline", "back"),
  REVERSE("reverse-continue", "reverse-continue");

  private final String lineCommand;
  private final String instructionCommand;

  Move(String lineCommand, String instructionCommand) {
    this.lineCommand = lineCommand;
    this.instructionCommand = instructionCommand;
  }

  String command(boolean byLine) {
    return byLine ? lineCommand : instructionCommand;
  }

  public boolean isForward() {
    return this != BACK && this != REVERSE;
  }
}
