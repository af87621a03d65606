package dev.plover.lc4.grade;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import com.google.common.math.LongMath;
import dev.plover.api.Source;
import dev.plover.api.lc4.ProgramFile;
import dev.plover.api.lc4.grading.PartBuilder;
import dev.plover.api.lc4.grading.TestBuilder;
import dev.plover.api.support.Excerpt;
import dev.plover.api.support.Spelling;
import dev.plover.lc4.runtime.BundledLibrary;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The one implementation of {@link PartBuilder}. */
final class PartDraft implements PartBuilder {
  private final String name;
  private final long hundredths;
  private final Collection<String> handIns;
  private final Map<String, ProgramFile> given;
  private final Set<String> files = new LinkedHashSet<>();
  private final Set<String> forbidden = new LinkedHashSet<>();
  private final Map<String, TestDraft> tests = new LinkedHashMap<>();
  private Optional<Set<String>> builtWith = Optional.empty();

  PartDraft(
      String name, long hundredths, Collection<String> handIns, Map<String, ProgramFile> given) {
    this.given = given;
    this.name = name;
    this.hundredths = hundredths;
    this.handIns = handIns;
  }

  @Override
  public PartBuilder files(String... names) {
    for (String file : names) {
      checkArgument(
          handIns.contains(file),
          "%s is not among the files to hand in, which are %s",
          Excerpt.quote(file),
          handIns);
      files.add(file);
    }
    return this;
  }

  @Override
  public PartBuilder builtWith(String... names) {
    Set<String> keys = new HashSet<>(builtWith.orElse(Set.of()));
    for (String file : names) {
      checkArgument(
          handIns.contains(file) || given.containsKey(FilePaths.key(file)),
          "%s is neither given nor among the files to hand in",
          Excerpt.quote(file));
      keys.add(FilePaths.key(file));
    }
    builtWith = Optional.of(Set.copyOf(keys));
    return this;
  }

  @Override
  public PartBuilder forbid(String... functions) {
    for (String function : functions) {
      checkSpelling(AssignmentDraft.checkIdentifier(function));
      forbidden.add(function);
    }
    return this;
  }

  /** A misspelled name would forbid nothing. One that the library just lacks does no harm. */
  private void checkSpelling(String function) {
    Set<String> library =
        Sets.union(BundledLibrary.functions().keySet(), BundledLibrary.routines().keySet());
    boolean known =
        library.stream().anyMatch(function::equalsIgnoreCase)
            || given.values().stream()
                .map(file -> Ascii.toLowerCase(Source.decode(file.name(), file.toBytes()).text()))
                .anyMatch(text -> text.contains(Ascii.toLowerCase(function)));
    String guess = known ? "" : Spelling.didYouMean(function, library);
    checkArgument(
        guess.isEmpty(), "neither the library nor a given file has '%s'%s", function, guess);
  }

  @Override
  public TestBuilder test(String testName) {
    TestDraft test = new TestDraft(name, AssignmentDraft.checkTitle(testName));
    checkArgument(
        tests.putIfAbsent(testName, test) == null,
        "this part already has a test called %s; give each its own name",
        Excerpt.quote(testName));
    return test;
  }

  Collection<TestDraft> tests() {
    return tests.values();
  }

  /** Returns what each test is worth. Rounding the running total makes them add up exactly. */
  Map<TestDraft, Long> shares() {
    long total = tests().stream().mapToLong(TestDraft::weight).sum();
    Map<TestDraft, Long> shares = new LinkedHashMap<>();
    long weights = 0;
    long given = 0;
    for (TestDraft test : tests()) {
      weights += test.weight();
      long upToHere = LongMath.divide(hundredths * weights, total, RoundingMode.HALF_UP);
      shares.put(test, upToHere - given);
      given = upToHere;
    }
    return shares;
  }

  Part with(List<Part.Test> finished) {
    return new Part(
        name,
        new Part.Files(ImmutableSet.copyOf(files), builtWith),
        ImmutableSet.copyOf(forbidden),
        List.copyOf(finished));
  }
}
