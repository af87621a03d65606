package dev.plover.lc4.c.emit;

import dev.plover.lc4.c.types.Enumeration;
import dev.plover.lc4.c.types.Member;
import dev.plover.lc4.c.types.Structure;
import dev.plover.lc4.c.types.Type;
import dev.plover.lc4.program.cinfo.CType;
import dev.plover.lc4.program.cinfo.RecordBlock;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Numbers a file's types, and writes the record of each the first time that it is met. */
final class TypeRecords {
  private final RecordBlock out;

  /** By the structure or enumeration, or by a list of what the type is made from. */
  private final Map<Object, Integer> numbers = new HashMap<>();

  private final Deque<Structure> pending = new ArrayDeque<>();
  private final Set<Structure> listed = new HashSet<>();

  TypeRecords(RecordBlock out) {
    this.out = out;
  }

  int numberOf(Type type) {
    // A typedef lets a type be a thousand deep in a source that nests nothing, so this is a loop.
    Deque<Type> derived = new ArrayDeque<>();
    Type rest = type;
    for (; rest.isPointer() || rest.isArray() || rest.isFunction(); rest = rest.target()) {
      derived.push(rest);
    }
    int number = basic(rest);
    while (!derived.isEmpty()) {
      number = derived(derived.pop(), number);
    }
    return number;
  }

  private int basic(Type type) {
    Enumeration enumeration = type.enumeration();
    Object key =
        type.isStruct() ? type.structure() : enumeration != null ? enumeration : type.kind();
    Integer known = numbers.get(key);
    if (known != null) {
      return known;
    }
    if (type.isStruct()) {
      Structure structure = type.structure();
      out.record("struct").flag(structure.isUnion()).name(structure.tag()).number(type.size());
      pending.add(structure);
    } else if (enumeration != null) {
      out.record("enum").name(enumeration.tag()).flag(true);
      for (Map.Entry<String, Integer> constant : enumeration.constants().entrySet()) {
        out.name(constant.getKey()).number(constant.getValue().shortValue());
      }
    } else {
      out.record("scalar").constant(kindOf(type)).name(type.kind().spelling);
      out.flag(type.isInteger() && !type.isUnsigned());
    }
    return add(key);
  }

  private static CType.Kind kindOf(Type scalar) {
    return switch (scalar.kind()) {
      case VOID -> CType.Kind.VOID;
      case BOOL -> CType.Kind.BOOL;
      case CHAR, SIGNED_CHAR, UNSIGNED_CHAR -> CType.Kind.CHAR;
      default -> CType.Kind.INTEGER;
    };
  }

  private int derived(Type type, int target) {
    List<Integer> fields = new ArrayList<>(List.of(target));
    if (type.isArray()) {
      fields.add(type.length());
    } else if (type.isFunction()) {
      fields.add(type.signature().variadic() || !type.signature().prototype() ? 1 : 0);
      for (Type parameter : type.signature().parameters()) {
        fields.add(numberOf(parameter));
      }
    }
    String keyword = type.isPointer() ? "pointer" : type.isArray() ? "array" : "signature";
    Object key = List.of(keyword, fields);
    Integer known = numbers.get(key);
    if (known != null) {
      return known;
    }
    out.record(keyword);
    for (int field : fields) {
      out.number(field);
    }
    return add(key);
  }

  private int add(Object key) {
    numbers.put(key, numbers.size());
    return numbers.size() - 1;
  }

  /** Lists the members of every structure met, each after the structures that it holds whole. */
  void finish() {
    while (!pending.isEmpty()) {
      Structure structure = pending.element();
      int waiting = pending.size();
      for (Member member : listed.contains(structure) ? List.<Member>of() : structure.members()) {
        Type held = member.type();
        while (held.isArray()) {
          held = held.target();
        }
        if (held.isStruct() && !listed.contains(held.structure())) {
          pending.push(held.structure());
        }
      }
      if (pending.size() == waiting && listed.add(pending.pop())) {
        listMembers(structure);
      }
    }
  }

  private void listMembers(Structure structure) {
    int owner = numberOf(Type.of(structure));
    List<Member> members = structure.members();
    int[] types = new int[members.size()];
    for (int i = 0; i < types.length; i++) {
      types[i] = numberOf(members.get(i).type());
    }
    out.record("members").number(owner);
    for (int i = 0; i < types.length; i++) {
      Member member = members.get(i);
      out.name(member.name()).number(types[i]).number(member.offset());
      out.number(member.width()).number(member.shift());
    }
  }
}
