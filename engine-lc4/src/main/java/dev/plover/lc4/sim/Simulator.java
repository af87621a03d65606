package dev.plover.lc4.sim;

import static dev.plover.lc4.machine.Ranges.checkNotNegative;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Lc4Simulator;
import dev.plover.api.support.Spelling;
import dev.plover.lc4.debug.Debugger;
import dev.plover.lc4.debug.expression.WordReader;
import dev.plover.lc4.isa.MemoryMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes lines from the queue, and hands each to the class that carries it out. */
final class Simulator implements Lc4Simulator {
  /** What a line costs of the budget, so that a script which never runs the machine can be left. */
  private static final long LINE_COST = 10_000;

  private final CommandQueue queue = new CommandQueue();
  private final Debugger debugger;
  private final HostFiles files;
  private final Replies replies;
  private final SimulatorOptions options;
  private final OperandParser operands;
  private final VariableCommands variables;
  private final StateCommands state;
  private final SetCommand assignments;
  private final CheckCommand checks;
  private final FileCommands fileCommands;
  private final ProgramCommands programs;
  private final BreakCommand breaks;
  private final WatchCommand watches;
  private final TraceCommand tracing;
  private final ProfileCommand profiling;
  private final SourceView view;
  private final RunCommands runs;
  private CommandQueue.QueuedLine line = new CommandQueue.QueuedLine("", "");
  private @Nullable Job job;
  private boolean ended;

  Simulator(Debugger debugger, HostFiles files, Replies replies, SimulatorOptions options) {
    this.debugger = debugger;
    this.files = files;
    this.replies = replies;
    this.options = options;
    operands = new OperandParser(new WordReader(debugger.machine(), this::warn));
    view = new SourceView(debugger, files);
    variables = new VariableCommands(debugger, view, replies);
    state = new StateCommands(debugger.machine(), operands, replies);
    assignments = new SetCommand(operands, state, variables);
    checks = new CheckCommand(debugger.machine(), operands, replies);
    fileCommands = new FileCommands(debugger.machine(), operands, files, replies);
    programs = new ProgramCommands(debugger, files, replies);
    breaks = new BreakCommand(debugger, operands.words(), programs, replies);
    watches = new WatchCommand(debugger, operands, variables, replies);
    tracing = new TraceCommand(debugger.machine(), files, replies);
    profiling = new ProfileCommand(debugger, replies);
    runs = new RunCommands(debugger, operands, view, variables, replies, options);
  }

  @Override
  public void submit(String typed) {
    if (job != null && typed.strip().equalsIgnoreCase("stop")) {
      interrupt();
    } else {
      queue.addTyped(typed);
    }
  }

  @Override
  public void submit(Source script) {
    queue.addScript(script);
  }

  @Override
  public Status run(long budget) {
    checkNotNegative("the budget", budget);
    long left = budget;
    while (!ended && (job != null || queue.hasNext())) {
      if (left <= 0) {
        return Status.RUNNING;
      }
      try {
        if (job == null) {
          left -= LINE_COST;
          line = queue.next();
          execute(new CommandLine(line.text()));
        } else {
          Job.Progress progress = job.run(left);
          left -= progress.spent();
          if (progress.status() == Status.IDLE || tracing.hasFailed()) {
            endJob();
          } else if (progress.status() == Status.WAITING) {
            return Status.WAITING;
          }
        }
      } catch (CommandException failure) {
        fail(failure.reply(), failure.advice());
      } catch (InvalidInputException e) {
        fail("Error: " + CommandException.reason(e), "");
      }
    }
    return ended ? Status.ENDED : Status.IDLE;
  }

  @Override
  public void interrupt() {
    queue.clear();
    if (job != null) {
      endJob();
      replies.print(runs.stoppedAt());
      replies.note(view.here());
    }
  }

  @Override
  public Lc4Debugger debugger() {
    return debugger;
  }

  @Override
  public long failures() {
    return replies.failures();
  }

  @Override
  public boolean ranOutOfSteps() {
    return runs.ranOutOfSteps();
  }

  @Override
  public boolean foundMistake() {
    return runs.foundMistake();
  }

  @Override
  public List<String> completions(String begun) {
    return Completions.of(begun, debugger.machine(), variables.frame());
  }

  @Override
  public Optional<Source> source(String file) {
    return view.source(file);
  }

  @Override
  public List<String> displays() {
    return variables.displays();
  }

  @Override
  public int selectedFrame() {
    return variables.selectedFrame();
  }

  @Override
  public void selectFrame(int index) {
    variables.select(index);
  }

  @Override
  public void close() {
    ended = true;
    job = null;
    tracing.close();
  }

  private void fail(String reply, String advice) {
    replies.fail(reply);
    if (line.isTyped()) {
      replies.note(advice);
    } else {
      replies.note(line.place() + ": " + (advice.isEmpty() ? "this command failed" : advice));
    }
    endJob();
  }

  private void warn(String warning) {
    replies.note(line.isTyped() ? warning : line.place() + ": " + warning);
  }

  private void endJob() {
    if (job != null) {
      job = null;
      tracing.flush();
    }
  }

  private void execute(CommandLine words) {
    if (words.isEmpty()) {
      return;
    }
    String name = words.name();
    Command command =
        Command.named(name).orElseThrow(() -> unknown("Unknown command: " + name, name));
    List<String> arguments = words.arguments();
    command.checkCount(arguments);
    String first = arguments.isEmpty() ? "" : arguments.get(0);
    switch (command) {
      case AS -> programs.assemble(first, arguments.subList(1, arguments.size()));
      case BACK -> job = runs.back(arguments);
      case BACKLINE -> job = runs.backLine();
      case BACKTRACE -> replies.print(view.backtrace());
      case BPRED -> state.branchPredictor(first);
      case BREAK -> breaks.breakpoint(words, line.isTyped());
      case CALL -> job = runs.debug(() -> debugger.call(words.textAfter(0), variables.frame()));
      case CHECK -> checks.check(arguments);
      case CLEAR -> options.onClear().run();
      case CONTINUE -> {
        replies.print("use the 'stop' command to interrupt execution");
        job = runs.pennSim(debugger.resume(), line.isTyped());
      }
      case COUNTERS -> state.counters();
      case DISPLAY -> variables.display(words.textAfter(0));
      case DOWN, FRAME, UP -> variables.move(command, arguments);
      case DUMP -> fileCommands.dump(arguments);
      case FINISH -> job = runs.debug(debugger::finish);
      case GOTO -> options.onGoto().accept(state.addressToGoTo(first));
      case HELP -> help(first);
      case INPUT -> fileCommands.input(first);
      case LIST -> list(arguments);
      case LOAD -> programs.load(first);
      case LOADHEX -> fileCommands.loadHex(first);
      case LOCALS -> variables.locals();
      case NEXT -> job = runs.pennSim(debugger.next(), line.isTyped());
      case NEXTLINE -> job = runs.debug(debugger::nextLine);
      case PRINT -> state.print(arguments);
      case PROFILE -> profile(first);
      case QUIT -> {
        close();
        replies.print("Bye!");
      }
      case RESET -> reset();
      case RESTART -> restart();
      case REVERSE_CONTINUE -> job = runs.reverse(arguments);
      case SCREENSHOT -> fileCommands.screenshot(first);
      case SCRIPT -> include(first);
      case SET -> assignments.set(words);
      case SHOW -> variables.show(words.textAfter(0));
      case STEP -> step(arguments);
      case STEPLINE -> job = runs.debug(debugger::stepLine);
      case STOP -> replies.print(runs.stoppedAt());
      case TRACE -> tracing.trace(arguments);
      case TYPE -> state.type(arguments);
      case UNDISPLAY -> variables.undisplay(words.textAfter(0));
      case WATCH -> watches.watch(words);
    }
  }

  private void list(List<String> arguments) {
    if (!arguments.isEmpty() && arguments.get(0).lastIndexOf(':') > 0) {
      replies.print(view.list(arguments));
    } else {
      state.list(arguments);
    }
  }

  private void restart() {
    debugger.restart();
    profiling.restart();
    replies.print("Restarted at " + view.here());
    variables.machineStopped();
  }

  private void step(List<String> arguments) {
    if (!arguments.isEmpty()) {
      replies.note("as in PennSim, 'step' runs one instruction whatever follows it");
    }
    job = runs.pennSim(debugger.step(), line.isTyped());
  }

  private void profile(String action) {
    if (action.isEmpty()) {
      job = profiling.report();
    } else if (action.equalsIgnoreCase("reset") || action.equalsIgnoreCase("on")) {
      profiling.restart();
      replies.print("Profiling from here.");
    } else {
      throw Command.PROFILE.usageError();
    }
  }

  private void include(String name) {
    queue.include(
        files
            .readSource(name)
            .orElseThrow(() -> new CommandException(name + " (No such file or directory)")));
  }

  private void reset() {
    tracing.close();
    debugger.machine().reset();
    debugger.removeWatchpoint(0, MemoryMap.SIZE - 1);
    checks.machineWasReset();
    profiling.restart();
    replies.print("System reset");
  }

  private void help(String name) {
    if (name.isEmpty()) {
      for (Command command : Command.values()) {
        replies.print(command.summary());
      }
    } else {
      Command command =
          Command.named(name).orElseThrow(() -> unknown(name + ": command not found", name));
      replies.print(command.description());
    }
  }

  private static CommandException unknown(String reply, String name) {
    return new CommandException(
        reply, "'help' lists the commands" + Spelling.didYouMean(name, Command.fullNames()));
  }
}
