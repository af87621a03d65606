package dev.plover.lc4.c.lower;

import static java.util.Objects.requireNonNull;

import dev.plover.api.support.Interrupts;
import dev.plover.lc4.c.ir.Address;
import dev.plover.lc4.c.ir.Global;
import dev.plover.lc4.c.ir.IntConstant;
import dev.plover.lc4.c.ir.Value;
import dev.plover.lc4.c.tree.Initializer;
import dev.plover.lc4.c.tree.StaticValue;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.tree.TranslationUnit;
import dev.plover.lc4.c.types.Member;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The functions and static objects of one file, with their contents. */
public final class GlobalTable {
  private final Map<Symbol, Global> bySymbol = new LinkedHashMap<>();

  public GlobalTable(TranslationUnit unit) {
    for (Symbol symbol : unit.staticSymbols()) {
      bySymbol.put(symbol, new Global(symbol));
    }
    for (Global global : bySymbol.values()) {
      List<Initializer> initials = global.symbol.initializers;
      if (initials != null) {
        fill(global, initials);
      }
    }
  }

  /** Returns them in the order of their declarations. */
  public Collection<Global> all() {
    return bySymbol.values();
  }

  Global of(Symbol symbol) {
    return requireNonNull(bySymbol.get(symbol.aliasOf == null ? symbol : symbol.aliasOf));
  }

  /** Returns a new unnamed object, from which a local variable can be copied. */
  Global template(Symbol variable, List<Initializer> constants) {
    Symbol symbol = new Symbol("", Symbol.Kind.STATIC, variable.type, variable.position);
    symbol.defined = true;
    Global global = new Global(symbol);
    bySymbol.put(symbol, global);
    fill(global, constants);
    return global;
  }

  private void fill(Global global, List<Initializer> initials) {
    for (Initializer initial : initials) {
      Interrupts.check();
      StaticValue known = requireNonNull(StaticValue.of(initial.value()));
      Symbol base = known.base();
      Value word =
          base == null ? new IntConstant(known.offset()) : new Address(of(base), known.offset());
      Member field = initial.bitField();
      if (field != null) {
        int others =
            global.contents.get(initial.offset()) instanceof IntConstant old
                ? old.value() & ~field.mask()
                : 0;
        word = new IntConstant(others | (known.offset() << field.shift() & field.mask()));
      }
      if (word.equals(IntConstant.ZERO)) {
        global.contents.remove(initial.offset());
      } else {
        global.contents.put(initial.offset(), word);
      }
    }
  }
}
