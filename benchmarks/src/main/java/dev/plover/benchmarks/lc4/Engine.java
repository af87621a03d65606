package dev.plover.benchmarks.lc4;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.lc4.Lc4;
import java.util.concurrent.Executors;

/** The ways in which a host can have a machine run. */
enum Engine {
  INTERPRETER,
  JIT,
  /** The JIT with a thread to translate on, as the command has. The process must end by exiting. */
  JIT_WITH_EXECUTOR;

  Lc4Machine.Builder builder() {
    return switch (this) {
      case INTERPRETER -> Lc4.machine().backend(Lc4Machine.Backend.INTERPRETER);
      case JIT -> Lc4.machine();
      case JIT_WITH_EXECUTOR -> Lc4.machine().translateOn(Executors.newSingleThreadExecutor());
    };
  }
}
