package dev.plover.lc4.debug;

import static com.google.common.base.Preconditions.checkState;
import static dev.plover.lc4.machine.Ranges.checkAddress;
import static dev.plover.lc4.machine.Ranges.checkAddresses;
import static dev.plover.lc4.machine.Ranges.checkNotNegative;

import dev.plover.api.lc4.Fault;
import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Location;
import dev.plover.api.lc4.Pause;
import dev.plover.api.lc4.Profile;
import dev.plover.api.support.Spelling;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.Machine;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link Lc4Debugger}, with a little more for the command language. */
public final class Debugger implements Lc4Debugger {
  private final Machine machine;
  private final History history;
  private final Breakpoints breakpoints;
  private final Watchpoints watchpoints = new Watchpoints();
  private long motionsBegun;
  private @Nullable CodeMap code;

  public Debugger(Machine machine) {
    this.machine = machine;
    this.history = new History(machine);
    this.breakpoints = new Breakpoints(machine);
  }

  @Override
  public Machine machine() {
    return machine;
  }

  @Override
  public List<Integer> addBreakpoint(String place) {
    List<Integer> addresses = addressesOf(place);
    for (int address : addresses) {
      breakpoints.add(address, null);
    }
    return addresses;
  }

  @Override
  public List<Integer> addBreakpoint(String place, String condition) {
    List<Integer> addresses = addressesOf(place);
    WordExpression expression = WordExpressionParser.parse(condition, machine);
    addresses.forEach(address -> breakpoints.add(address, expression));
    return addresses;
  }

  @Override
  public List<Integer> removeBreakpoint(String place) {
    List<Integer> addresses = addressesOf(place);
    addresses.forEach(breakpoints::remove);
    return addresses;
  }

  public Optional<String> conditionAt(int address) {
    return breakpoints.conditionAt(address);
  }

  @Override
  public void addWatchpoint(int first, int last, boolean loadsToo) {
    checkAddresses(first, last);
    watchpoints.add(first, last, loadsToo);
  }

  @Override
  public void removeWatchpoint(int first, int last) {
    checkAddresses(first, last);
    watchpoints.remove(first, last);
  }

  public BitSet watchedAddresses() {
    return watchpoints.addresses();
  }

  @Override
  public int evaluate(String expression) {
    return WordExpressionParser.parse(expression, machine).valueIn(machine);
  }

  @Override
  public Motion resume() {
    return forward(null);
  }

  @Override
  public Motion step() {
    return forward(StopCondition.oneInstruction());
  }

  @Override
  public Motion next() {
    int pc = machine.pc();
    return Opcode.of(machine.memory(pc)).isCall() ? forward(StopCondition.address(pc + 1)) : step();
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
    List<Integer> callSites = currentBacktrace().callSites();
    checkState(!callSites.isEmpty(), "no call is in progress at %s", locate(machine.pc()));
    return forward(StopCondition.returnFrom(callSites));
  }

  @Override
  public Motion back(long instructions) {
    checkNotNegative("the number of instructions", instructions);
    history.recordHostEdits();
    long wanted = machine.instructions() - instructions;
    long target = Math.max(wanted, history.oldest());
    Pause.Reason reason = target == wanted ? Pause.Reason.ARRIVED : Pause.Reason.START_OF_RECORD;
    return backward(new RewindMotion(history, target, PauseResult.of(reason, 0)));
  }

  @Override
  public Motion reverse() {
    history.recordHostEdits();
    return backward(
        new ReverseMotion(history, machine.breakpoints(), breakpoints.test(), watchpoints));
  }

  @Override
  public Motion reverseToWrite(int address) {
    checkAddress(address);
    history.recordHostEdits();
    Watchpoints only = new Watchpoints();
    only.add(address, address, /* loadsToo= */ false);
    return backward(new ReverseMotion(history, Set.of(), replica -> false, only));
  }

  @Override
  public List<Location> backtrace() {
    return Stream.concat(Stream.of(machine.pc()), currentBacktrace().callSites().stream())
        .map(this::locate)
        .toList();
  }

  @Override
  public Location locate(int address) {
    return code().locate(address);
  }

  @Override
  public String explain(Fault fault) {
    return StopReports.fault(fault, machine, code(), currentBacktrace());
  }

  @Override
  public Profile profile() {
    return profiler(0).run(Long.MAX_VALUE).orElseThrow();
  }

  /** Begins the profile of the record from an instruction count on. */
  public Profiler profiler(long from) {
    history.recordHostEdits();
    return new Profiler(history, code(), from);
  }

  @Override
  public List<Integer> addressesOf(String place) {
    OptionalInt address = NumberParser.parseOrLookUp(place, machine);
    if (address.isPresent()) {
      if (address.getAsInt() < 0 || address.getAsInt() >= MemoryMap.SIZE) {
        throw DebuggerCode.ADDRESS_OUT_OF_RANGE.exception(
            place, "an address is from x0000 to xFFFF, not " + place);
      }
      return List.of(address.getAsInt());
    }
    int colon = place.lastIndexOf(':');
    OptionalInt line = NumberParser.parse(place.substring(colon + 1));
    if (colon > 0 && line.isPresent()) {
      return code().lines().addressesOf(place.substring(0, colon), line.getAsInt());
    }
    String hint = Spelling.didYouMean(place, machine.symbols().keySet());
    throw DebuggerCode.UNKNOWN_PLACE.exception(
        place, "'" + place + "' is no address, label or file:line" + hint);
  }

  private Motion toAnotherLine(boolean entersCalls) {
    checkState(code().lines().hasStops(), "nothing loaded has line records; compile with -g");
    return forward(new StopCondition.AnotherLine(code().lines(), machine.pc(), entersCalls));
  }

  private Backtrace currentBacktrace() {
    history.recordHostEdits();
    return Backtrace.of(machine, history, code().functions());
  }

  private CodeMap code() {
    if (code == null || !code.describes(machine)) {
      code = CodeMap.of(machine);
    }
    return code;
  }

  private Motion forward(@Nullable StopCondition goal) {
    return begin(new ForwardMotion(machine, history, breakpoints, watchpoints, goal));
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
