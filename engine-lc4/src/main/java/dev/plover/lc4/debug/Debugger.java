package dev.plover.lc4.debug;

import static dev.plover.lc4.machine.Ranges.checkAddress;
import static dev.plover.lc4.machine.Ranges.checkAddresses;
import static dev.plover.lc4.machine.Ranges.checkNotNegative;

import dev.plover.api.InvalidInputException;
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
    Expression expression = ExpressionParser.parse(condition, machine);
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
    return ExpressionParser.parse(expression, machine).valueIn(machine);
  }

  @Override
  public Motion resume() {
    return forward(null);
  }

  @Override
  public Motion step() {
    return forward(Goal.oneInstruction());
  }

  @Override
  public Motion next() {
    int pc = machine.pc();
    return Opcode.of(machine.memory(pc)).isCall() ? forward(Goal.address(pc + 1)) : step();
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
    List<Integer> callSites = traceBack().callSites();
    if (callSites.isEmpty()) {
      throw new IllegalStateException("no call is in progress at " + locate(machine.pc()));
    }
    return forward(Goal.returnFrom(callSites));
  }

  @Override
  public Motion back(long instructions) {
    checkNotNegative("the number of instructions", instructions);
    history.catchUp();
    long wanted = machine.instructions() - instructions;
    long target = Math.max(wanted, history.oldest());
    Pause.Reason reason = target == wanted ? Pause.Reason.ARRIVED : Pause.Reason.START_OF_RECORD;
    return backward(new Rewind(history, target, Paused.of(reason, 0)));
  }

  @Override
  public Motion reverse() {
    history.catchUp();
    return backward(
        new ReverseSearch(history, machine.breakpoints(), breakpoints.test(), watchpoints));
  }

  @Override
  public Motion reverseToWrite(int address) {
    checkAddress(address);
    history.catchUp();
    Watchpoints only = new Watchpoints();
    only.add(address, address, /* loadsToo= */ false);
    return backward(new ReverseSearch(history, Set.of(), scout -> false, only));
  }

  @Override
  public List<Location> backtrace() {
    return Stream.concat(Stream.of(machine.pc()), traceBack().callSites().stream())
        .map(this::locate)
        .toList();
  }

  public Location locate(int address) {
    return code().locate(address);
  }

  @Override
  public String explain(Fault fault) {
    return Explanations.fault(fault, machine, code(), traceBack());
  }

  @Override
  public Profile profile() {
    return profiler(0).run(Long.MAX_VALUE).orElseThrow();
  }

  /** Begins the profile of the record from an instruction count on. */
  public Profiler profiler(long from) {
    history.catchUp();
    return new Profiler(history, code(), from);
  }

  private List<Integer> addressesOf(String place) {
    OptionalInt address = Numbers.parseOrLookUp(place, machine);
    if (address.isPresent()) {
      if (address.getAsInt() < 0 || address.getAsInt() >= MemoryMap.SIZE) {
        throw InvalidInputException.of(place, "an address is from x0000 to xFFFF, not " + place);
      }
      return List.of(address.getAsInt());
    }
    int colon = place.lastIndexOf(':');
    OptionalInt line = Numbers.parse(place.substring(colon + 1));
    if (colon > 0 && line.isPresent()) {
      return code().lines().addressesOf(place.substring(0, colon), line.getAsInt());
    }
    String hint = Spelling.didYouMean(place, machine.symbols().keySet());
    throw InvalidInputException.of(
        place, "'" + place + "' is no address, label or file:line" + hint);
  }

  private Motion toAnotherLine(boolean entersCalls) {
    if (code().lines().hasNoStops()) {
      throw new IllegalStateException("nothing loaded has line records; compile with -g");
    }
    return forward(new Goal.AnotherLine(code().lines(), machine.pc(), entersCalls));
  }

  private Backtrace traceBack() {
    history.catchUp();
    return Backtrace.of(machine, history, code().functions());
  }

  private CodeMap code() {
    if (code == null || !code.describes(machine)) {
      code = CodeMap.of(machine);
    }
    return code;
  }

  private Motion forward(@Nullable Goal goal) {
    return begin(new Forward(machine, history, breakpoints, watchpoints, goal));
  }

  private Motion backward(Motion motion) {
    long revision = history.revision();
    return begin(
        budget -> {
          history.catchUp();
          if (history.revision() != revision) {
            throw new IllegalStateException("the machine was changed while it ran backwards");
          }
          return motion.run(budget);
        });
  }

  private Motion begin(Motion motion) {
    return new Guarded(motion, ++motionsBegun);
  }

  /** Refuses to run a motion that is over. */
  private final class Guarded implements Motion {
    private final Motion motion;
    private final long number;
    private boolean ended;

    Guarded(Motion motion, long number) {
      this.motion = motion;
      this.number = number;
    }

    @Override
    public Pause run(long budget) {
      checkNotNegative("the budget", budget);
      if (ended || number != motionsBegun) {
        throw new IllegalStateException("this motion has ended, or another was begun after it");
      }
      Pause pause = motion.run(budget);
      ended = pause.ended();
      return pause;
    }
  }
}
