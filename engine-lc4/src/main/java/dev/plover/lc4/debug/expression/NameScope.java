package dev.plover.lc4.debug.expression;

import static dev.plover.lc4.debug.expression.ExpressionCode.AMBIGUOUS_NAME;
import static dev.plover.lc4.debug.expression.ExpressionCode.UNKNOWN_NAME;
import static java.util.stream.Collectors.joining;

import dev.plover.api.InvalidInputException;
import dev.plover.api.support.Spelling;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.program.DebugInfo;
import dev.plover.lc4.program.cinfo.CDebugTable;
import dev.plover.lc4.program.cinfo.CFile;
import dev.plover.lc4.program.cinfo.CFunction;
import dev.plover.lc4.program.cinfo.CType;
import dev.plover.lc4.program.cinfo.CVariable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What names mean at one instruction: first what C would see there, then what the other C files
 * define, and last the machine's registers and labels.
 */
public final class NameScope {
  /** An address as the simulator prints it. Fewer digits would more likely be a variable's name. */
  private static final Pattern PRINTED_ADDRESS = Pattern.compile("x\\p{XDigit}{4}");

  /** The type of a label in code, which is known only to be something that can be called. */
  static final CType ROUTINE = CType.INT.function(List.of(), /* takesMore= */ true);

  private final DebugInfo info;
  private final CDebugTable table;
  private final int pc;
  private final @Nullable CFunction function;
  private final List<CVariable> resolved = new ArrayList<>();

  public NameScope(DebugInfo info, int pc) {
    this.info = info;
    this.table = info.c();
    this.pc = pc;
    this.function = table.functionAt(pc).orElse(null);
  }

  /** Returns whether a name stands for a C variable here. */
  public boolean hasVariable(String name) {
    return table.variableAt(pc, name).isPresent() || !table.globalsNamed(name).isEmpty();
  }

  /** Refuses an expression that has named a variable which can never be read here. */
  void checkThatVariablesHavePlaces() {
    for (CVariable variable : resolved) {
      if (variable.locationAt(pc).isEmpty()) {
        throw ExpressionCode.NO_VALUE.exception(
            "'"
                + variable.name()
                + "' is optimised away at "
                + MemoryMap.hex(pc)
                + "; compile with -O0");
      }
    }
  }

  Term resolve(String name) {
    table.variableAt(pc, name).ifPresent(resolved::add);
    return definedInC(name).or(() -> definedByMachine(name)).orElseThrow(() -> unknown(name));
  }

  /** Returns whether a name is only that of a label in data, whose type nothing tells. */
  boolean isDataLabel(String name) {
    return definedInC(name).isEmpty()
        && MachineRegister.named(name).isEmpty()
        && info.addressOf(name).stream().anyMatch(address -> !MemoryMap.isCode(address));
  }

  /** Returns the function that a call would reach, even if a variable hides its name. */
  Term callee(String name) {
    return functionNamed(name)
        .or(() -> definedInC(name))
        .or(() -> label(name))
        .orElseThrow(() -> unknown(name));
  }

  Optional<CType> typedef(String name) {
    return table.variableAt(pc, name).isPresent()
        ? Optional.empty()
        : lookUp(CFile::typedefs, name);
  }

  Optional<Integer> constant(String name) {
    return lookUp(CFile::constants, name).map(CFile.NamedConstant::value);
  }

  Optional<CType> tag(String name) {
    return lookUp(CFile::tags, name);
  }

  private Optional<Term> definedInC(String name) {
    return table
        .variableAt(pc, name)
        .map(NameScope::termOf)
        .or(() -> function == null ? Optional.empty() : definedIn(function.file(), name))
        .or(
            () ->
                only(table.globalsNamed(name), name, CVariable::declaration).map(NameScope::termOf))
        .or(() -> functionNamed(name))
        .or(() -> lookUp(CFile::constants, name).map(constant -> termOf(name, constant)));
  }

  private static Optional<Term> definedIn(CFile file, String name) {
    return Optional.ofNullable(file.constants().get(name))
        .map(constant -> termOf(name, constant))
        .or(() -> functionIn(file, name));
  }

  private static Optional<Term> functionIn(CFile file, String name) {
    return file.functions().stream()
        .filter(candidate -> candidate.name().equals(name))
        .findFirst()
        .map(NameScope::termOf);
  }

  private Optional<Term> functionNamed(String name) {
    List<CFunction> visible =
        table.functionsNamed(name).stream()
            .filter(found -> !found.isStatic() || !found.file().isLibrary())
            .toList();
    List<CFunction> external = visible.stream().filter(found -> !found.isStatic()).toList();
    return Optional.ofNullable(function)
        .flatMap(current -> functionIn(current.file(), name))
        .or(
            () ->
                only(external.isEmpty() ? visible : external, name, CFunction::declaration)
                    .map(NameScope::termOf));
  }

  private Optional<Term> definedByMachine(String name) {
    if (name.equals("NULL")) {
      return Optional.of(Term.constant(CType.VOID.pointer(), name, 0));
    } else if (ownersOfLocal(name).findAny().isPresent()) {
      // A variable that is out of scope must not pass for a register or a label.
      return Optional.empty();
    }
    Optional<MachineRegister> register = MachineRegister.named(name);
    if (register.isPresent()) {
      CType type = register.get() == MachineRegister.PC ? ROUTINE.pointer() : CType.INT;
      return Optional.of(new Term(type, name, 1, frame -> frame.locate(register.get())));
    } else if (PRINTED_ADDRESS.matcher(name).matches() && info.addressOf(name).isEmpty()) {
      return Optional.of(
          Term.constant(CType.UNSIGNED, name, Integer.parseInt(name.substring(1), 16)));
    }
    boolean misspeltC = cNames().stream().anyMatch(name::equalsIgnoreCase);
    return misspeltC ? Optional.empty() : label(name);
  }

  private Optional<Term> label(String name) {
    OptionalInt address = info.addressOf(name);
    if (address.isEmpty()) {
      return Optional.empty();
    }
    CType type = MemoryMap.isCode(address.getAsInt()) ? ROUTINE : CType.INT;
    return Optional.of(new Term(type, name, 1, frame -> new Operand.InMemory(address.getAsInt())));
  }

  /** Looks in this function's file, then in the user's others, and then in the library's. */
  private <T> Optional<T> lookUp(Function<CFile, Map<String, T>> names, String name) {
    return Stream.concat(
            Stream.ofNullable(function).map(CFunction::file),
            table.files().stream().sorted(Comparator.comparing(CFile::isLibrary)))
        .map(file -> names.apply(file).get(name))
        .filter(Objects::nonNull)
        .findFirst();
  }

  private static <T> Optional<T> only(List<T> found, String name, Function<T, ?> place) {
    if (found.size() > 1) {
      throw AMBIGUOUS_NAME.exception(
          "'"
              + name
              + "' is defined at "
              + found.stream().map(place).map(String::valueOf).collect(joining(" and "))
              + "; choose a frame in the file that you mean");
    }
    return found.stream().findFirst();
  }

  private static Term termOf(CVariable variable) {
    return new Term(variable.type(), variable.name(), 1, frame -> frame.locate(variable));
  }

  private static Term termOf(CFunction function) {
    return new Term(
        function.type(), function.name(), 1, frame -> new Operand.InMemory(function.start()));
  }

  private static Term termOf(String name, CFile.NamedConstant constant) {
    return Term.constant(constant.type(), name, constant.value());
  }

  private Stream<CFunction> ownersOfLocal(String name) {
    return table.functions().stream()
        .filter(owner -> !owner.file().isLibrary())
        .filter(owner -> owner.variables().stream().anyMatch(local -> local.name().equals(name)));
  }

  /** Returns the variables and functions that can be named here. */
  public List<String> cNames() {
    List<String> names = new ArrayList<>();
    if (function != null) {
      function.variablesAt(pc).forEach(variable -> names.add(variable.name()));
    }
    for (CFile file : table.files()) {
      if (!file.isLibrary()) {
        file.variables().forEach(variable -> names.add(variable.name()));
        file.functions().forEach(defined -> names.add(defined.name()));
      }
    }
    return names;
  }

  private InvalidInputException unknown(String name) {
    List<String> owners = ownersOfLocal(name).map(CFunction::name).limit(3).toList();
    if (!owners.isEmpty()) {
      return UNKNOWN_NAME.exception(
          "'" + name + "' is not in scope here; it is declared in " + String.join(", ", owners));
    }
    List<String> candidates = cNames();
    boolean knowsC = !candidates.isEmpty();
    candidates.addAll(info.symbols().keySet());
    String hint = Spelling.didYouMean(name, candidates);
    if (name.matches("x\\p{XDigit}{1,3}")) {
      hint = "; C writes that number 0" + name;
    } else if (hint.isEmpty() && !knowsC) {
      hint = "; C's variables are known only in code that Plover compiled with -g";
    }
    return UNKNOWN_NAME.exception("nothing here is called '" + name + "'" + hint);
  }
}
