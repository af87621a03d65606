package dev.plover.lc4.program.cinfo;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plover.lc4.isa.MemoryMap;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Parses the records of a file's types. Each but {@code members} defines the type with the next
 * number, from 0, and refers only to earlier ones.
 */
final class TypeRecordParser {
  /** More than the compiler allows a type, and few enough that a walk over one is short. */
  private static final int MAX_COMPLEXITY = 10_000;

  private final List<CType> types = new ArrayList<>();
  private final List<Integer> complexities = new ArrayList<>();
  private final Set<CType> defined = new HashSet<>();

  /** How many types the one being parsed is built from. */
  private int complexity;

  // type-record = "scalar" kind spelling is-signed | "pointer" type | "array" type length
  //             | "struct" is-union tag size | enum | signature | members
  /** Ignores a record that is not about a type. */
  void parse(RecordFields in) {
    complexity = 1;
    switch (in.word()) {
      case "scalar" -> {
        CType.Kind kind = in.constant(CType.Kind.class);
        checkArgument(kind.compareTo(CType.Kind.INTEGER) <= 0);
        add(CType.scalar(kind, in.name(), in.flag()));
      }
      case "pointer" -> add(part(in).pointer());
      case "array" -> add(part(in).array(in.number(CType.UNKNOWN_LENGTH, MemoryMap.SIZE)));
      case "struct" -> add(CType.structure(in.flag(), in.name(), in.number(0, MemoryMap.SIZE)));
      case "enum" -> add(enumeration(in));
      case "signature" -> add(signature(in));
      case "members" -> members(in);
      default -> {}
    }
  }

  /** Reads a type's number. */
  CType type(RecordFields in) {
    return types.get(in.number(0, types.size() - 1));
  }

  private CType part(RecordFields in) {
    int number = in.number(0, types.size() - 1);
    complexity += complexities.get(number);
    checkArgument(complexity <= MAX_COMPLEXITY);
    return types.get(number);
  }

  private void add(CType type) {
    checkArgument(type.size() <= MemoryMap.SIZE);
    types.add(type);
    complexities.add(complexity);
  }

  // enum = "enum" tag is-signed (name value)*
  private static CType enumeration(RecordFields in) {
    String tag = in.name();
    boolean signed = in.flag();
    Map<String, Integer> enumerators = new LinkedHashMap<>();
    while (in.hasNext()) {
      enumerators.put(in.name(), in.signedWord());
    }
    return CType.enumeration(tag, signed, enumerators);
  }

  // signature = "signature" result-type is-variadic parameter-type*
  private CType signature(RecordFields in) {
    CType result = part(in);
    boolean variadic = in.flag();
    List<CType> parameters = new ArrayList<>();
    while (in.hasNext()) {
      parameters.add(part(in));
    }
    return result.function(parameters, variadic);
  }

  // members = "members" type (name type offset width shift)*
  /** A structure that is held whole has its members listed first, so none can hold itself. */
  private void members(RecordFields in) {
    CType owner = type(in);
    List<CType.Member> members = new ArrayList<>();
    while (in.hasNext()) {
      String name = in.name();
      CType type = type(in);
      int offset = in.number(0, owner.size() - type.size());
      int width = in.number(0, Short.SIZE);
      members.add(new CType.Member(name, type, offset, width, in.number(0, Short.SIZE - width)));
      CType held = type;
      while (held.kind() == CType.Kind.ARRAY) {
        held = held.target();
      }
      checkArgument(!held.isStructOrUnion() || defined.contains(held));
    }
    checkArgument(owner.isStructOrUnion() && defined.add(owner));
    owner.define(members);
  }
}
