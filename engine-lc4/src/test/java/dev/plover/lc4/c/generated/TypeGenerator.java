package dev.plover.lc4.c.generated;

import static dev.plover.lc4.c.generated.Dice.option;

import java.util.ArrayList;
import java.util.List;

/** Invents types. */
final class TypeGenerator {
  final List<CType.Struct> structs = new ArrayList<>();

  private final Dice dice;

  /** Only these are used, so that each pointer has some global to point to. */
  private final List<CType.Pointer> pointers = new ArrayList<>();

  TypeGenerator(Dice dice) {
    this.dice = dice;
  }

  /** Allows pointers to a global of this type, and to its parts. */
  void admit(CType type) {
    if (!(type instanceof CType.Int integer && integer.isBitField())) {
      pointers.add(new CType.Pointer(type, 1, Variable.LASTING));
    }
    if (type instanceof CType.Array array) {
      pointers.add(
          new CType.Pointer(array.element(), dice.between(1, array.length()), Variable.LASTING));
    }
    type.parts().forEach(this::admit);
  }

  CType.Int integer() {
    return dice.oneIn(6)
        ? dice.any(Types.RARER_INTEGERS)
        : dice.oneIn(3) ? Types.UNSIGNED : Types.INT;
  }

  /** Returns a type that can be passed and returned. */
  CType value() {
    return dice.pick(
        this::integer,
        List.of(
            option("integer", 8, this::integer),
            option("pointer", 2, () -> dice.any(pointers)),
            option("struct", 1, () -> dice.any(structs))));
  }

  CType variable() {
    return dice.<CType>pick(
        this::value,
        List.of(
            option("scalar", 16, this::value),
            option("array", 4, this::array),
            option(
                "matrix",
                1,
                () ->
                    new CType.Array(
                        new CType.Array(integer(), dice.between(1, 5)), dice.between(2, 4))),
            option(
                "large array",
                1,
                () -> new CType.Array(integer(), dice.between(14, dice.oneIn(3) ? 300 : 40)))));
  }

  private CType array() {
    CType element = value();
    return new CType.Array(element, dice.between(1, element instanceof CType.Int ? 9 : 3));
  }

  CType.Struct newStruct() {
    CType.Struct struct = new CType.Struct("s" + structs.size(), dice.several(1, 4, this::member));
    structs.add(struct);
    return struct;
  }

  private CType member() {
    return dice.<CType>pick(
        this::integer,
        List.of(
            option("plain member", 6, this::value),
            option(
                "array member",
                2,
                () -> new CType.Array(integer(), dice.between(1, dice.oneIn(5) ? 40 : 4))),
            option("bit-field", 3, this::bitField)));
  }

  private CType bitField() {
    boolean signed = dice.oneIn(2);
    return new CType.Int(
        signed ? "signed" : "unsigned", dice.between(1, dice.oneIn(2) ? 15 : 5), signed, false);
  }
}
