package dev.plover.lc4.sim;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Every command: its names, how many arguments it takes, and its help. */
enum Command {
  AS(
      "as",
      2,
      Integer.MAX_VALUE,
      "as <outfilename> <infilename>+",
      "Assembles the .asm files, as if they were one, into outfilename.obj."),
  BREAK(
      "break b",
      1,
      Integer.MAX_VALUE,
      "b[reak] [ set | clear ] [ mem_addr | label ]",
      """
      Stops runs before an instruction. The place may also be file:line, and 'set' may be left out.
      'break LOOP if R1 == 5 && [COUNT] > 3' stops only when the condition holds.
      'break main.c:12 when p->n > 3' does the same with a C expression.
      'break list' shows every breakpoint and watchpoint."""),
  BPRED("bpred", 1, 1, "bpred <size>", "Does nothing, since no pipeline is modelled."),
  CONTINUE(
      "continue c",
      0,
      Integer.MAX_VALUE,
      "c[ontinue]",
      "Runs until a breakpoint, a watchpoint, a fault or a halt."),
  CHECK(
      "check",
      1,
      3,
      "check [ count | cumulative | reset | PC | reg | PSR | MPR | mem_addr | label | N | Z | P ]"
          + " [ mem_addr | label ] [ value | label ]",
      """
      Compares a register, a word or a range of words with a value, or tests a condition code.
      'check count' totals the checks since the last reset, and 'check cumulative' all of them."""),
  CLEAR("clear", 0, Integer.MAX_VALUE, "clear", "Empties the window's output pane."),
  COUNTERS("counters", 0, 0, "counters", "Shows how many instructions have run since reset."),
  DUMP(
      "dump d",
      3,
      4,
      "d[ump] [-check | -coe | -readmemh | -disasm] from_mem_addr to_mem_addr dumpfile",
      """
      Writes a range of memory to a file: as hex words, or as check commands, a Xilinx COE image,
      input for Verilog's $readmemh, or instructions."""),
  GOTO("goto", 1, 1, "goto [<addr>|<label>]", "Scrolls the window's memory pane."),
  HELP("help h", 0, 1, "h[elp] [command]", "Lists the commands, or describes one."),
  INPUT("input", 1, 1, "input <filename>", "Replaces the waiting keys with a file's bytes."),
  LIST(
      "list l",
      0,
      2,
      "l[ist] [ addr1 | label1 [addr2 | label2] ]",
      """
      Shows the word at the PC, at an address, or each word of a range.
      'list main.c:12' shows the source around a line, and 'list main.c:12 30' lines 12 to 30."""),
  LOAD("load ld", 1, 1, "l[oa]d <filename>", "Loads filename.obj over memory. The PC is kept."),
  LOADHEX("loadhex", 1, 1, "loadhex hexfile", "Loads what 'dump -readmemh' wrote, from x0000 on."),
  NEXT("next n", 0, 0, "n[ext]", "Runs one instruction, or the whole of a call or a trap."),
  PRINT(
      "print p",
      0,
      Integer.MAX_VALUE,
      "p[rint]",
      "Shows the registers, or with an expression such as '[COUNT] + R1', its value."),
  QUIT("quit", 0, 0, "quit", "Ends the simulator."),
  RESET("reset", 0, 0, "reset", "Clears the machine, labels, breakpoints and keys; ends a trace."),
  STEP("step s", 0, Integer.MAX_VALUE, "s[tep]", "Runs one instruction."),
  SCRIPT("script", 1, 1, "script <filename>", "Carries out the commands in a file."),
  SET(
      "set",
      1,
      Integer.MAX_VALUE,
      "set [ PC | reg | PSR | MPR | mem_addr | label ] [ mem_addr | label ] [ value | N | Z | P ]",
      """
      Changes a register, a word or a range of words, or makes N, Z or P the condition code.
      'set p->x = n + 1' assigns to a C variable in the chosen frame."""),
  STOP("stop", 0, Integer.MAX_VALUE, "stop", "Interrupts a run, as Ctrl-C does."),
  TRACE(
      "trace",
      1,
      2,
      "trace [on <trace-file> | off]",
      """
      Writes a line for each instruction: PC, word, register written (flag, number, value),
      NZP written (flag, value), store flag, data address and data value."""),

  BACK("back", 0, 1, "back [count]", "Undoes one instruction, or as many as are given."),
  BACKLINE("backline bl", 0, 0, "backline | bl", "Runs backwards to the start of a source line."),
  BACKTRACE("backtrace bt", 0, 0, "backtrace | bt", "Shows the calls that are in progress."),
  CALL(
      "call",
      1,
      Integer.MAX_VALUE,
      "call <function>(<arguments>) | call TRAP <number>(<arguments>)",
      """
      Runs a function or a trap and shows its result, as in: call f(1, "abc", {2, 3})
      A trap's arguments go to R0, R1 and so on. Breakpoints stop the call as they do any run."""),
  DISPLAY(
      "display",
      0,
      Integer.MAX_VALUE,
      "display [<C expression>]",
      "Shows an expression now and whenever a run stops. Alone, it lists those that are shown."),
  DOWN("down", 0, 1, "down [count]", "Chooses the frame that the chosen one called."),
  FINISH("finish", 0, 0, "finish", "Runs until the present function or trap has returned."),
  FRAME(
      "frame",
      0,
      1,
      "frame [number]",
      "Shows the chosen frame, or chooses one; 0 is the innermost."),
  LOCALS("locals", 0, 0, "locals", "Shows the parameters and local variables of the chosen frame."),
  NEXTLINE("nextline nl", 0, 0, "nextline | nl", "Runs to the next source line, over any call."),
  PROFILE(
      "profile",
      0,
      1,
      "profile [reset]",
      """
      Shows the instructions run in each function, and those that never ran.
      'profile reset' leaves out all that has run so far."""),
  RESTART(
      "restart",
      0,
      0,
      "restart",
      "Goes back to before the first instruction, and keeps the breakpoints."),
  REVERSE_CONTINUE(
      "reverse-continue rc",
      0,
      1,
      "reverse-continue | rc [ mem_addr | label ]",
      """
      Runs backwards to the last breakpoint or watchpoint. With an address, goes to just before
      the last store to it instead."""),
  SCREENSHOT("screenshot", 1, 1, "screenshot <filename>", "Saves the video display as a PNG."),
  SHOW(
      "show",
      1,
      Integer.MAX_VALUE,
      "show <C expression>",
      """
      Shows the value of an expression such as 'p->scores[i] + 1' in the chosen frame.
      'show *p@5' shows five elements from p on."""),
  STEPLINE("stepline sl", 0, 0, "stepline | sl", "Runs to the next source line, into any call."),
  TYPE(
      "type",
      1,
      Integer.MAX_VALUE,
      "type <text>",
      "Adds keys. Write \\n for Enter, \\b for Backspace, \\s for a space, \\xHH for any byte."),
  UNDISPLAY(
      "undisplay",
      0,
      Integer.MAX_VALUE,
      "undisplay [<C expression> | number]",
      "Stops showing one display, or all."),
  UP("up", 0, 1, "up [count]", "Chooses the frame that called the chosen one."),
  WATCH(
      "watch",
      1,
      Integer.MAX_VALUE,
      "watch [ set | access | clear ] addr1 | label1 [addr2 | label2]",
      """
      Stops runs after a store to a word or a range; with 'access', after a load too.
      'watch var total' or 'watch p->x' watches the whole of a C variable.""");

  private static final List<Command> ALL = List.of(values());

  private final ImmutableList<String> names;

  private final int minArguments;
  private final int maxArguments;
  private final String usage;
  private final String help;

  Command(String names, int minArguments, int maxArguments, String usage, String help) {
    this.names = ImmutableList.copyOf(names.split(" "));
    this.minArguments = minArguments;
    this.maxArguments = maxArguments;
    this.usage = usage;
    this.help = help;
  }

  static Optional<Command> named(String word) {
    String name = word.toLowerCase(Locale.ROOT);
    for (Command command : ALL) {
      if (command.names.contains(name)) {
        return Optional.of(command);
      }
    }
    return Optional.empty();
  }

  static List<String> fullNames() {
    return ALL.stream().map(command -> command.names.get(0)).toList();
  }

  void checkCount(List<String> arguments) {
    if (arguments.size() < minArguments || arguments.size() > maxArguments) {
      throw usageError();
    }
  }

  CommandException usageError() {
    return new CommandException(usage);
  }

  /** Returns this command's line in the list of all. */
  String summary() {
    String firstWord = usage.split(" ", 2)[0];
    // PennSim shows an abbreviation in the name, as in "b[reak]".
    return (firstWord.contains("[") ? firstWord : names.get(0)) + " usage: " + usage;
  }

  String description() {
    return "usage: " + usage + "\n   " + help.replace("\n", "\n   ");
  }
}
