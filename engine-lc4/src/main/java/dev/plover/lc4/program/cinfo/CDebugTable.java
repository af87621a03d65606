package dev.plover.lc4.program.cinfo;

import com.google.common.collect.Lists;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What is known of all the C that a machine has loaded. Immutable. */
public final class CDebugTable {
  private final List<CFile> files;
  private final NavigableMap<Integer, CFunction> functionsByStart = new TreeMap<>();

  /** Takes the files in loading order. */
  public CDebugTable(List<CFile> files) {
    this.files = List.copyOf(files);
    for (CFile file : files) {
      for (CFunction function : file.functions) {
        functionsByStart.put(function.start(), function);
      }
    }
  }

  /** Returns the files in loading order, the bundled library's among them. */
  public List<CFile> files() {
    return files;
  }

  /** Returns every function, by address. */
  public Collection<CFunction> functions() {
    return Collections.unmodifiableCollection(functionsByStart.values());
  }

  /** Returns the function that holds an instruction. */
  public Optional<CFunction> functionAt(int pc) {
    Map.Entry<Integer, CFunction> entry = functionsByStart.floorEntry(pc);
    return entry != null && pc < entry.getValue().end()
        ? Optional.of(entry.getValue())
        : Optional.empty();
  }

  /** Returns the functions with exactly this name, of which static ones can make several. */
  public List<CFunction> functionsNamed(String name) {
    return functionsByStart.values().stream()
        .filter(function -> function.name().equals(name))
        .toList();
  }

  /**
   * Returns the variable that C would mean by a name at an instruction: a local, or else one that
   * the function's file declares. See {@link #globalsNamed} for other files.
   */
  public Optional<CVariable> variableAt(int pc, String name) {
    return functionAt(pc)
        .flatMap(
            function ->
                Stream.concat(function.variablesAt(pc).stream(), function.file().variables.stream())
                    .filter(variable -> variable.name().equals(name))
                    .findFirst());
  }

  /**
   * Returns what a name can mean outside the files that declare it: the external variable if there
   * is one, and otherwise the static one of each of the user's files.
   */
  public List<CVariable> globalsNamed(String name) {
    for (CVariable.Kind kind :
        List.of(CVariable.Kind.GLOBAL, CVariable.Kind.EXTERN, CVariable.Kind.STATIC)) {
      List<CVariable> found =
          Lists.reverse(files).stream()
              .filter(file -> kind != CVariable.Kind.STATIC || !file.isLibrary())
              .flatMap(file -> file.variables.stream())
              .filter(variable -> variable.kind() == kind && variable.name().equals(name))
              .toList();
      if (!found.isEmpty()) {
        return kind == CVariable.Kind.STATIC ? found : found.subList(0, 1);
      }
    }
    return List.of();
  }
}
