package dev.plover.lc4.program.cinfo;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A C type, without qualifiers. Sizes are in words. Immutable once its table has been read, and
 * known by its identity. A structure can lead back to itself through a pointer, but never holds
 * itself.
 */
public final class CType {
  /** The sorts of type. All from {@code BOOL} to {@code POINTER} are one word. */
  public enum Kind {
    VOID,
    BOOL,
    CHAR,
    INTEGER,
    ENUM,
    POINTER,
    ARRAY,
    STRUCT,
    UNION,
    FUNCTION
  }

  /**
   * A member of a structure or union.
   *
   * @param name empty for an anonymous structure or union, whose members count as its owner's
   * @param width the number of bits of a bit-field, or 0
   * @param shift the number of bits below a bit-field in its word
   */
  public record Member(String name, CType type, int offset, int width, int shift) {
    public boolean isBitField() {
      return width > 0;
    }
  }

  /** The length of an array declared with {@code []}. */
  public static final int UNKNOWN_LENGTH = -1;

  public static final CType VOID = scalar(Kind.VOID, "void", false);
  public static final CType CHAR = scalar(Kind.CHAR, "char", true);
  public static final CType INT = scalar(Kind.INTEGER, "int", true);
  public static final CType UNSIGNED = scalar(Kind.INTEGER, "unsigned", false);

  private final Kind kind;
  private final String name;
  private final @Nullable CType target;
  private boolean signed;
  private boolean variadic;
  private int size = 1;
  private int length = UNKNOWN_LENGTH;
  private List<Member> members = List.of();
  private List<CType> parameters = List.of();
  private Map<String, Integer> enumerators = Map.of();

  private CType(Kind kind, String name, @Nullable CType target) {
    this.kind = kind;
    this.name = name;
    this.target = target;
  }

  /** Returns void or an integer type, such as {@code unsigned char}. */
  public static CType scalar(Kind kind, String spelling, boolean signed) {
    CType type = new CType(kind, spelling, null);
    type.signed = signed;
    return type;
  }

  static CType enumeration(String tag, boolean signed, Map<String, Integer> enumerators) {
    CType type = scalar(Kind.ENUM, tagged("enum", tag), signed);
    type.enumerators = ImmutableMap.copyOf(enumerators);
    return type;
  }

  /** Returns a structure or union that has no members until {@link #define} gives it some. */
  static CType structure(boolean union, String tag, int size) {
    CType type =
        new CType(union ? Kind.UNION : Kind.STRUCT, tagged(union ? "union" : "struct", tag), null);
    type.size = size;
    return type;
  }

  private static String tagged(String keyword, String tag) {
    return keyword + " " + (tag.isEmpty() ? "{...}" : tag);
  }

  void define(List<Member> newMembers) {
    members = List.copyOf(newMembers);
  }

  /** Returns the type of a pointer to this. */
  public CType pointer() {
    return new CType(Kind.POINTER, "", this);
  }

  /** Returns the type of an array of this, whose length may be {@link #UNKNOWN_LENGTH}. */
  public CType array(int elements) {
    CType type = new CType(Kind.ARRAY, "", this);
    type.length = elements;
    type.size = Ints.saturatedCast((long) Math.max(elements, 0) * size);
    return type;
  }

  /** Returns the type of a function that returns this. */
  public CType function(List<CType> parameterTypes, boolean takesMore) {
    CType type = new CType(Kind.FUNCTION, "", this);
    type.parameters = List.copyOf(parameterTypes);
    type.variadic = takesMore;
    return type;
  }

  public Kind kind() {
    return kind;
  }

  /** Returns the size: 1 for void and functions, and 0 for an incomplete array or structure. */
  public int size() {
    return size;
  }

  public boolean isSigned() {
    return signed;
  }

  public boolean isInteger() {
    return kind == Kind.BOOL || kind == Kind.CHAR || kind == Kind.INTEGER || kind == Kind.ENUM;
  }

  public boolean isStructOrUnion() {
    return kind == Kind.STRUCT || kind == Kind.UNION;
  }

  /** Returns what a pointer points to, an array holds or a function returns. */
  public CType target() {
    return requireNonNull(target);
  }

  /** Returns an array's number of elements, or {@link #UNKNOWN_LENGTH}. */
  public int length() {
    return length;
  }

  /** Returns the members of a structure or union, or none if it is incomplete. */
  public List<Member> members() {
    return members;
  }

  /** Returns an enumeration's constants in order, as signed words. */
  public Map<String, Integer> enumerators() {
    return enumerators;
  }

  /** Returns the types of a function's named parameters. */
  public List<CType> parameters() {
    return parameters;
  }

  /** Returns whether a function may take more arguments: it has {@code ...}, or no prototype. */
  public boolean isVariadic() {
    return variadic;
  }

  /** Returns the type as C spells it, such as {@code char *[3]}. */
  @Override
  public String toString() {
    String declarator = "";
    CType rest = this;
    for (; rest.target != null; rest = rest.target) {
      String tight = declarator.startsWith("*") ? "(" + declarator + ")" : declarator;
      declarator =
          switch (rest.kind) {
            case POINTER -> "*" + declarator;
            case ARRAY -> tight + "[" + (rest.length == UNKNOWN_LENGTH ? "" : rest.length) + "]";
            default -> tight + "(" + rest.spellParameters() + ")";
          };
    }
    return (rest.name + " " + declarator).strip();
  }

  private String spellParameters() {
    if (parameters.isEmpty()) {
      return variadic ? "" : "void";
    }
    return Joiner.on(", ").join(parameters) + (variadic ? ", ..." : "");
  }
}
