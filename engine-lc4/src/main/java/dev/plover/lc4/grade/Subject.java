package dev.plover.lc4.grade;

import dev.plover.api.Source;
import java.util.HexFormat;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a run sets going.
 *
 * @param name the function's name, the trap's label, or {@code TRAP x08}; otherwise empty
 * @param trap the trap's number, if it is entered through the table
 */
record Subject(Subject.Type type, String name, OptionalInt trap, Optional<Source> script) {
  enum Type {
    FUNCTION,
    TRAP,
    PROGRAM,
    SCRIPT
  }

  static Subject function(String name) {
    return new Subject(Type.FUNCTION, name, OptionalInt.empty(), Optional.empty());
  }

  static Subject trap(int number) {
    String name = "TRAP x" + HexFormat.of().withUpperCase().toHexDigits((byte) number);
    return new Subject(Type.TRAP, name, OptionalInt.of(number), Optional.empty());
  }

  static Subject trap(String label) {
    return new Subject(Type.TRAP, label, OptionalInt.empty(), Optional.empty());
  }

  static Subject program() {
    return new Subject(Type.PROGRAM, "", OptionalInt.empty(), Optional.empty());
  }

  static Subject script(Source script) {
    return new Subject(Type.SCRIPT, "", OptionalInt.empty(), Optional.of(script));
  }

  boolean isCall() {
    return type == Type.FUNCTION || type == Type.TRAP;
  }
}
