package dev.plover.lc4.sim;

import dev.plover.api.lc4.Pause;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** The host's limit and callbacks, each named for the builder's method that sets it. */
record SimulatorOptions(
    long maxSteps,
    BooleanSupplier keysMayCome,
    Consumer<Pause> pauses,
    IntConsumer onGoto,
    Runnable onClear) {}
