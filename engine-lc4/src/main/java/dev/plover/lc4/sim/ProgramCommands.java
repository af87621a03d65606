package dev.plover.lc4.sim;

import com.google.common.base.CharMatcher;
import dev.plover.api.Diagnostic;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.Finding;
import dev.plover.api.support.CommonCode;
import dev.plover.api.support.Limits;
import dev.plover.lc4.asm.Assembler;
import dev.plover.lc4.debug.Debugger;
import dev.plover.lc4.program.DebugInfo;
import dev.plover.lc4.program.ObjectFile;
import dev.plover.lc4.program.cinfo.CFunction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * The {@code as} and {@code ld} commands. An object file drops the lines of plain assembly and the
 * letter case of labels, so what was assembled lately is remembered for when it is loaded.
 */
final class ProgramCommands {
  private static final int MAX_RECENT = 16;
  private static final long MAX_TOTAL_LENGTH = 2L * Limits.SOURCE_LENGTH;
  private static final String ASSEMBLY_FAILED = "\nErrors encountered during assembly.";

  private static final CharMatcher LABEL_CHARACTER =
      CharMatcher.forPredicate(c -> Character.isLetterOrDigit(c) || c == '_');

  private record AssembledProgram(ObjectFile program, Set<String> labelsAsWritten) {}

  private final Debugger debugger;
  private final HostFiles files;
  private final Replies replies;
  private final Map<String, AssembledProgram> recent = new LinkedHashMap<>();

  ProgramCommands(Debugger debugger, HostFiles files, Replies replies) {
    this.debugger = debugger;
    this.files = files;
    this.replies = replies;
  }

  void assemble(String output, List<String> inputs) {
    List<Source> sources;
    ObjectFile program;
    try {
      sources = read(inputs);
      program = Assembler.assemble(sources);
    } catch (InvalidInputException e) {
      replies.report(e.diagnostics());
      throw new CommandException("Assembly error: " + firstError(e) + ASSEMBLY_FAILED);
    }
    replies.report(program.warnings());
    String name = output + ".obj";
    try {
      files.write(name, program.toBytes());
    } catch (CommandException e) {
      throw new CommandException(
          "Assembly error: Couldn't write file (" + name + ")" + ASSEMBLY_FAILED, e.advice());
    }
    recent.remove(name);
    recent.put(name, new AssembledProgram(program, labelsAsWritten(sources, program)));
    if (recent.size() > MAX_RECENT) {
      recent.remove(recent.keySet().iterator().next());
    }
    replies.print("Assembly completed without errors or warnings.");
  }

  void load(String stem) {
    String name = withSuffix(stem, ".obj");
    String loading = "Loading object file " + name + ":";
    ObjectFile program;
    try {
      byte[] bytes =
          files
              .read(name)
              .orElseThrow(
                  () -> SimulatorCode.MISSING_FILE.exception(name, "No such file or directory"));
      AssembledProgram known = recent.get(name);
      boolean unchanged = known != null && Arrays.equals(bytes, known.program.toBytes());
      program = known != null && unchanged ? known.program : ObjectFile.read(name, bytes);
      replies.report(unchanged ? List.of() : program.warnings());
    } catch (InvalidInputException e) {
      String reason = CommandException.reason(e);
      StringBuilder reply = new StringBuilder(loading);
      for (String part : List.of("code or data", "symbols", "file and line numbers")) {
        reply.append("Error: Could not load ").append(part).append(" (").append(reason).append(')');
      }
      throw new CommandException(reply.toString(), "nothing was loaded from " + name);
    }
    debugger.load(program);
    replies.print(loading + " code and data ...  symbols ...  file and line numbers ... ");
    if (debugger.machine().checks(Finding.Kind.OUT_OF_BOUNDS) && holdsUncheckedC(program)) {
      replies.note(
          "the C in "
              + name
              + " was not built for checking, so an overrun of its arrays may go unnoticed;"
              + " compile it with 'plover lcc --check', then 'as' and 'ld' it again");
    }
  }

  /** Without the compiler's table, C is known by its main function and its start-up code. */
  private static boolean holdsUncheckedC(ObjectFile program) {
    Collection<CFunction> functions = DebugInfo.EMPTY.with(program).c().functions();
    return functions.isEmpty()
        ? program.symbols().keySet().containsAll(List.of("__START", "MAIN"))
        : functions.stream().noneMatch(function -> function.build() == CFunction.Build.CHECKED);
  }

  /** Returns whether a source that was assembled lately defines a label spelled just so. */
  boolean wasWritten(String label) {
    return recent.values().stream().anyMatch(known -> known.labelsAsWritten.contains(label));
  }

  private List<Source> read(List<String> stems) {
    List<Source> sources = new ArrayList<>();
    long length = 0;
    for (String stem : stems) {
      String name = withSuffix(stem, ".asm");
      String reply = "Assembly error: Couldn't read file (" + name + ")" + ASSEMBLY_FAILED;
      Source source = files.readSource(name).orElseThrow(() -> new CommandException(reply));
      length += source.text().length();
      if (length > MAX_TOTAL_LENGTH) {
        throw CommonCode.TOO_LARGE.exception(
            name, "the sources together are over the limit of 32 MiB");
      }
      sources.add(source);
    }
    return sources;
  }

  /** PennSim always adds the suffix; where that finds nothing, one that was typed will do. */
  private String withSuffix(String stem, String suffix) {
    return stem.endsWith(suffix) && files.read(stem + suffix).isEmpty() ? stem : stem + suffix;
  }

  private static String firstError(InvalidInputException e) {
    Diagnostic error =
        e.diagnostics().stream()
            .filter(found -> found.severity() == Diagnostic.Severity.ERROR)
            .findFirst()
            .orElse(e.diagnostics().get(0));
    String place = "[line " + error.line() + ", '" + error.sourceLine().orElse("") + "']: ";
    return (error.line() == 0 ? "" : place) + error.message();
  }

  private static Set<String> labelsAsWritten(List<Source> sources, ObjectFile program) {
    Set<String> labels = new HashSet<>();
    for (Source source : sources) {
      source
          .text()
          .lines()
          .map(ProgramCommands::firstWord)
          .filter(word -> program.symbols().containsKey(word.toUpperCase(Locale.ROOT)))
          .forEach(labels::add);
    }
    return labels;
  }

  private static String firstWord(String line) {
    String text = line.stripLeading();
    int end = LABEL_CHARACTER.negate().indexIn(text);
    return end < 0 ? text : text.substring(0, end);
  }
}
