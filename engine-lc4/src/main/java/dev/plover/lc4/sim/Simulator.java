package dev.plover.lc4.sim;

import static dev.plover.lc4.machine.Ranges.checkNotNegative;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Lc4Simulator;
import dev.plover.api.support.Spelling;
import dev.plover.lc4.debug.Debugger;
import dev.plover.lc4.isa.MemoryMap;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Takes lines from the queue, and hands each to the class that carries it out. */
final class Simulator implements Lc4Simulator {
  /** What a line costs of the budget, so that a script which never runs the machine can be left. */
  private static final long LINE_COST = 10_000;

  private final CommandQueue queue = new CommandQueue();
  private final Debugger debugger;
  private final HostFiles files;
  private final Replies replies;
  private final StateCommands state;
  private final CheckCommand checks;
  private final FileCommands fileCommands;
  private final ProgramCommands programs;
  private final BreakCommands breaks;
  private final TraceCommand tracing;
  private final ProfileCommand profiling;
  private final SourceView view;
  private final RunCommands runs;
  private CommandQueue.QueuedLine line = new CommandQueue.QueuedLine("", "");
  private @Nullable Job job;
  private boolean ended;

  Simulator(
      Debugger debugger,
      HostFiles files,
      Replies replies,
      long maxSteps,
      BooleanSupplier keysMayCome) {
    this.debugger = debugger;
    this.files = files;
    this.replies = replies;
    state = new StateCommands(debugger, replies);
    checks = new CheckCommand(debugger.machine(), replies);
    fileCommands = new FileCommands(debugger.machine(), files, replies);
    programs = new ProgramCommands(debugger.machine(), files, replies);
    breaks = new BreakCommands(debugger, programs, replies);
    tracing = new TraceCommand(debugger.machine(), files, replies);
    profiling = new ProfileCommand(debugger, replies);
    view = new SourceView(debugger, files);
    runs = new RunCommands(debugger, view, replies, maxSteps, keysMayCome);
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
          execute(CommandTokenizer.of(line.text()));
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
  public List<String> completions(String begun) {
    return Completions.of(begun, debugger.machine());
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

  private void endJob() {
    if (job != null) {
      job = null;
      tracing.flush();
    }
  }

  private void execute(List<String> words) {
    if (words.isEmpty()) {
      return;
    }
    String name = words.get(0);
    Command command =
        Command.named(name).orElseThrow(() -> unknown("Unknown command: " + name, name));
    List<String> arguments = words.subList(1, words.size());
    command.checkCount(arguments);
    String first = arguments.isEmpty() ? "" : arguments.get(0);
    switch (command) {
      case AS -> programs.assemble(first, arguments.subList(1, arguments.size()));
      case BACK -> job = runs.back(arguments);
      case BACKTRACE -> replies.print(view.backtrace());
      case BPRED -> state.branchPredictor(first);
      case BREAK -> breaks.breakpoint(arguments, line.isTyped());
      case CHECK -> checks.check(arguments);
      case CLEAR -> {}
      case CONTINUE -> {
        replies.print("use the 'stop' command to interrupt execution");
        job = runs.pennSim(debugger.resume(), line.isTyped());
      }
      case COUNTERS -> state.counters();
      case DUMP -> fileCommands.dump(arguments);
      case FINISH -> job = runs.debug(debugger::finish);
      case GOTO -> state.scrollTo(first);
      case HELP -> help(first);
      case INPUT -> fileCommands.input(first);
      case LIST -> state.list(arguments);
      case LOAD -> programs.load(first);
      case LOADHEX -> fileCommands.loadHex(first);
      case NEXT -> job = runs.pennSim(debugger.next(), line.isTyped());
      case NEXTLINE -> job = runs.debug(debugger::nextLine);
      case PRINT -> state.print(arguments);
      case PROFILE -> profile(first);
      case QUIT -> {
        close();
        replies.print("Bye!");
      }
      case RESET -> reset();
      case REVERSE_CONTINUE -> job = runs.reverse(arguments);
      case SCREENSHOT -> fileCommands.screenshot(first);
      case SCRIPT -> include(first);
      case SET -> state.set(arguments);
      case STEP -> step(arguments);
      case STEPLINE -> job = runs.debug(debugger::stepLine);
      case STOP -> replies.print(runs.stoppedAt());
      case TRACE -> tracing.trace(arguments);
      case TYPE -> state.type(arguments);
      case WATCH -> breaks.watch(arguments);
    }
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
