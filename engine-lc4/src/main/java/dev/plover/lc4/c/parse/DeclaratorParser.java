package dev.plover.lc4.c.parse;

import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.report.ParseException;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.tree.Expr;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.types.Signature;
import dev.plover.lc4.c.types.Type;
import dev.plover.lc4.isa.MemoryMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses the part of a declaration that builds pointers, arrays and functions around a name. */
final class DeclaratorParser {
  /** Sizes are unsigned words. Whether the data of a whole program fits is checked later. */
  static final int MAX_OBJECT_WORDS = 0xFFFF;

  private static final int MAX_COMPLEXITY = 1000;

  /** One step from a type to a pointer to it, an array of it or a function returning it. */
  private record Derivation(
      Type.Kind kind,
      Position position,
      int detail,
      Signature signature,
      List<Declarator> parameters,
      Scopes.@Nullable Scope scope) {
    Derivation(Type.Kind kind, Position position, int qualifiersOrLength) {
      this(kind, position, qualifiersOrLength, Signature.UNSPECIFIED, List.of(), null);
    }
  }

  private final Context context;
  private final Tokens tokens;
  private final Reporter reporter;

  DeclaratorParser(Context context) {
    this.context = context;
    this.tokens = context.tokens;
    this.reporter = context.reporter;
  }

  Declarator named(Type base) {
    return declarator(base, true);
  }

  // type-name = specifiers abstract-declarator
  Type typeName() {
    Position at = tokens.position();
    SpecifierParser.Specifiers specifiers = context.specifiers().parse();
    Declarator declarator = declarator(specifiers.type(), false);
    if (declarator.isNamed() || !specifiers.storage().isEmpty()) {
      throw reporter.abandon(at, "expected a type alone, without a name or storage class");
    }
    return declarator.type();
  }

  private Declarator declarator(Type base, boolean needsName) {
    List<Derivation> steps = new ArrayList<>();
    Token name = derivations(steps, needsName);
    Type type = base;
    for (int i = steps.size() - 1; i >= 0; i--) {
      type = derive(type, steps.get(i));
    }
    boolean isNamed = Tokens.isIdentifier(name);
    return steps.isEmpty()
        ? new Declarator(name, isNamed, type)
        : new Declarator(name, isNamed, type, steps.get(0).parameters(), steps.get(0).scope());
  }

  // declarator = ("*" qualifier*)* (name | "(" declarator ")")? ("[" ... "]" | "(" ... ")")*
  /** Adds the steps from the name outwards, and returns the name. */
  private Token derivations(List<Derivation> steps, boolean needsName) {
    context.nesting.enter(tokens.position());
    try {
      Deque<Derivation> pointers = new ArrayDeque<>();
      while (tokens.at("*")) {
        pointers.push(new Derivation(Type.Kind.POINTER, tokens.next().position(), qualifiers()));
        reporter.checkNesting(pointers.size(), tokens.position(), "pointers");
      }
      Token name = tokens.peek();
      if (tokens.at("(")
          && (needsName
              || !(tokens.peekSecond().is(")")
                  || context.specifiers().starts(tokens.peekSecond())))) {
        tokens.next();
        name = derivations(steps, needsName);
        tokens.expect(")");
      } else if (needsName || Tokens.isIdentifier(name)) {
        tokens.identifier("a name");
      }
      while (tokens.at("[") || tokens.at("(")) {
        steps.add(tokens.at("[") ? arrayCalled(name) : function());
        reporter.checkNesting(steps.size(), tokens.position(), "arrays and functions");
      }
      steps.addAll(pointers);
      return name;
    } finally {
      context.nesting.leave();
    }
  }

  private int qualifiers() {
    int qualifiers = 0;
    // "restrict" promises something that the optimiser does not use, and is a plain name in C89.
    while (SpecifierParser.qualifierOf(tokens.peek()) != 0
        || (tokens.at("restrict") && tokens.peekSecond().isName())) {
      qualifiers |= SpecifierParser.qualifierOf(tokens.next());
    }
    return qualifiers;
  }

  private Derivation arrayCalled(Token name) {
    try {
      return array();
    } catch (ParseException e) {
      context.scopes.excuse(name.text());
      throw e;
    }
  }

  private Derivation array() {
    Position at = tokens.next().position();
    int length = Type.UNKNOWN_LENGTH;
    if (!tokens.at("]")) {
      Expr.Constant constant =
          context
              .expressions()
              .constant("variable-length arrays are not supported, so an array's length");
      length = constant.type().isUnsigned() ? constant.value() & 0xFFFF : constant.value();
      if (length <= 0) {
        throw reporter.abandon(
            at, "an array's length must be from 1 to 32767, but this one comes to " + length);
      }
    }
    tokens.expect("]");
    return new Derivation(Type.Kind.ARRAY, at, length);
  }

  // parameters = "(" ("void" | name ("," name)* | parameter ("," parameter)* ("," "...")?)? ")"
  private Derivation function() {
    Position at = tokens.next().position();
    List<Declarator> parameters = new ArrayList<>();
    Signature signature = Signature.UNSPECIFIED;
    Scopes.Scope scope = context.scopes.openPrototype();
    try {
      if (context.specifiers().starts(tokens.peek()) || context.specifiers().atUnknownType()) {
        signature = prototype(parameters);
      } else if (!tokens.at(")")) {
        do {
          Token name = tokens.identifier("a parameter");
          context.scopes.declare(name, Symbol.Kind.AUTOMATIC, Type.INT);
          parameters.add(new Declarator(name, true, Type.INT));
        } while (tokens.accept(","));
      }
    } finally {
      context.scopes.close();
    }
    tokens.expect(")");
    return new Derivation(Type.Kind.FUNCTION, at, 0, signature, parameters, scope);
  }

  private Signature prototype(List<Declarator> parameters) {
    List<Type> types = new ArrayList<>();
    do {
      if (tokens.accept("...")) {
        return new Signature(types, true, true);
      }
      Position at = tokens.position();
      if (!tokens.peek().isName()) {
        throw tokens.unexpected("a parameter");
      }
      SpecifierParser.Specifiers specifiers = context.specifiers().parse();
      Declarator parameter = declarator(specifiers.type(), false);
      Type type = parameter.type().decayed();
      if (!type.isVoid()) {
        if (parameter.isNamed()) {
          context.scopes.declare(parameter.name(), Symbol.Kind.AUTOMATIC, type).typeUnknown =
              specifiers.unknown();
        }
        parameters.add(new Declarator(parameter.name(), parameter.isNamed(), type));
        types.add(type.unqualified());
      } else if (parameter.isNamed() || !types.isEmpty() || !tokens.at(")")) {
        throw reporter.abandon(at, "a parameter cannot be void");
      }
    } while (tokens.accept(","));
    return new Signature(types, false, true);
  }

  private Type derive(Type from, Derivation step) {
    Position at = step.position();
    Type type;
    if (step.kind() == Type.Kind.POINTER) {
      type = from.pointer().qualified(step.detail());
    } else if (step.kind() == Type.Kind.ARRAY) {
      if (!from.isComplete()) {
        throw reporter.abandon(at, "an array cannot hold " + from + ", whose size is not known");
      }
      checkSize((long) from.size() * step.detail(), at);
      type = from.array(step.detail());
    } else {
      if (from.isArray() || from.isFunction()) {
        throw reporter.abandon(at, "a function cannot return " + from + "; return a pointer");
      }
      type = from.unqualified().function(step.signature());
    }
    if (type.complexity() > MAX_COMPLEXITY) {
      throw reporter.fatal(at, "this type is over the limit of " + MAX_COMPLEXITY + " parts");
    }
    return type;
  }

  void checkSize(long words, Position at) {
    if (words > MAX_OBJECT_WORDS) {
      int room = MemoryMap.OS_CODE - MemoryMap.USER_DATA;
      throw reporter.abandon(
          at,
          "an object of "
              + words
              + " words is too big for memory by "
              + (words - room)
              + "; data and stack share "
              + room
              + " words");
    }
  }
}
