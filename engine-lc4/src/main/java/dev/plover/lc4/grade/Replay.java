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
import java.util.List;
import java.util.Optional;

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
    List<String> names = build.commandNames();
    List<String> cFiles =
        names.stream().filter(name -> ProgramFile.Kind.of(name) == ProgramFile.Kind.C).toList();
    Optional<Source> script = run.subject().script();
    if (script.isPresent()) {
      words.addAll(List.of("-s", script.get().name()));
      StringBuilder compiles = new StringBuilder();
      for (String file : cFiles) {
        compiles
            .append("plover lc4 cc ")
            .append(join(compilerOptions(settings)))
            .append(' ')
            .append(quote(file))
            .append(" && ");
      }
      return compiles + join(words);
    }
    if (!cFiles.isEmpty()) {
      words.addAll(compilerOptions(settings));
    }
    words.addAll(names);
    commands(build.machine(), run).forEach(command -> words.addAll(List.of("-e", command)));
    return join(words);
  }

  private static List<String> compilerOptions(AssignmentSettings settings) {
    List<String> options = new ArrayList<>(List.of("-g", "-O0"));
    if (settings.lcc()) {
      options.add("--lcc");
    }
    settings.given().values().stream()
        .map(file -> FilePaths.folder(file.name()))
        .filter(folder -> !folder.isEmpty())
        .distinct()
        .forEach(folder -> options.addAll(List.of("-I", folder)));
    return options;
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
