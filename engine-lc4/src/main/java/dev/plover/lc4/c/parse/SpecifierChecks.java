package dev.plover.lc4.c.parse;

import dev.plover.lc4.c.parse.TypeParser.Specifiers;
import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.report.CWarning;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;

/** Warns of specifiers that say too little, or too much, for the place where they stand. */
final class SpecifierChecks {
  private final Reporter reporter;
  private final boolean lccMode;

  SpecifierChecks(Reporter reporter, boolean lccMode) {
    this.reporter = reporter;
    this.lccMode = lccMode;
  }

  void checkTypeIsGiven(Specifiers specifiers, Token name) {
    if (specifiers.implicitInt()) {
      noteImplicitInt(name);
    }
  }

  /** C89 lets int be left out, and those who write for lcc are used to that. */
  void noteImplicitInt(Token name) {
    if (!lccMode) {
      warnOfImplicitInt(name);
    }
  }

  void warnOfImplicitInt(Token name) {
    reporter.warning(
        CWarning.IMPLICIT_INT,
        name.position(),
        name.describe() + " is declared without a type, so int is taken");
  }

  /** Warns of specifiers that a ';' follows at once, if they declare no tag either. */
  void checkDeclaresTag(Specifiers specifiers, Position at) {
    if (!specifiers.hasTag()) {
      reporter.warning(CWarning.MISSING_DECLARATIONS, at, "this declaration declares nothing");
    }
  }

  void checkParameterStorage(Specifiers specifiers, Position at) {
    String storage = specifiers.inline() ? "inline" : specifiers.storage();
    if (!storage.isEmpty() && !storage.equals("register")) {
      reporter.warning(
          CWarning.PEDANTIC, at, "a parameter cannot be '" + storage + "', so the word is ignored");
    }
  }
}
