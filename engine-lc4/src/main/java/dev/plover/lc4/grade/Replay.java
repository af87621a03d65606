package dev.plover.lc4.grade;

import static dev.plover.lc4.isa.MemoryMap.hex;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import dev.plover.api.Source;
import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.ProgramFile;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Writes the shell command that repeats a run in the debugger. */
final class Replay {
  private static final CharMatcher SHELL_SAFE =
      CharMatcher.forPredicate(Character::isLetterOrDigit).or(CharMatcher.anyOf("_-./+"));

  private Replay() {}

  static String command(AssignmentSettings settings, Build build, TestRun run) {
    List<String> words = new ArrayList<>(List.of("plover", "lc4", "sim", "-t"));
    if (!settings.checks().isEmpty()) {
      words.add("--check");
      for (Finding.Kind kind : Finding.Kind.values()) {
        if (!settings.checks().contains(kind)) {
          words.addAll(List.of("--no-check", kind.id()));
        }
      }
    }
    if (settings.unsignedDivision()) {
      words.add("--unsigned-div");
    }
    Optional<Source> script = run.subject().script();
    if (script.isPresent()) {
      return ofScript(settings, build, script.get(), words);
    }
    List<String> names = build.commandNames();
    if (names.stream().anyMatch(Replay::isC)) {
      words.addAll(compilerOptions(settings));
      settings.given().values().stream()
          .map(file -> FilePaths.folder(file.name()))
          .filter(folder -> !folder.isEmpty())
          .distinct()
          .forEach(folder -> words.addAll(List.of("-I", folder)));
    }
    words.addAll(names);
    commands(build.machine(), run).forEach(command -> words.addAll(List.of("-e", command)));
    return join(words);
  }

  /**
   * A script names its files without folders, and writes beside them. So files that lie in other
   * folders are first copied to a temporary one.
   */
  private static String ofScript(
      AssignmentSettings settings, Build build, Source script, List<String> simulator) {
    Set<String> paths = new LinkedHashSet<>(build.submittedNames());
    settings.given().values().forEach(file -> paths.add(file.name()));
    paths.add(script.name());
    List<String> steps = new ArrayList<>();
    for (String path : paths) {
      String name = FilePaths.name(path);
      if (isC(name) && mentions(script, name.substring(0, name.length() - ".c".length()))) {
        steps.add("plover lc4 cc " + join(compilerOptions(settings)) + " " + quote(name));
      }
    }
    steps.add(join(simulator) + " -s " + quote(FilePaths.name(script.name())));
    String command = String.join(" && ", steps);
    return paths.stream().allMatch(path -> FilePaths.folder(path).isEmpty())
        ? command
        : "(d=$(mktemp -d) && cp "
            + join(List.copyOf(paths))
            + " \"$d\" && cd \"$d\" && "
            + command
            + ")";
  }

  private static boolean mentions(Source script, String word) {
    return Pattern.compile("(?i)(?<!\\w)" + Pattern.quote(word) + "(?!\\w)")
        .matcher(script.text())
        .find();
  }

  private static boolean isC(String name) {
    return ProgramFile.Kind.of(name) == ProgramFile.Kind.C;
  }

  private static List<String> compilerOptions(AssignmentSettings settings) {
    return settings.lcc() ? List.of("-g", "-O0", "--lcc") : List.of("-g", "-O0");
  }

  private static List<String> commands(Lc4Machine machine, TestRun run) {
    Setup setup = run.setup();
    List<String> commands = new ArrayList<>();
    for (Setup.Store store : setup.stores()) {
      int address = store.place().addressIn(machine, store.words().size());
      for (int word : store.words()) {
        commands.add("set " + hex(address++) + " " + hex(word));
      }
    }
    setup.registers().forEach((number, word) -> commands.add("set R" + number + " " + hex(word)));
    if (!setup.input().isEmpty()) {
      commands.add("type " + keys(setup.input()));
    }
    setup.until().ifPresent(place -> commands.add("break set " + hex(place.addressIn(machine, 1))));
    commands.add(run.subject().isCall() ? "call " + run.call() : "continue");
    return commands;
  }

  /** Returns keys as the debugger's {@code type} takes them. */
  private static String keys(String input) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < input.length(); i++) {
      char key = input.charAt(i);
      if (key == '\n') {
        text.append("\\n");
      } else if (key == ' ') {
        text.append("\\s");
      } else if (SHELL_SAFE.matches(key) || key > 0xFF) {
        text.append(key);
      } else {
        text.append("\\x").append(HexFormat.of().toHexDigits((byte) key));
      }
    }
    return text.toString();
  }

  private static String join(List<String> words) {
    return words.stream().map(Replay::quote).collect(joining(" "));
  }

  private static String quote(String word) {
    return SHELL_SAFE.matchesAllOf(word) ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
