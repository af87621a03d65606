package dev.plover.lc4.c.tree;

import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.types.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that a name stands for, or an unnamed object such as a string. */
public final class Symbol {
  /** What a symbol is, and who can see it. */
  public enum Kind {
    /** A parameter, or a variable that lives as long as its block. */
    AUTOMATIC,
    /** A function or static variable that only this file sees. */
    STATIC,
    EXTERNAL,
    TYPEDEF,
    ENUMERATOR
  }

  /** Empty for a string or a compound literal. */
  public final String name;

  public final Kind kind;
  public Type type;

  /** Where it is defined, or until then declared. */
  public Position position;

  public boolean defined;
  public boolean addressTaken;

  /** Whether all that is known of this function is that it was called. */
  public boolean implicit;

  public boolean inline;
  public boolean register;

  /** Whether it has the attribute {@code unused}, by which its author says that that is meant. */
  public boolean maybeUnused;

  /** Whether it is a function that is declared never to return. */
  public boolean noReturn;

  /** Whether it is a parameter that was written as an array, and so is a pointer. */
  public boolean writtenAsArray;

  /** How many times expressions name it, those under {@code sizeof} included. */
  public int mentions;

  /** Whether its type was an error, so that complaints about its uses would only mislead. */
  public boolean typeUnknown;

  /** An enumerator's value. */
  public int value;

  public @Nullable Position firstUse;

  /** The function that stands in for this one, which is not defined. */
  public @Nullable Symbol aliasOf;

  /** What a variable with static storage starts as, if it has an initializer. */
  public @Nullable List<Initializer> initializers;

  /** The characters of a string literal. */
  public @Nullable String text;

  public Symbol(String name, Kind kind, Type type, Position position) {
    this.name = name;
    this.kind = kind;
    this.type = type;
    this.position = position;
  }

  /** Returns whether this has one address for the whole run. */
  public boolean hasStaticStorage() {
    return kind == Kind.STATIC || kind == Kind.EXTERNAL;
  }
}
