package dev.plover.api.maze;

/** One line of a guide's dialog: a question to answer or an instruction to follow. */
public sealed interface Prompt permits Question, Instruction {
  /** Returns the English sentence to show to a person. */
  String text();
}
