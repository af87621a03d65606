package dev.plover.api.script;

/** An item, as the script declares it. Immutable. */
public interface Item {
  /** Returns the name in the script. */
  String name();

  /** Returns the description, without quotation marks. */
  String description();
}
