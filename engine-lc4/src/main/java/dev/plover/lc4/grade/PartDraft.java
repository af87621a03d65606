package dev.plover.lc4.grade;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableSet;
import com.google.common.math.LongMath;
import dev.plover.api.lc4.grading.PartBuilder;
import dev.plover.api.lc4.grading.TestBuilder;
import dev.plover.api.support.Excerpt;
import java.math.RoundingMode;
import java.util.Arrays;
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
  private final Set<String> givenKeys;
  private final Set<String> files = new LinkedHashSet<>();
  private final Set<String> forbidden = new LinkedHashSet<>();
  private final Map<String, TestDraft> tests = new LinkedHashMap<>();
  private Optional<Set<String>> builtWith = Optional.empty();

  PartDraft(String name, long hundredths, Collection<String> handIns, Set<String> givenKeys) {
    this.givenKeys = givenKeys;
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
          handIns.contains(file) || givenKeys.contains(FilePaths.key(file)),
          "%s is neither given nor among the files to hand in",
          Excerpt.quote(file));
      keys.add(FilePaths.key(file));
    }
    builtWith = Optional.of(Set.copyOf(keys));
    return this;
  }

  @Override
  public PartBuilder forbid(String... functions) {
    Arrays.stream(functions).map(AssignmentDraft::checkIdentifier).forEach(forbidden::add);
    return this;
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
