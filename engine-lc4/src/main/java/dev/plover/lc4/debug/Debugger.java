package dev.plover.lc4.debug;

import static com.google.common.base.Preconditions.checkState;
import static dev.plover.lc4.machine.Ranges.checkAddress;
import static dev.plover.lc4.machine.Ranges.checkAddresses;
import static dev.plover.lc4.machine.Ranges.checkNotNegative;

import dev.plover.api.lc4.Breakpoint;
import dev.plover.api.lc4.Fault;
import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Location;
import dev.plover.api.lc4.Pause;
import dev.plover.api.lc4.Profile;
import dev.plover.api.lc4.Program;
import dev.plover.api.lc4.StackFrame;
import dev.plover.api.lc4.Variable;
import dev.plover.lc4.asm.InstructionText;
import dev.plover.lc4.debug.expression.CallRequest;
import dev.plover.lc4.debug.expression.WordExpressionParser;
import dev.plover.lc4.debug.expression.WordReader;
import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.Machine;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link Lc4Debugger}, with a little more for the command language. */
public final class Debugger implements Lc4Debugger {
  private final Machine machine;
  private final History history;
  private final CodeCache code;
  private final Frames frames;
  private final BreakpointTable table;
  private final WordReader words;
  private long motionsBegun;

  public Debugger(Machine machine) {
    this.machine = machine;
    this.history = new History(machine);
    this.code = new CodeCache(machine);
    this.frames = new Frames(machine, history, code);
    this.table = new BreakpointTable(machine);
    this.words = new WordReader(machine);
  }

  @Override
  public Machine machine() {
    return machine;
  }

  /** Returns what sets breakpoints from text, whose words are read in a given way. */
  public BreakpointFactory breakpointFactory(WordReader reader) {
    return new BreakpointFactory(machine, table, code, frames, reader);
  }

  @Override
  public List<Integer> addBreakpoint(String place) {
    return breakpointFactory(words).replace(place, null).addresses();
  }

  @Override
  public List<Integer> addBreakpoint(String place, String condition) {
    return breakpointFactory(words).replace(place, BreakCondition.overWords(condition)).addresses();
  }

  @Override
  public List<Integer> removeBreakpoint(String place) {
    return breakpointFactory(words).clear(place);
  }

  @Override
  public Breakpoint breakAt(String place) {
    return breakpointFactory(words).add(place, null);
  }

  @Override
  public Breakpoint breakAt(String place, String when) {
    return breakpointFactory(words).add(place, BreakCondition.inC(when));
  }

  @Override
  public void addWatchpoint(int first, int last, boolean loadsToo) {
    checkAddresses(first, last);
    breakpointFactory(words).watch(first, last, loadsToo);
  }

  @Override
  public void removeWatchpoint(int first, int last) {
    checkAddresses(first, last);
    table.unwatch(Watchpoint.range(first, last));
  }

  @Override
  public Breakpoint watch(Variable variable, boolean loadsToo) {
    return breakpointFactory(words).watch(variable, loadsToo);
  }

  @Override
  public List<Breakpoint> breakpoints() {
    return table.all();
  }

  @Override
  public void remove(Breakpoint breakpoint) {
    if (table.hasMade(breakpoint)) {
      table.remove(breakpoint.id());
    }
  }

  @Override
  public Breakpoint reinstate(Breakpoint breakpoint) {
    // Whoever set it has been told of any doubt about its words.
    return breakpointFactory(new WordReader(machine, warning -> {})).reinstate(breakpoint);
  }

  @Override
  public List<Integer> addressesOf(String place) {
    return PlaceResolver.addressesOf(place, words, code);
  }

  @Override
  public int evaluate(String expression) {
    return WordExpressionParser.parse(expression, words).valueIn(machine);
  }

  @Override
  public Motion resume() {
    return forward(table.watchesLocals() ? frames.backtrace().calls() : null, null);
  }

  @Override
  public Motion step() {
    return forward(
        table.watchesLocals() ? frames.backtrace().calls() : null,
        new StopCondition.AnyInstruction());
  }

  @Override
  public Motion next() {
    int pc = machine.pc();
    if (!Opcode.of(machine.memory(pc)).isCall()) {
      return step();
    }
    List<CallSite> calls = callsToFollow();
    return forward(calls, new StopCondition.ReturnFrom(pc, calls.size(), code.get().functions()));
  }

  @Override
  public Motion stepLine() {
    return toAnotherLine(/* entersCalls= */ true);
  }

  @Override
  public Motion nextLine() {
    return toAnotherLine(/* entersCalls= */ false);
  }

  @Override
  public Motion finish() {
    List<CallSite> calls = frames.backtrace().calls();
    checkState(!calls.isEmpty(), "no call is in progress at %s", locate(machine.pc()));
    return forward(
        calls,
        new StopCondition.ReturnFrom(
            calls.get(0).address(), calls.size() - 1, code.get().functions()));
  }

  @Override
  public Motion call(String call) {
    return call(call, frames.innermost());
  }

  /** Begins a call whose arguments are evaluated in one of the {@link #frames}. */
  public Motion call(String call, StackFrame frame) {
    CallRequest request = CallRequest.parse(call, Frames.evaluatorOf(frame));
    CallInjector.inject(request, machine, history, frames.backtrace().calls(), frames.anywhere());
    Motion run = new ForwardMotion(machine, history, table, null, null);
    // A run passes over a breakpoint where it starts, but this one has only just come there.
    List<Breakpoint> atEntry = BreakpointTable.holding(table.codeBreakpoints(), machine);
    return begin(
        atEntry.isEmpty() ? run : budget -> PauseResult.at(Pause.Reason.BREAKPOINT, atEntry));
  }

  @Override
  public Motion back(long instructions) {
    checkNotNegative("the number of instructions", instructions);
    history.recordHostEdits();
    long wanted = machine.instructions() - instructions;
    long target = Math.max(wanted, history.oldest());
    Pause.Reason reason = target == wanted ? Pause.Reason.ARRIVED : Pause.Reason.START_OF_RECORD;
    return backward(new RewindMotion(history, target, PauseResult.of(reason)));
  }

  @Override
  public Motion backLine() {
    checkThatLinesAreKnown();
    history.recordHostEdits();
    return backward(new ReverseLine(history, code.get().lines()));
  }

  @Override
  public Motion reverse() {
    history.recordHostEdits();
    return backward(new ReverseContinue(history, table.codeBreakpoints(), table.watchpoints()));
  }

  @Override
  public Motion reverseToWrite(int address) {
    checkAddress(address);
    history.recordHostEdits();
    return backward(new ReverseContinue(history, List.of(), List.of(table.unlisted(address))));
  }

  @Override
  public void restart() {
    motionsBegun++;
    history.restart();
    table.removeWatchesOfLocals();
  }

  /** Loads a program, so that it is still there after a {@link #restart}. */
  public void load(Program program) {
    history.load(program);
  }

  @Override
  public List<Location> backtrace() {
    Stream<Integer> sites = frames.backtrace().programCalls().stream().map(CallSite::address);
    return Stream.concat(Stream.of(machine.pc()), sites).map(this::locate).toList();
  }

  @Override
  public List<StackFrame> frames() {
    return frames.all();
  }

  /** Returns the first of the {@link #frames}, without looking for the others. */
  public StackFrame innermostFrame() {
    return frames.innermost();
  }

  @Override
  public List<Variable> globals() {
    return frames.globals();
  }

  @Override
  public Location locate(int address) {
    return code.get().locate(checkAddress(address));
  }

  @Override
  public String disassemble(int address) {
    LabelTable labels = code.get().labels();
    return InstructionText.of(
        address,
        machine.memory(address),
        target -> labels.cNameAt(target).or(() -> machine.debugInfo().labelAt(target)));
  }

  @Override
  public List<String> sourceFiles() {
    return code.get().lines().ownFiles();
  }

  /** Returns the name in line records that a typed one stands for. */
  public String sourceFile(String name) {
    return code.get().lines().fileNamed(name);
  }

  @Override
  public String explain(Fault fault) {
    return StopReports.fault(fault, this, frames.backtrace());
  }

  @Override
  public Profile profile() {
    return profiler(0).run(Long.MAX_VALUE).orElseThrow();
  }

  /** Begins the profile of the record from an instruction count on. */
  public Profiler profiler(long from) {
    history.recordHostEdits();
    return new Profiler(history, code.get(), from);
  }

  private Motion toAnotherLine(boolean entersCalls) {
    checkThatLinesAreKnown();
    if (history.isAtHalt()) {
      // What follows a halt is no part of the program, though a machine would run on into it.
      return begin(budget -> PauseResult.of(Pause.Reason.HALTED));
    }
    List<CallSite> calls = callsToFollow();
    return forward(calls, new LineChange(code.get(), machine.pc(), calls.size(), entersCalls));
  }

  private void checkThatLinesAreKnown() {
    checkState(!sourceFiles().isEmpty(), "nothing loaded has line records; compile with -g");
  }

  /** Only the end of a watched variable's function depends on the calls made before a motion. */
  private List<CallSite> callsToFollow() {
    return table.watchesLocals() ? frames.backtrace().calls() : List.of();
  }

  private Motion forward(@Nullable List<CallSite> calls, @Nullable StopCondition goal) {
    return begin(new ForwardMotion(machine, history, table, calls, goal));
  }

  private Motion backward(Motion motion) {
    long revision = history.revision();
    return begin(
        budget -> {
          history.recordHostEdits();
          checkState(
              history.revision() == revision, "the machine was changed while it ran backwards");
          return motion.run(budget);
        });
  }

  private Motion begin(Motion motion) {
    return new SingleUseMotion(motion, ++motionsBegun);
  }

  /** Refuses to run a motion that is over. */
  private final class SingleUseMotion implements Motion {
    private final Motion motion;
    private final long number;
    private boolean ended;

    SingleUseMotion(Motion motion, long number) {
      this.motion = motion;
      this.number = number;
    }

    @Override
    public Pause run(long budget) {
      checkNotNegative("the budget", budget);
      checkState(
          !ended && number == motionsBegun, "this motion has ended, or another was begun after it");
      Pause pause = motion.run(budget);
      ended = pause.ended();
      return pause;
    }
  }
}
