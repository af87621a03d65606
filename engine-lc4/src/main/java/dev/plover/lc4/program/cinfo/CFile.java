package dev.plover.lc4.program.cinfo;

import dev.plover.api.lc4.SourceLine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One compiled file with all that it includes. Immutable once its table has been read. */
public final class CFile {
  /** An enumerator, or a macro that stands for an integer. The value is a signed word. */
  public record NamedConstant(int value, CType type) {}

  /**
   * A signed {@code %}, on which C and lcc differ if an operand is negative.
   *
   * @param address that of the DIV which takes its two operands
   */
  public record Remainder(int address, SourceLine line) {}

  private final String name;
  final List<CFunction> functions = new ArrayList<>();
  final List<CVariable> variables = new ArrayList<>();
  final List<CVariable> staticObjects = new ArrayList<>();
  final Map<String, CType> typedefs = new LinkedHashMap<>();
  final Map<String, CType> tags = new LinkedHashMap<>();
  final Map<String, NamedConstant> constants = new LinkedHashMap<>();
  final List<Remainder> remainders = new ArrayList<>();
  boolean library;
  boolean guarded;
  boolean usesCourseHeader;

  CFile(String name) {
    this.name = name;
  }

  public String name() {
    return name;
  }

  /** Returns whether this is part of the bundled C library. */
  public boolean isLibrary() {
    return library;
  }

  /** Returns whether an unused guard word follows each of its static arrays and structures. */
  public boolean isGuarded() {
    return guarded;
  }

  /** Returns whether it declares the course's {@code lc4_} functions, as code for lcc does. */
  public boolean usesCourseHeader() {
    return usesCourseHeader;
  }

  public List<CFunction> functions() {
    return Collections.unmodifiableList(functions);
  }

  /** Returns what can be named anywhere in the file: its globals, statics and externs. */
  public List<CVariable> variables() {
    return Collections.unmodifiableList(variables);
  }

  /** Returns all that it defines at fixed addresses, static locals and literals included. */
  public List<CVariable> staticObjects() {
    return Collections.unmodifiableList(staticObjects);
  }

  public Map<String, CType> typedefs() {
    return Collections.unmodifiableMap(typedefs);
  }

  /** Returns the structures, unions and enumerations by tag. */
  public Map<String, CType> tags() {
    return Collections.unmodifiableMap(tags);
  }

  public Map<String, NamedConstant> constants() {
    return Collections.unmodifiableMap(constants);
  }

  public List<Remainder> remainders() {
    return Collections.unmodifiableList(remainders);
  }

  @Override
  public String toString() {
    return name;
  }
}
