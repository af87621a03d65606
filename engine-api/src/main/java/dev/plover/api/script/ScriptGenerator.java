package dev.plover.api.script;

import dev.plover.api.Source;

/** Writes lock-and-key games that can be won and have no dead ends. Immutable. */
public interface ScriptGenerator {
  /** Returns a script's source. The same options and seed give the same text in every release. */
  Source generate(long seed);

  /** The options of a generator. */
  interface Builder {
    /**
     * Sets the number of rooms; 12 by default.
     *
     * @throws IllegalArgumentException if it is not from 1 to 100,000
     */
    Builder rooms(int count);

    /**
     * Sets the number of locked doors, each with its key; by default one for every four rooms, and
     * at most 20.
     *
     * @throws IllegalArgumentException if it is not from 0 to 5,000
     */
    Builder locks(int count);

    /**
     * Sets the number of items that can be carried and dropped but open nothing; by default one for
     * every five rooms, and at most 200.
     *
     * @throws IllegalArgumentException if it is not from 0 to 10,000
     */
    Builder trinkets(int count);

    /**
     * Returns a generator with these options.
     *
     * @throws IllegalArgumentException unless there are fewer locks than rooms
     */
    ScriptGenerator build();
  }
}
