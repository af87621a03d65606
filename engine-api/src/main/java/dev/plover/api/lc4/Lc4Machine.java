package dev.plover.api.lc4;

import dev.plover.api.Diagnostic;
import dev.plover.api.Resumable;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;

/**
 * An LC4 computer: registers, 65,536 words of memory, a keyboard, a console, a timer and a video
 * display. It starts as PennSim's does, at x8200 in OS mode.
 *
 * <p>Every method throws {@link IllegalArgumentException} for an address outside 0 to xFFFF, a word
 * outside -32768 to 65535, or a register outside 0 to 7.
 *
 * <p>A snapshot holds the registers, memory, devices, waiting keys, instruction count, symbols,
 * line records and what the checks have learned. Options, breakpoints, observers and the console
 * belong to the host: {@link #restore} leaves them as they are.
 */
public interface Lc4Machine extends Resumable<Lc4Machine> {
  /** How instructions are executed. The two agree in everything but speed. */
  enum Backend {
    /**
     * Interprets at first, and translates the code that runs often to JVM bytecode. Where the JVM
     * cannot define classes, it goes on interpreting.
     */
    JIT,
    /** Only interprets, and so defines no class at run time. */
    INTERPRETER
  }

  /** The options of a machine. */
  interface Builder {
    /** Sets how instructions are executed. The default is {@link Backend#JIT}. */
    Builder backend(Backend backend);

    /**
     * Lets {@link Backend#JIT} translate on another thread while the machine runs on, so that a run
     * of less than a second reaches full speed sooner. The machine and its forks hand the executor
     * tasks of a few milliseconds and never wait for one, and no result depends on when or whether
     * one runs. By default, or if the executor rejects a task, the running thread translates.
     *
     * @since 0.2.0
     */
    default Builder translateOn(Executor executor) {
      return this;
    }

    /** Sets where console text goes. By default it is discarded. */
    Builder console(Lc4Console console);

    /**
     * Sets where keys come from when the program looks for one and none waits. By default keys come
     * only from {@link Lc4Machine#type}. A fork does not inherit it.
     */
    Builder keyboard(Lc4Keyboard keyboard);

    /**
     * Sets the timer's clock, which gives milliseconds from any origin and never goes back. By
     * default a millisecond is 5,000 instructions, about PennSim's pace, so that runs repeat
     * exactly.
     */
    Builder clock(LongSupplier millis);

    /** Makes DIV unsigned, as in PennSim 1.4.2. By default it is signed, as in 2.2.1. */
    Builder unsignedDivision(boolean unsigned);

    /**
     * Makes the screen change only when the program asks for it, as PennSim's {@code -d} does. By
     * default a store to video memory shows at once.
     */
    Builder doubleBuffered(boolean doubleBuffered);

    /**
     * Takes xFFEE, as well as xFFFE, for the machine control register, because course operating
     * systems halt through it. By default it is plain memory, as in PennSim.
     */
    Builder haltAtFfee(boolean halt);

    /**
     * Sets whether a program that starts from the course's user_start.asm halts on reaching its
     * label {@code END}, where that code has no halt of its own. Such a program has the label
     * {@code USER_START}, and a zero word at {@code END}. By default it halts there unless more
     * code follows directly. A breakpoint at {@code END} is reported instead of the halt.
     *
     * @since 0.2.0
     */
    default Builder haltAtEnd(boolean halt) {
      throw new UnsupportedOperationException("this builder has no such option");
    }

    /**
     * Sets whether a program that brings no operating system gets the bundled one, which starts it
     * at x0000 and halts on {@code TRAP x25}. It does by default; the bundled one is taken out
     * again if code is later loaded anywhere from x8000 to x9FFF.
     */
    Builder bundledOs(boolean bundled);

    /**
     * Sets whether runs stop at the program's mistakes, with {@link Stop.Reason#FINDING}. By
     * default they do not. A checked machine only interprets. The bounds of C's variables are
     * checked if the compiler was set to build for checking.
     *
     * @since 0.2.0
     */
    default Builder check(boolean check) {
      return checks(check ? EnumSet.allOf(Finding.Kind.class) : Set.of());
    }

    /**
     * Looks for just some kinds of mistake, or with an empty set for none; see {@link #check}.
     *
     * @since 0.2.0
     */
    default Builder checks(Set<Finding.Kind> kinds) {
      throw new UnsupportedOperationException("this builder does not support checks");
    }

    /** Returns a new machine with nothing loaded. */
    Lc4Machine build();
  }

  /** Copies a program over memory and adds its symbols and line records. The PC stays as it is. */
  void load(Program program);

  /**
   * Runs until the budget of instructions is spent or something else stops the machine. A
   * breakpoint on the first instruction is passed over, and a halted machine runs on from where it
   * halted. A run that reaches a breakpoint just as its budget ends reports the breakpoint.
   *
   * <p>Whatever the console, keyboard or clock throws, an {@link Error} included, passes through
   * unchanged. The instruction that called it has then not run, and the next run starts with it.
   *
   * @throws IllegalArgumentException if the budget is negative
   */
  Stop run(long budget);

  /**
   * Goes back to the state of a new machine, without breakpoints. Options, the console and
   * observers stay.
   */
  void reset();

  /** Returns the number of instructions completed since the machine was made or reset. */
  long instructions();

  /** Returns R0 to R7. */
  int register(int number);

  /** Sets R0 to R7. The condition code is unchanged. */
  void setRegister(int number, int word);

  /** Returns the address of the next instruction. */
  int pc();

  /** Sets the address of the next instruction. */
  void setPc(int address);

  /** Returns the processor status: bit 15 is set in OS mode, and bits 2 to 0 are N, Z and P. */
  int psr();

  /** Sets the processor status. */
  void setPsr(int word);

  /** Returns a word of memory, whatever its protection. Looking at a device does not affect it. */
  int memory(int address);

  /** Sets a word of memory, whatever its protection. A device acts as it does on a store. */
  void setMemory(int address, int word);

  /** Returns the address of every label loaded. Where two programs share one, the later wins. */
  Map<String, Integer> symbols();

  /** Returns the address of a label, in any letter case; an exact match is preferred. */
  OptionalInt addressOf(String label);

  /** Returns the source line of the instruction at an address, if its program recorded one. */
  Optional<SourceLine> sourceLine(int address);

  /** Returns what the screen shows now. */
  Frame frame();

  /** Adds keys, one for each character, behind those already waiting. Enter is {@code '\n'}. */
  void type(CharSequence keys);

  /** Returns the number of keys that the program has not read yet. */
  int pendingKeys();

  /** Discards the keys that the program has not read yet. */
  void clearKeys();

  /**
   * Returns advice drawn from what has run since a program was last loaded or restored. For C that
   * uses a course's library or header, it names each signed {@code %} that has met a negative
   * operand, where lcc's result would have been another.
   *
   * @since 0.2.0
   */
  default List<Diagnostic> notes() {
    return List.of();
  }

  /** Sends console text somewhere else from now on. */
  void setConsole(Lc4Console console);

  /** Makes runs stop before the instruction at an address. It costs nothing until it is reached. */
  void addBreakpoint(int address);

  /** Removes a breakpoint, if there is one at the address. */
  void removeBreakpoint(int address);

  /** Returns an immutable copy of the breakpoints' addresses, in ascending order. */
  Set<Integer> breakpoints();

  /** Reports every instruction from now on. While it has an observer, a machine only interprets. */
  void addObserver(StepObserver observer);

  /** Stops reporting to an observer, if it was added. */
  void removeObserver(StepObserver observer);

  /**
   * Returns an independent machine with the same state, options and breakpoints. So that it can run
   * on another thread, it has no observers and no {@link Lc4Keyboard}, and discards console text
   * until {@link #setConsole} is called. It does call the same clock, if the host gave one. Code
   * translated by either machine serves both.
   *
   * <p>Several threads may fork one machine at once, so long as none does anything else with it.
   */
  @Override
  Lc4Machine fork();
}
