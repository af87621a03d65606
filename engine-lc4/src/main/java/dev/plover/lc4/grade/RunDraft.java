package dev.plover.lc4.grade;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.plover.api.Source;
import dev.plover.api.lc4.Argument;
import dev.plover.api.lc4.Frame;
import dev.plover.api.lc4.grading.RandomArgument;
import dev.plover.api.lc4.grading.RunBuilder;
import dev.plover.api.lc4.grading.RunBuilder.Aspect;
import dev.plover.api.support.SeededRandom;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Registers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The one implementation of {@link RunBuilder}. */
final class RunDraft implements RunBuilder {
  private static final int MAX_CALLS = 10_000;
  private static final int LAST_FREE_REGISTER = 4;

  /** A register that must be kept starts as this plus its number. */
  private static final int MARK = 0x6B00;

  private final Subject subject;
  private final List<Expectation> literal = new ArrayList<>();
  private final List<Function<Observation, List<Expectation>>> fromSolution = new ArrayList<>();
  private final List<Setup.Store> stores = new ArrayList<>();
  private final SortedMap<Integer, Integer> registers = new TreeMap<>();
  private final Set<Integer> kept = new TreeSet<>();

  /** The length of the part that is compared, for each array argument that has one. */
  private final Map<Integer, Integer> comparedLengths = new TreeMap<>();

  private final List<Argument> listed;
  private List<RandomArgument> drawn = List.of();
  private int calls = 1;
  private String input = "";
  private OptionalLong maxSteps = OptionalLong.empty();
  private Optional<Place> until = Optional.empty();
  private boolean untilWaiting;
  private boolean traced;

  RunDraft(Subject subject, List<Argument> arguments) {
    this.subject = subject;
    listed = arguments;
    checkCount(arguments.size());
  }

  private void checkCount(int arguments) {
    checkArgument(
        subject.type() != Subject.Type.TRAP || arguments <= Registers.LINK_REGISTER,
        "a trap takes at most 7 arguments, in R0 to R6, but got %s",
        arguments);
  }

  @Override
  public RunBuilder randomArguments(int calls, RandomArgument... arguments) {
    checkArgument(subject.isCall(), "only a function or a trap takes arguments");
    checkArgument(listed.isEmpty(), "a call has listed arguments or random ones, not both");
    checkArgument(
        calls >= 1 && calls <= MAX_CALLS,
        "the calls are from 1 to %s, but got %s",
        MAX_CALLS,
        calls);
    checkArgument(arguments.length > 0, "a random call needs at least one argument");
    checkCount(arguments.length);
    this.calls = calls;
    drawn = List.of(arguments);
    return this;
  }

  @Override
  public RunBuilder input(String keys) {
    input = requireNonNull(keys, "keys");
    return this;
  }

  @Override
  public RunBuilder setMemory(String place, int... words) {
    checkNoScript();
    stores.add(new Setup.Store(Place.parse(place), words(words)));
    return this;
  }

  @Override
  public RunBuilder setRegister(int number, int word) {
    checkNoScript();
    registers.put(register(number, LAST_FREE_REGISTER), word(word));
    return this;
  }

  private void checkNoScript() {
    checkArgument(
        subject.type() != Subject.Type.SCRIPT, "a script sets registers and memory itself");
  }

  @Override
  public RunBuilder maxSteps(long instructions) {
    maxSteps = OptionalLong.of(AssignmentDraft.checkSteps(instructions));
    return this;
  }

  @Override
  public RunBuilder until(String place) {
    checkHasNoEnd();
    until = Optional.of(Place.parse(place));
    return this;
  }

  @Override
  public RunBuilder untilWaiting() {
    checkHasNoEnd();
    untilWaiting = true;
    return this;
  }

  private void checkHasNoEnd() {
    checkArgument(
        subject.type() == Subject.Type.PROGRAM, "only a whole program can be given an end");
    checkArgument(until.isEmpty() && !untilWaiting, "the program already has an end");
  }

  @Override
  public RunBuilder expectResult(int word) {
    return expect(Expectations.result(word(word)));
  }

  @Override
  public RunBuilder expectTruth(boolean truth) {
    return expect(Expectations.truth(truth));
  }

  @Override
  public RunBuilder expectOutput(String text) {
    return expect(Expectations.output(text));
  }

  @Override
  public RunBuilder expectOutputContaining(String text) {
    checkArgument(!text.isEmpty(), "every output contains an empty text; give some characters");
    return expect(Expectations.outputContaining(text));
  }

  @Override
  public RunBuilder expectArray(int argument, int... words) {
    checkArgument(subject.isCall() && argument >= 0, "there is no such argument");
    comparedLengths.merge(argument, words.length, Math::max);
    return expect(Expectations.array(argument, words(words)));
  }

  @Override
  public RunBuilder expectRegister(int number, int word) {
    return expect(Expectations.register(register(number, Registers.LINK_REGISTER), word(word)));
  }

  @Override
  public RunBuilder expectKept(int... registers) {
    checkArgument(subject.isCall(), "only a function or a trap can keep registers");
    for (int number : registers) {
      kept.add(register(number, Registers.STACK_POINTER));
      expect(Expectations.kept(number));
    }
    return this;
  }

  @Override
  public RunBuilder expectMemory(String place, int... words) {
    return expect(Expectations.memory(Place.parse(place), words(words)));
  }

  @Override
  public RunBuilder expectPixel(int x, int y, int color) {
    checkArgument(
        x >= 0 && x < Frame.WIDTH && y >= 0 && y < Frame.HEIGHT,
        "a pixel's column is from 0 to 127 and its row from 0 to 123, but got (%s, %s)",
        x,
        y);
    checkArgument(
        color >= 0 && color <= Short.MAX_VALUE,
        "a color is from x0000 to x7FFF, but got %s",
        color);
    return expect(Expectations.pixel(x, y, color));
  }

  @Override
  public RunBuilder expectScreen(Frame screen) {
    return expect(Expectations.screen(requireNonNull(screen, "screen")));
  }

  @Override
  public RunBuilder expectTrace(Source trace) {
    traced = true;
    return expect(ExpectedTrace.parse(trace));
  }

  @Override
  public RunBuilder expectInstructionsAtMost(long instructions) {
    return expect(Expectations.instructionsAtMost(AssignmentDraft.checkSteps(instructions)));
  }

  @Override
  public RunBuilder expectAsSolution(Aspect... aspects) {
    for (Aspect aspect : aspects) {
      checkArgument(
          aspect != Aspect.ARRAYS || subject.isCall(),
          "only a function or a trap has arrays as arguments");
      traced |= aspect == Aspect.TRACE;
      switch (aspect) {
        case RESULT -> asSolution(seen -> Expectations.result(seen.result()));
        case TRUTH -> asSolution(seen -> Expectations.truth(seen.result() != 0));
        case OUTPUT -> asSolution(seen -> Expectations.output(seen.output()));
        case ARRAYS -> fromSolution.add(RunDraft::everyArray);
        case SCREEN -> asSolution(seen -> Expectations.screen(seen.machine().frame()));
        case TRACE -> asSolution(ExpectedTrace::of);
      }
    }
    return this;
  }

  private static List<Expectation> everyArray(Observation seen) {
    List<Expectation> arrays =
        IntStream.range(0, seen.arguments().size())
            .filter(position -> seen.arguments().get(position).isByAddress())
            .mapToObj(
                position ->
                    Expectations.array(
                        position,
                        seen.array(position, seen.arguments().get(position).words().size())))
            .toList();
    if (arrays.isEmpty()) {
      throw new RunFailedException("There is no string or array among the arguments to compare.");
    }
    return arrays;
  }

  @Override
  public RunBuilder expectRegisterAsSolution(int number) {
    register(number, Registers.LINK_REGISTER);
    return asSolution(seen -> Expectations.register(number, seen.register(number)));
  }

  @Override
  public RunBuilder expectMemoryAsSolution(String place, int words) {
    checkArgument(
        words >= 1 && words <= MemoryMap.SIZE, "the words are from 1 to 65536, but got %s", words);
    Place start = Place.parse(place);
    return asSolution(seen -> Expectations.memory(start, seen.memory(start, words)));
  }

  @Override
  public RunBuilder expectInstructionsWithin(double timesSolution) {
    checkArgument(
        timesSolution >= 1,
        "the factor is at least 1, or the solution would fail, but got %s",
        timesSolution);
    return asSolution(
        seen -> Expectations.instructionsAtMost((long) (timesSolution * seen.instructions())));
  }

  private RunBuilder expect(Expectation expectation) {
    literal.add(expectation);
    return this;
  }

  private RunBuilder asSolution(Function<Observation, Expectation> derive) {
    fromSolution.add(derive.andThen(List::of));
    return this;
  }

  Subject subject() {
    return subject;
  }

  int calls() {
    return calls;
  }

  /** Returns whether any program that ends would pass. A script has checks of its own. */
  boolean requiresNothing() {
    return literal.isEmpty()
        && fromSolution.isEmpty()
        && subject.type() != Subject.Type.SCRIPT
        && until.isEmpty();
  }

  boolean needsSolution() {
    return !fromSolution.isEmpty();
  }

  /** Returns the next run, with all that is required of it but what the solution decides. */
  TestRun draw(SeededRandom random) {
    List<Argument> arguments =
        drawn.isEmpty() ? listed : drawn.stream().map(each -> each.draw(random::nextInt)).toList();
    comparedLengths.forEach(
        (position, length) ->
            checkArgument(
                position < arguments.size()
                    && arguments.get(position).isByAddress()
                    && arguments.get(position).words().size() >= length,
                "argument %s is not a string or an array of at least %s words, so they cannot be required of it",
                position + 1,
                length));
    SortedMap<Integer, Integer> initial = new TreeMap<>(registers);
    boolean isTrap = subject.type() == Subject.Type.TRAP;
    int firstFree = isTrap ? arguments.size() : 0;
    checkArgument(
        initial.headMap(firstFree).isEmpty(),
        "a register that carries an argument cannot also be set");
    // A function's R5 and R6 are its caller's frame, but a trap has no use for R5.
    int lastFree = isTrap ? Registers.FRAME_POINTER : LAST_FREE_REGISTER;
    kept.stream()
        .filter(number -> number >= firstFree && number <= lastFree)
        .forEach(number -> initial.putIfAbsent(number, MARK + number));
    Setup setup =
        new Setup(input, List.copyOf(stores), initial, maxSteps, until, untilWaiting, traced);
    return new TestRun(subject, arguments, setup, List.copyOf(literal));
  }

  /** Returns a run that also requires what was asked for of the solution's. */
  TestRun complete(TestRun run, Observation solution) {
    List<Expectation> all = new ArrayList<>(run.expectations());
    fromSolution.forEach(derive -> all.addAll(derive.apply(solution)));
    return new TestRun(subject, run.arguments(), run.setup(), List.copyOf(all));
  }

  private static int register(int number, int last) {
    checkArgument(
        number >= 0 && number <= last,
        "the register is from R0 to R%s here, but got R%s",
        last,
        number);
    return number;
  }

  private static int word(int word) {
    return Argument.word(word).words().get(0);
  }

  private static List<Integer> words(int[] words) {
    checkArgument(words.length > 0, "there must be at least one word");
    return Argument.array(words).words();
  }
}
