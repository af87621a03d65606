package dev.plover.lc4.c.parse;

import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.report.ParseException;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.types.Structure;
import dev.plover.lc4.c.types.Type;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Parses structures, unions and enumerations. */
final class TagParser {
  private final Context context;
  private final Tokens tokens;
  private final Reporter reporter;
  private final Set<Structure> beingDefined = new HashSet<>();
  private @Nullable Structure justDefined;

  TagParser(Context context) {
    this.context = context;
    this.tokens = context.tokens;
    this.reporter = context.reporter;
  }

  // tagged = ("struct" | "union" | "enum") name? ("{" ... "}")?
  Type parse() {
    Token keyword = tokens.next();
    Position at = tokens.position();
    String tag = tokens.at("{") ? "" : tokens.identifier("a name or '{'").text();
    boolean defines = tokens.at("{");
    Type type = tag.isEmpty() ? null : context.scopes.findTag(tag, defines || tokens.at(";"));
    if (type == null) {
      type = keyword.is("enum") ? Type.INT : Type.of(new Structure(tag, keyword.is("union")));
      context.scopes.declareTag(tag, type, defines);
    } else if (!keyword.is(
        !type.isStruct() ? "enum" : type.structure().isUnion() ? "union" : "struct")) {
      throw reporter.abandon(
          at,
          Reporter.quote(tag) + " is already the tag of something that is no " + keyword.text());
    } else if (defines && (type.isComplete() || beingDefined.contains(type.structure()))) {
      throw reporter.abandon(
          at, Reporter.quote(keyword.text() + " " + tag) + " is already defined");
    }
    if (defines && type.isStruct()) {
      members(type.structure());
    } else if (defines) {
      type = enumerators();
      context.scopes.declareTag(tag, type, true);
    }
    return type;
  }

  // enumerators = "{" name ("=" constant)? ("," name ("=" constant)?)* ","? "}"
  private Type enumerators() {
    tokens.expect("{");
    int value = 0;
    boolean natural = true;
    do {
      Token name = tokens.identifier("an enumerator's name");
      if (tokens.accept("=")) {
        value = context.expressions().constant("an enumerator's value").value();
      }
      context.scopes.declare(name, Symbol.Kind.ENUMERATOR, Type.INT).value = (short) value;
      natural &= value++ >= 0;
    } while (tokens.accept(",") && !tokens.at("}"));
    if (!tokens.accept("}")) {
      throw tokens.unexpected("',' or '}'");
    }
    return natural ? Type.of(Type.Kind.NONNEGATIVE_ENUM) : Type.INT;
  }

  // members = "{" (specifiers (member ("," member)*)? ";")* "}"
  private void members(Structure structure) {
    Position at = tokens.next().position();
    int braces = tokens.openBraces();
    context.nesting.enter(at);
    beingDefined.add(structure);
    boolean broken = false;
    while (!tokens.at("}") && !tokens.peek().isEnd()) {
      try {
        if (!tokens.accept(";")) {
          memberDeclaration(structure);
        }
      } catch (ParseException e) {
        broken = true;
        tokens.recover(braces);
      }
    }
    beingDefined.remove(structure);
    context.nesting.leave();
    if (structure.members().isEmpty()) {
      if (!broken) {
        reporter.error(at, Type.of(structure) + " needs at least one member");
      }
      structure.add("?", Type.INT);
    }
    structure.complete();
    justDefined = structure;
    tokens.expect("}");
  }

  private void memberDeclaration(Structure structure) {
    Position at = tokens.position();
    justDefined = null;
    SpecifierParser.Specifiers specifiers = context.specifiers().parse();
    Type base = specifiers.type();
    if (!specifiers.storage().isEmpty()) {
      reporter.error(at, "a member cannot be '" + specifiers.storage() + "'");
    }
    if (!tokens.at(";")) {
      do {
        member(structure, base);
      } while (tokens.accept(","));
    } else if (base.isStruct()
        && base.structure().isAnonymous()
        && base.structure() == justDefined) {
      for (String name : base.structure().names()) {
        checkNew(structure, name, at);
      }
      add(structure, "", base, at);
    }
    tokens.expectSemicolon();
  }

  // member = declarator | declarator? ":" constant
  private void member(Structure structure, Type base) {
    Position at = tokens.position();
    String name = "";
    Type type = base;
    if (!tokens.at(":")) {
      Declarator declarator = context.declarators().named(base);
      name = declarator.name().text();
      type = declarator.type();
      checkNew(structure, name, at);
    }
    if (tokens.accept(":")) {
      int width = context.expressions().constant("a bit-field's width").value();
      if (!type.isInteger() || width < (name.isEmpty() ? 0 : 1) || width > Short.SIZE) {
        throw reporter.abandon(at, "a bit-field must be an integer from 1 to 16 bits wide");
      }
      boolean natural = type.kind() == Type.Kind.NONNEGATIVE_ENUM;
      structure.addBitField(
          name,
          natural ? Type.UNSIGNED.qualified(type.qualifiers()) : type,
          width,
          context.lccMode);
    } else if (type.isComplete()
        || (type.isArray() && structure.size() > 0 && tokens.peekSecond().is("}"))) {
      add(structure, name, type, at);
    } else {
      throw reporter.abandon(
          at,
          "the member " + Reporter.quote(name) + " has type " + type + ", whose size is not known");
    }
  }

  private void add(Structure structure, String name, Type type, Position at) {
    context
        .declarators()
        .checkSize((long) (structure.isUnion() ? 0 : structure.size()) + type.size(), at);
    structure.add(name, type);
  }

  private void checkNew(Structure structure, String name, Position at) {
    if (structure.indexOf(name) >= 0) {
      throw reporter.abandon(
          at, Type.of(structure) + " already has a member " + Reporter.quote(name));
    }
  }
}
