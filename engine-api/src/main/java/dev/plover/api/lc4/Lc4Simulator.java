package dev.plover.api.lc4;

import dev.plover.api.Diagnostic;
import dev.plover.api.Source;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/**
 * Carries out PennSim's commands, and the debugger's, on a machine. The host submits commands and
 * then calls {@link #run} for as long as there is work. A command that fails prints why, is counted
 * in {@link #failures}, and does not stop those after it. It belongs to one thread at a time.
 */
public interface Lc4Simulator extends AutoCloseable {
  /** What a simulator is doing. */
  enum Status {
    /** Every command is done. */
    IDLE,
    /** The budget is spent, and there is more to do. */
    RUNNING,
    /** The program is waiting for a key or the timer, so the host may sleep before it runs on. */
    WAITING,
    /** It has met {@code quit} or been closed, and carries out nothing more. */
    ENDED
  }

  /** The options of a simulator. */
  interface Builder {
    /**
     * Sets the machine. The default is a new one with no operating system, as PennSim's is, which
     * discards console text.
     *
     * @throws IllegalArgumentException if the machine was not built by Plover
     */
    Builder machine(Lc4Machine machine);

    /** Sets where replies go, a line at a time without its end. By default they are discarded. */
    Builder output(Consumer<String> lines);

    /**
     * Sets where Plover's additions to PennSim's replies go, such as the explanation of a fault.
     * They are kept apart so that the output stays PennSim's. By default they are discarded.
     */
    Builder notes(Consumer<String> lines);

    /** Sets where the assembler's errors and warnings go. By default they are discarded. */
    Builder diagnostics(Consumer<List<Diagnostic>> diagnostics);

    /**
     * Limits the instructions that all commands together may run forwards. Past the limit, commands
     * that would run more fail, and the others still work. By default there is no limit.
     *
     * @throws IllegalArgumentException if the limit is negative
     */
    Builder maxSteps(long instructions);

    /**
     * Sets what is asked whenever the program can only wait for a key: whether the machine's {@link
     * Lc4Keyboard} may yet give one. If so, the run is {@link Status#WAITING}; if not, which is the
     * default, the command fails.
     */
    Builder keysMayCome(BooleanSupplier mayCome);

    /**
     * Sets what is told why each command that ran the machine has ended, after its replies.
     *
     * @since 0.2.0
     */
    default Builder pauses(Consumer<Pause> pauses) {
      throw new UnsupportedOperationException();
    }

    /**
     * Sets what {@code goto} does with its address. PennSim scrolls its memory pane; by default
     * nothing happens.
     *
     * @since 0.2.0
     */
    default Builder onGoto(IntConsumer action) {
      throw new UnsupportedOperationException();
    }

    /**
     * Sets what {@code clear} does. PennSim empties its output pane; by default nothing happens.
     *
     * @since 0.2.0
     */
    default Builder onClear(Runnable action) {
      throw new UnsupportedOperationException();
    }

    /** Returns a new simulator. */
    Lc4Simulator build();
  }

  /** Queues one line, as typed at the prompt. {@code stop} acts at once, as {@link #interrupt}. */
  void submit(String line);

  /** Queues a script. */
  void submit(Source script);

  /**
   * Carries out queued commands until they are done or about {@code budget} instructions' worth of
   * work is. Any positive budget makes progress.
   *
   * @throws IllegalArgumentException if the budget is negative
   */
  Status run(long budget);

  /** Stops the command that is running, and drops the rest of every script and queued line. */
  void interrupt();

  /** Returns the debugger that the commands use, and through it the machine. */
  Lc4Debugger debugger();

  /** Returns the number of failed checks, failed commands and faults so far. */
  long failures();

  /** Returns whether {@link Builder#maxSteps} has cut a command short. */
  boolean ranOutOfSteps();

  /**
   * Returns whether a {@link Finding} has stopped a command. It also counts as a failure.
   *
   * @since 0.2.0
   */
  default boolean foundMistake() {
    return false;
  }

  /** Returns the commands, keywords or labels that could finish the last word of a line, sorted. */
  List<String> completions(String line);

  /** Completes an open trace and ends the simulator. Does nothing the second time. */
  @Override
  void close();

  /**
   * Returns the text of a file that line records name, from the host's files or the bundled
   * library.
   *
   * @since 0.2.0
   */
  default Optional<Source> source(String file) {
    return Optional.empty();
  }

  /**
   * Returns the expressions that {@code display} shows after every run, oldest first.
   *
   * @since 0.2.0
   */
  default List<String> displays() {
    return List.of();
  }

  /**
   * Returns the index in {@link Lc4Debugger#frames} of the frame that {@code show} and {@code
   * locals} use. It goes back to 0 whenever the machine moves.
   *
   * @since 0.2.0
   */
  default int selectedFrame() {
    return 0;
  }

  /**
   * Chooses a frame, as the {@code frame} command does, but prints nothing.
   *
   * @throws IllegalArgumentException if there is no such frame
   * @since 0.2.0
   */
  default void selectFrame(int index) {
    throw new UnsupportedOperationException();
  }
}
