package dev.plover.samples.lc4.prompt;

import dev.plover.api.lc4.Lc4Simulator;
import dev.plover.samples.cli.Host;
import java.util.List;
import java.util.Optional;

/** Where a simulator's commands come from once its script is done. */
public interface Prompt extends AutoCloseable {
  /** What a prompt asks of the session that it serves. */
  interface Owner {
    /** Returns the words that could finish a line; see {@link Lc4Simulator#completions}. */
    List<String> completions(String line);

    /** Returns whether the program has a window's keyboard as well as standard input. */
    boolean hasWindow();

    /** Hears that Ctrl-C was pressed while a line was being edited. */
    default void lineAbandoned() {}
  }

  /** Returns the kind of prompt that suits the host's standard input. */
  static Prompt open(Host host, Transcript transcript, Owner owner) {
    if (!host.isTerminal()) {
      return new PipedPrompt(host, owner);
    }
    transcript.reply("Plover LC4 simulator. 'help' lists the commands, and Ctrl-C stops a run.");
    return new TerminalPrompt(host, transcript, owner);
  }

  static boolean isStop(String line) {
    return line.strip().equalsIgnoreCase("stop");
  }

  /** Waits for the next line. Empty means that input has ended. */
  Optional<String> readLine();

  /**
   * Passes on what has happened while a command runs: Ctrl-C, {@code stop}, or keys.
   *
   * @param keysWanted whether the program has looked for a key since the last line was read
   */
  void poll(Lc4Simulator simulator, boolean keysWanted);

  /** Returns whether to let a program wait for a key that someone might type. */
  boolean keysMayCome();

  /** Returns whether Ctrl-C stopped a command, and there was no prompt to return to. */
  default boolean endedByInterrupt() {
    return false;
  }

  @Override
  void close();
}
