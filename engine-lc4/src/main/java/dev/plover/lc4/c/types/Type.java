package dev.plover.lc4.c.types;

import static java.util.Objects.requireNonNull;

import dev.plover.lc4.c.report.Reporter;
import org.jspecify.annotations.Nullable;

/** A C type, with its qualifiers. Immutable, except that a structure is completed later. */
public final class Type {
  /** The sorts of type. The integers come first, in order of rank. */
  public enum Kind {
    BOOL("_Bool"),
    CHAR("char"),
    SIGNED_CHAR("signed char"),
    UNSIGNED_CHAR("unsigned char"),
    SHORT("short"),
    UNSIGNED_SHORT("unsigned short"),
    INT("int"),
    UNSIGNED("unsigned"),
    LONG("long"),
    UNSIGNED_LONG("unsigned long"),
    VOID("void"),
    POINTER("pointer"),
    ARRAY("array"),
    FUNCTION("function"),
    STRUCT("struct");

    public final String spelling;

    Kind(String spelling) {
      this.spelling = spelling;
    }
  }

  /** The length of an array declared with {@code []}. */
  public static final int UNKNOWN_LENGTH = -1;

  public static final int CONST = 1;
  public static final int VOLATILE = 2;

  public static final Type VOID = of(Kind.VOID);
  public static final Type CHAR = of(Kind.CHAR);
  public static final Type INT = of(Kind.INT);
  public static final Type UNSIGNED = of(Kind.UNSIGNED);

  private final Kind kind;
  private final int qualifiers;
  private final @Nullable Type target;
  private final int length;
  private final @Nullable Signature signature;
  private final @Nullable Structure structure;
  private final @Nullable Enumeration enumeration;
  private final String typedefName;
  private final int complexity;

  private Type(
      Kind kind,
      int qualifiers,
      @Nullable Type target,
      int length,
      @Nullable Signature signature,
      @Nullable Structure structure) {
    this.kind = kind;
    this.qualifiers = qualifiers;
    this.target = target;
    this.length = length;
    this.signature = signature;
    this.structure = structure;
    this.enumeration = null;
    this.typedefName = "";
    this.complexity =
        1
            + (target == null ? 0 : target.complexity)
            + (signature == null ? 0 : signature.complexity());
  }

  /** Copies a type, with other values for what does not change its representation. */
  private Type(Type base, int qualifiers, @Nullable Enumeration enumeration, String typedefName) {
    this.kind = base.kind;
    this.qualifiers = qualifiers;
    this.target = base.target;
    this.length = base.length;
    this.signature = base.signature;
    this.structure = base.structure;
    this.enumeration = enumeration;
    this.typedefName = typedefName;
    this.complexity = base.complexity;
  }

  /** Returns an integer type or void. */
  public static Type of(Kind kind) {
    return new Type(kind, 0, null, 0, null, null);
  }

  public static Type of(Structure structure) {
    return new Type(Kind.STRUCT, 0, null, 0, null, structure);
  }

  /** Returns the type of an enumeration, which behaves as int. */
  public static Type of(Enumeration enumeration) {
    return new Type(INT, 0, enumeration, "");
  }

  /** Returns the same type, as a typedef names it. */
  public Type named(String name) {
    return new Type(this, qualifiers, enumeration, name);
  }

  public Type pointer() {
    return new Type(Kind.POINTER, 0, this, 0, null, null);
  }

  public Type array(int elements) {
    return new Type(Kind.ARRAY, 0, this, elements, null, null);
  }

  /** Returns the type of a function that returns this. */
  public Type function(Signature parameters) {
    return new Type(Kind.FUNCTION, 0, this, 0, parameters, null);
  }

  /** Returns this with more qualifiers, which on an array go to its elements. */
  public Type qualified(int added) {
    if ((added & ~qualifiers) == 0 || isFunction()) {
      return this;
    }
    return isArray()
        ? target().qualified(added).array(length)
        : new Type(this, qualifiers | added, enumeration, typedefName);
  }

  public Type unqualified() {
    return qualifiers == 0 ? this : new Type(this, 0, enumeration, typedefName);
  }

  /** Returns the type of this as a value: arrays and functions become pointers. */
  public Type decayed() {
    return isArray() ? target().pointer() : isFunction() ? pointer() : this;
  }

  public Kind kind() {
    return kind;
  }

  public int qualifiers() {
    return qualifiers;
  }

  /** Returns what a pointer points to, an array holds or a function returns. */
  public Type target() {
    return requireNonNull(target);
  }

  public int length() {
    return length;
  }

  public Signature signature() {
    return requireNonNull(signature);
  }

  public Structure structure() {
    return requireNonNull(structure);
  }

  /** Returns the enumeration that this int was declared as, if any. */
  public @Nullable Enumeration enumeration() {
    return enumeration;
  }

  /** Returns the typedef's name by which this was written, or "". */
  public String typedefName() {
    return typedefName;
  }

  /** Returns how many types this is built from, which bounds any walk over it. */
  public int complexity() {
    return complexity;
  }

  /** Returns the size in words. Void and functions count as 1, for arithmetic on their pointers. */
  public int size() {
    return isArray() ? Math.max(length, 0) * target().size() : isStruct() ? structure().size() : 1;
  }

  /** Returns whether this is a type of object whose size is known. */
  public boolean isComplete() {
    return isStruct()
        ? structure().isComplete()
        : !isVoid() && !isFunction() && length != UNKNOWN_LENGTH;
  }

  public boolean isInteger() {
    return kind.compareTo(Kind.VOID) < 0;
  }

  public boolean isUnsigned() {
    return switch (kind) {
      case BOOL, UNSIGNED_CHAR, UNSIGNED_SHORT, UNSIGNED, UNSIGNED_LONG, POINTER -> true;
      default -> false;
    };
  }

  public boolean isScalar() {
    return isInteger() || isPointer();
  }

  public boolean isBool() {
    return kind == Kind.BOOL;
  }

  public boolean isVoid() {
    return kind == Kind.VOID;
  }

  public boolean isPointer() {
    return kind == Kind.POINTER;
  }

  public boolean isArray() {
    return kind == Kind.ARRAY;
  }

  public boolean isFunction() {
    return kind == Kind.FUNCTION;
  }

  /** Returns whether this is a structure or a union. */
  public boolean isStruct() {
    return kind == Kind.STRUCT;
  }

  public boolean isConst() {
    return isArray() ? target().isConst() : (qualifiers & CONST) != 0;
  }

  public boolean isVolatile() {
    return isArray() ? target().isVolatile() : (qualifiers & VOLATILE) != 0;
  }

  /** Returns whether two declarations of one thing may have these two types. */
  public boolean isCompatibleWith(Type other) {
    if (kind != other.kind || qualifiers != other.qualifiers) {
      return false;
    }
    return switch (kind) {
      case POINTER -> target().isCompatibleWith(other.target());
      case ARRAY ->
          (length == other.length || length == UNKNOWN_LENGTH || other.length == UNKNOWN_LENGTH)
              && target().isCompatibleWith(other.target());
      case FUNCTION ->
          target().isCompatibleWith(other.target())
              && signature().isCompatibleWith(other.signature());
      case STRUCT -> structure == other.structure;
      default -> true;
    };
  }

  /** Returns the type as C spells it, in quotes. */
  @Override
  public String toString() {
    return Reporter.quote(spell(""));
  }

  String spell(String declarator) {
    String prefix =
        ((qualifiers & CONST) != 0 ? "const " : "")
            + ((qualifiers & VOLATILE) != 0 ? "volatile " : "");
    String tight = declarator.startsWith("*") ? "(" + declarator + ")" : declarator;
    return switch (kind) {
      case POINTER -> target().spell(("*" + prefix + declarator).strip());
      case ARRAY -> target().spell(tight + (length == UNKNOWN_LENGTH ? "[]" : "[" + length + "]"));
      case FUNCTION -> target().spell(tight + signature().spell());
      default ->
          (prefix + (isStruct() ? structure().toString() : kind.spelling) + " " + declarator)
              .strip();
    };
  }
}
