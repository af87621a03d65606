package dev.plover.lc4.c.types;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A structure or union, laid out without padding as its members are added. */
public final class Structure {
  private static final int WORD_BITS = 16;
  private static final int LCC_UNIT_BITS = 8;

  private final String tag;
  private final boolean union;
  private final List<Member> members = new ArrayList<>();
  private final Map<String, Integer> indexByName = new LinkedHashMap<>();
  private int size;
  private int freeBits;
  private boolean complete;
  private boolean hasConstMember;

  public Structure(String tag, boolean union) {
    this.tag = tag;
    this.union = union;
  }

  /** Adds a member; one with no name lends this structure the names of its own members. */
  public void add(String name, Type type) {
    add(new Member(name, type, allocate(type.size()), 0, 0));
    freeBits = 0;
  }

  /**
   * Adds a bit-field, or padding if it has no name. Fields fill a word from bit 0 upwards; lcc's
   * fill only its low byte, from bit 7 downwards.
   */
  public void addBitField(String name, Type type, int width, boolean asLcc) {
    if (width == 0) {
      freeBits = 0;
      return;
    }
    if (union || width > freeBits) {
      allocate(1);
      freeBits = asLcc && width <= LCC_UNIT_BITS ? LCC_UNIT_BITS : WORD_BITS;
    }
    int shift = asLcc ? freeBits - width : WORD_BITS - freeBits;
    freeBits -= width;
    if (!name.isEmpty()) {
      add(new Member(name, type, union ? 0 : size - 1, width, shift));
    }
  }

  private int allocate(int words) {
    int offset = union ? 0 : size;
    size = Math.max(size, offset + words);
    return offset;
  }

  private void add(Member member) {
    Type type = member.type();
    for (String name : member.name().isEmpty() ? type.structure().names() : Set.of(member.name())) {
      indexByName.put(name, members.size());
    }
    members.add(member);
    hasConstMember |= type.isConst() || (type.isStruct() && type.structure().hasConstMember);
  }

  public void complete() {
    complete = true;
  }

  public boolean isComplete() {
    return complete;
  }

  public boolean isUnion() {
    return union;
  }

  public String tag() {
    return tag;
  }

  public boolean isAnonymous() {
    return tag.isEmpty();
  }

  public boolean hasConstMember() {
    return hasConstMember;
  }

  public int size() {
    return size;
  }

  public List<Member> members() {
    return members;
  }

  public Set<String> names() {
    return indexByName.keySet();
  }

  /** Returns the index of the member that has this name or, being anonymous, holds it; or -1. */
  public int indexOf(String name) {
    return indexByName.getOrDefault(name, -1);
  }

  @Override
  public String toString() {
    return (union ? "union " : "struct ") + (isAnonymous() ? "{...}" : tag);
  }
}
