package dev.plover.lc4.c.ir;

import dev.plover.lc4.c.tree.Symbol;
import java.util.NavigableMap;
import java.util.TreeMap;

/** A function, or an object with static storage duration. */
public final class Global implements Storage {
  public final Symbol symbol;

  /** The words of a defined object that are not zero, by offset. */
  public final NavigableMap<Integer, Value> contents = new TreeMap<>();

  public Global(Symbol symbol) {
    this.symbol = symbol;
  }

  @Override
  public int words() {
    return isFunction() ? 0 : symbol.type.size();
  }

  public boolean isExternal() {
    return symbol.kind == Symbol.Kind.EXTERNAL;
  }

  public boolean isMain() {
    return isExternal() && isFunction() && symbol.name.equals("main");
  }

  public boolean isFunction() {
    return symbol.type.isFunction();
  }
}
