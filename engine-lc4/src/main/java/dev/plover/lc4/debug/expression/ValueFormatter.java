package dev.plover.lc4.debug.expression;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.program.cinfo.CType;
import dev.plover.lc4.program.cinfo.CType.Kind;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Writes one value on one line, as its type reads it, in bounded time and space. */
final class ValueFormatter {
  /** The most scalars, lists and characters in one value. */
  private static final int MAX_PARTS = 300;

  private static final int MAX_DEPTH = 20;

  private final Lc4Machine machine;
  private final IntFunction<Optional<String>> names;
  private final IntUnaryOperator unsetBits;
  private int partsLeft = MAX_PARTS;

  ValueFormatter(
      Lc4Machine machine, IntFunction<Optional<String>> names, IntUnaryOperator unsetBits) {
    this.machine = machine;
    this.names = names;
    this.unsetBits = unsetBits;
  }

  String format(CType type, Operand operand) {
    return format(type, operand, 0);
  }

  private String format(CType type, Operand operand, int depth) {
    partsLeft--;
    if (type.kind() == Kind.FUNCTION && operand instanceof Operand.InMemory entry) {
      return address(entry.address());
    } else if (operand.readable() instanceof Operand.Missing missing) {
      return "<" + missing.reason() + ">";
    } else if (operand instanceof Operand.InMemory place && isUnset(type, place)) {
      return "<never set>";
    }
    return switch (type.kind()) {
      case VOID -> "void";
      case ARRAY -> array(type, operand, depth);
      case STRUCT, UNION -> structure(type, operand, depth);
      case POINTER -> pointer(type.target(), operand.read(machine, type, ""));
      default -> scalar(type, operand.read(machine, type, ""));
    };
  }

  /** Returns whether every word of an object, or a bit-field's part of one, was never set. */
  private boolean isUnset(CType type, Operand.InMemory place) {
    int end = Math.min(place.address() + type.size(), MemoryMap.SIZE);
    return type.size() > 0
        && IntStream.range(place.address(), end)
            .allMatch(
                at -> place.extract(unsetBits.applyAsInt(at), type) == place.extract(0xFFFF, type));
  }

  /** Writes a scalar without reading memory. */
  static String scalar(CType type, int word) {
    String number = Integer.toString(numberIn(type, word));
    return switch (type.kind()) {
      case CHAR -> word == 0 || isText(word) ? quote(String.valueOf((char) word), '\'') : number;
      case ENUM ->
          type.enumerators().entrySet().stream()
              .filter(enumerator -> enumerator.getValue() == (short) word)
              .map(Map.Entry::getKey)
              .findFirst()
              .orElse(number);
      case POINTER -> word == 0 ? "NULL" : MemoryMap.hex(word);
      default -> number;
    };
  }

  static int numberIn(CType type, int word) {
    return TermOperators.number(word, !type.isSigned() && type.kind() != Kind.ENUM);
  }

  private String pointer(CType target, int address) {
    if (address == 0) {
      return "NULL";
    }
    boolean toText = target.kind() == Kind.CHAR && !MemoryMap.isCode(address);
    return (toText ? string(address, MemoryMap.SIZE) : Optional.<String>empty())
        .orElseGet(() -> address(address));
  }

  private String address(int address) {
    return MemoryMap.hex(address) + names.apply(address).map(name -> " <" + name + ">").orElse("");
  }

  private String array(CType type, Operand operand, int depth) {
    CType element = type.target();
    if (operand instanceof Operand.InMemory start) {
      if (type.length() == CType.UNKNOWN_LENGTH) {
        return pointer(element, start.address());
      }
      Optional<String> text =
          element.kind() == Kind.CHAR ? string(start.address(), type.length()) : Optional.empty();
      if (text.isPresent()) {
        return text.get();
      }
    }
    return list(
        type.length(), depth, i -> format(element, operand.plus(i * element.size()), depth + 1));
  }

  private String structure(CType type, Operand operand, int depth) {
    List<CType.Member> members = TermOperators.membersOf(type);
    if (members.isEmpty()) {
      return "<incomplete type>";
    }
    return list(
        members.size(),
        depth,
        i -> {
          CType.Member member = members.get(i);
          return member.name() + " = " + format(member.type(), operand.member(member), depth + 1);
        });
  }

  private String list(int length, int depth, IntFunction<String> items) {
    StringJoiner list = new StringJoiner(", ", "{", "}");
    for (int i = 0; i < length; i++) {
      if (partsLeft <= 0 || depth == MAX_DEPTH) {
        return list.add("...").toString();
      }
      list.add(items.apply(i));
    }
    return list.toString();
  }

  /** Returns the string in at most some words, unless they hold small numbers rather than text. */
  private Optional<String> string(int start, int length) {
    StringBuilder text = new StringBuilder();
    int end = Math.min(start + length, MemoryMap.SIZE);
    int at = start;
    for (; at < end && machine.memory(at) != 0 && text.length() < partsLeft; at++) {
      if (!isText(machine.memory(at))) {
        return Optional.empty();
      }
      text.append((char) machine.memory(at));
    }
    if (IntStream.range(start, Math.min(at + 1, end)).anyMatch(i -> unsetBits.applyAsInt(i) != 0)) {
      // A zero that happens to be there must not pass for a terminator.
      return Optional.empty();
    }
    partsLeft -= text.length();
    boolean cut = at < end && machine.memory(at) != 0;
    return Optional.of(quote(text.toString(), '"') + (cut ? "..." : ""));
  }

  /** Returns whether a word is a printable character of Latin-1, or a common control character. */
  private static boolean isText(int word) {
    return (word <= 0xFF && !Character.isISOControl(word)) || "\b\t\n\r\033".indexOf(word) >= 0;
  }

  private static String quote(String text, char quote) {
    StringBuilder quoted = new StringBuilder().append(quote);
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == 0) {
        quoted.append("\\0");
      } else if (c < ' ' || c == quote || c == '\\') {
        quoted.append('\\').append(LexemeStream.ESCAPES.charAt(LexemeStream.ESCAPED.indexOf(c)));
      } else {
        quoted.append(c);
      }
    }
    return quoted.append(quote).toString();
  }
}
