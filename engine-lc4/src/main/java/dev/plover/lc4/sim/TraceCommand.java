package dev.plover.lc4.sim;

import dev.plover.api.InvalidInputException;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.lc4.machine.Tracer;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code trace} command, and the file that it keeps open. */
final class TraceCommand {
  private final Lc4Machine machine;
  private final HostFiles files;
  private final Replies replies;
  private @Nullable TraceFile open;

  TraceCommand(Lc4Machine machine, HostFiles files, Replies replies) {
    this.machine = machine;
    this.files = files;
    this.replies = replies;
  }

  void trace(List<String> arguments) {
    if (!arguments.get(0).equalsIgnoreCase(arguments.size() == 2 ? "on" : "off")) {
      throw Command.TRACE.usageError();
    } else if (arguments.size() == 1) {
      String reply = open == null ? "Tracing is already off." : "Tracing is off.";
      close();
      replies.print(reply);
    } else if (open != null) {
      replies.print("Tracing is already on.");
    } else {
      open = new TraceFile(arguments.get(1), files.create(arguments.get(1)));
      machine.addObserver(open.tracer);
      replies.print("Tracing is on.");
    }
  }

  boolean hasFailed() {
    return open != null && open.failure != null;
  }

  /** Makes the file complete so far. */
  void flush() {
    if (open != null) {
      open.attempt(open.out::flush);
      if (hasFailed()) {
        close();
      }
    }
  }

  void close() {
    TraceFile file = open;
    if (file == null) {
      return;
    }
    open = null;
    machine.removeObserver(file.tracer);
    try {
      file.out.close();
    } catch (IOException | InvalidInputException e) {
      file.failure = file.failure == null ? e : file.failure;
    }
    if (file.failure != null) {
      replies.fail(HostFiles.cannotWrite(file.name, file.failure));
    }
  }

  /** Keeps a failure to write from escaping through the middle of an instruction. */
  private static final class TraceFile extends OutputStream {
    private interface IoAction {
      void run() throws IOException;
    }

    final String name;
    final OutputStream out;
    final Tracer tracer = new Tracer(this);
    @Nullable Exception failure;

    TraceFile(String name, OutputStream out) {
      this.name = name;
      this.out = out;
    }

    @Override
    public void write(int b) {
      attempt(() -> out.write(b));
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      attempt(() -> out.write(bytes, offset, length));
    }

    void attempt(IoAction action) {
      try {
        if (failure == null) {
          action.run();
        }
      } catch (IOException | InvalidInputException e) {
        failure = e;
      }
    }
  }
}
