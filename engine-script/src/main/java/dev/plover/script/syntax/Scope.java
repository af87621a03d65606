package dev.plover.script.syntax;

import java.util.List;

/** The names, texts and blocks that the readers of one source build up together. */
final class Scope {
  final ErrorReporter reporter;
  final SymbolTable rooms;
  final SymbolTable items;
  final SymbolTable actions;
  final SymbolTable flags;
  final SymbolTable numbers;
  final ExpressionReader expressions;
  final BlockReader blocks;

  Scope(ErrorReporter reporter) {
    this.reporter = reporter;
    rooms = new SymbolTable("room", reporter);
    items = new SymbolTable("item", reporter);
    actions = new SymbolTable("action", reporter);
    flags = new SymbolTable("flag", reporter);
    numbers = new SymbolTable("number", reporter);
    expressions = new ExpressionReader(this);
    blocks = new BlockReader(this);
  }

  List<SymbolTable> tables() {
    return List.of(rooms, items, actions, flags, numbers);
  }
}
