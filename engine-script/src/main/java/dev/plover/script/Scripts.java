package dev.plover.script;

/** The way into the Script engine. */
public final class Scripts {
  private Scripts() {}
}
