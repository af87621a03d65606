package dev.plover.lc4.c.generated;

import java.util.List;

/** A type of a generated program. Sizes are those of {@link Run}'s memory, not the machine's. */
sealed interface CType {
  String declare(String declarator);

  default int size() {
    return 1;
  }

  /** Returns the types of the elements or members. */
  default List<CType> parts() {
    return List.of();
  }

  default boolean holdsPointer() {
    return this instanceof Pointer || parts().stream().anyMatch(CType::holdsPointer);
  }

  /** An integer or a bit-field. Its values are held as the numbers that they stand for. */
  record Int(String name, int bits, boolean signed, boolean promotesToUnsigned) implements CType {
    int convert(int value) {
      if (equals(Types.BOOL)) {
        return value == 0 ? 0 : 1;
      }
      int spare = Integer.SIZE - bits;
      return signed ? value << spare >> spare : value << spare >>> spare;
    }

    Int promoted() {
      return promotesToUnsigned ? Types.UNSIGNED : Types.INT;
    }

    Int commonWith(Int other) {
      return promotesToUnsigned ? Types.UNSIGNED : other.promoted();
    }

    boolean isBitField() {
      return bits < 16 && !equals(Types.BOOL);
    }

    @Override
    public String declare(String declarator) {
      return name + " " + declarator + (isBitField() ? " : " + bits : "");
    }
  }

  /**
   * A pointer that is always safe to follow.
   *
   * @param span how many elements are sure to lie at and after it
   * @param level the deepest {@link Variable#level} that it may point to
   */
  record Pointer(CType target, int span, int level) implements CType {
    Pointer reaching(int newLevel) {
      return new Pointer(target, span, newLevel);
    }

    @Override
    public String declare(String declarator) {
      return target.declare(target instanceof Array ? "(*" + declarator + ")" : "*" + declarator);
    }
  }

  record Array(CType element, int length) implements CType {
    @Override
    public String declare(String declarator) {
      return element.declare(declarator + "[" + length + "]");
    }

    @Override
    public int size() {
      return length * element.size();
    }

    @Override
    public List<CType> parts() {
      return List.of(element);
    }
  }

  /** A structure, whose members are named m0, m1 and so on. */
  record Struct(String tag, List<CType> parts) implements CType {
    int offsetOf(int member) {
      return parts.stream().limit(member).mapToInt(CType::size).sum();
    }

    String definition() {
      StringBuilder text = new StringBuilder("struct " + tag + " {\n");
      for (int i = 0; i < parts.size(); i++) {
        text.append(parts.get(i).declare("m" + i)).append(";\n");
      }
      return text + "};\n";
    }

    @Override
    public String declare(String declarator) {
      return "struct " + tag + " " + declarator;
    }

    @Override
    public int size() {
      return offsetOf(parts.size());
    }
  }

  record Nothing() implements CType {
    @Override
    public String declare(String declarator) {
      return "void " + declarator;
    }
  }
}
