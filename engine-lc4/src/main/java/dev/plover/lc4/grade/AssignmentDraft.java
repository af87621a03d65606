package dev.plover.lc4.grade;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableMap;
import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.ProgramFile;
import dev.plover.api.lc4.grading.Assignment;
import dev.plover.api.lc4.grading.PartBuilder;
import dev.plover.api.lc4.grading.Submission;
import dev.plover.api.support.Excerpt;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** The one implementation of {@link Assignment.Builder}. */
public final class AssignmentDraft implements Assignment.Builder {
  /** What diagnostics call an assignment that was not read from a file. */
  static final String SOURCE_NAME = "assignment";

  private static final int MAX_POINTS = 1_000_000;
  private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_]\\w*");

  private final Supplier<Lc4Machine.Builder> machines;
  private final Map<String, ProgramFile> given = new LinkedHashMap<>();
  private final Map<String, String> handIns = new LinkedHashMap<>();
  private final Map<String, PartDraft> parts = new LinkedHashMap<>();
  private Optional<Submission> solution = Optional.empty();
  private Set<Finding.Kind> checks = Set.of(Finding.Kind.values());
  private boolean lcc;
  private boolean unsignedDivision;
  private boolean visibleOnly;
  private long maxSteps = 10_000_000;
  private long seed;

  public AssignmentDraft(Supplier<Lc4Machine.Builder> machines) {
    this.machines = machines;
  }

  @Override
  public Assignment.Builder given(ProgramFile file) {
    given.put(newKey(file.name()), file);
    return this;
  }

  @Override
  public Assignment.Builder handIn(String name) {
    checkArgument(
        FilePaths.name(name).equals(name) && !FilePaths.isLitter(name),
        "a file to hand in has a plain name, such as os.asm, and is found in any folder; but got %s",
        Excerpt.quote(name));
    handIns.put(newKey(name), name);
    return this;
  }

  private String newKey(String path) {
    String key = FilePaths.key(path);
    checkArgument(!key.isEmpty(), "a file needs a name");
    checkArgument(
        !given.containsKey(key) && !handIns.containsKey(key),
        "%s is listed twice; a file is either given or handed in, once",
        Excerpt.quote(FilePaths.name(path)));
    return key;
  }

  @Override
  public Assignment.Builder solution(Submission solution) {
    this.solution = Optional.of(solution);
    return this;
  }

  @Override
  public Assignment.Builder lccCompatible(boolean on) {
    lcc = on;
    return this;
  }

  @Override
  public Assignment.Builder unsignedDivision(boolean on) {
    unsignedDivision = on;
    return this;
  }

  @Override
  public Assignment.Builder checks(Set<Finding.Kind> kinds) {
    checks = Set.copyOf(kinds);
    return this;
  }

  @Override
  public Assignment.Builder maxSteps(long instructions) {
    maxSteps = checkSteps(instructions);
    return this;
  }

  @Override
  public Assignment.Builder seed(long seed) {
    this.seed = seed;
    return this;
  }

  @Override
  public Assignment.Builder visibleOnly(boolean on) {
    visibleOnly = on;
    return this;
  }

  @Override
  public PartBuilder part(String name, double points) {
    checkArgument(
        points >= 0 && points <= MAX_POINTS, "points are from 0 to a million, but got %s", points);
    PartDraft part =
        new PartDraft(checkTitle(name), Math.round(points * 100), handIns.values(), given);
    checkArgument(
        parts.putIfAbsent(name, part) == null,
        "there is already a part called %s; give each its own name",
        Excerpt.quote(name));
    return part;
  }

  @Override
  public Assignment build() {
    if (handIns.isEmpty() || parts.isEmpty()) {
      throw GradeCode.NOTHING_TESTED.exception(
          SOURCE_NAME, "an assignment needs a file to hand in, and a part");
    }
    List<String> names = List.copyOf(handIns.values());
    Set<String> functions =
        parts.values().stream()
            .flatMap(part -> part.tests().stream())
            .flatMap(test -> test.runs().stream())
            .map(RunDraft::subject)
            .filter(subject -> subject.type() == Subject.Type.FUNCTION)
            .map(Subject::name)
            .collect(toImmutableSet());
    AssignmentSettings settings =
        new AssignmentSettings(
            machines,
            ImmutableMap.copyOf(given),
            names,
            solution.map(files -> new SubmittedFiles(files, names)),
            functions,
            lcc,
            unsignedDivision,
            checks,
            maxSteps);
    return new Grader(
        settings, new TestGenerator(settings, seed, visibleOnly).finish(parts.values()));
  }

  static long checkSteps(long instructions) {
    checkArgument(
        instructions >= 1, "a number of instructions is at least 1, but got %s", instructions);
    return instructions;
  }

  static String checkIdentifier(String name) {
    checkArgument(
        IDENTIFIER.matcher(name).matches(),
        "%s cannot be the name of a function or a label",
        Excerpt.quote(name));
    return name;
  }

  static String checkTitle(String name) {
    checkArgument(
        !name.isBlank() && CharMatcher.javaIsoControl().matchesNoneOf(name),
        "a name is one line of text");
    return name;
  }
}
