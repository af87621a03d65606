package dev.plover.samples.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Objects;

/**
 * Makes a failed write end the command. A {@link java.io.PrintWriter} swallows an {@link
 * IOException}, which would leave a program printing for ever into a closed pipe.
 */
public final class StandardOutput extends OutputStream {
  /** A write to standard output failed. */
  public static final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Failure(IOException cause) {
      super(cause.getMessage(), cause);
    }

    /**
     * Returns whether the reader has gone. Java gives no error number, only the system's message in
     * the user's language, so this breaks a pipe of its own to learn what that message is.
     */
    public boolean isClosedPipe() {
      try {
        Pipe pipe = Pipe.open();
        pipe.source().close();
        try (Pipe.SinkChannel sink = pipe.sink()) {
          sink.write(ByteBuffer.allocate(1));
        }
      } catch (IOException broken) {
        if (Objects.equals(broken.getMessage(), getMessage())) {
          return true;
        }
      }
      // On Windows Java's own pipes are sockets, which fail in other words.
      return String.valueOf(getMessage()).contains("pipe");
    }
  }

  private final OutputStream out;

  StandardOutput(OutputStream out) {
    this.out = out;
  }

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    try {
      out.write(bytes, offset, length);
    } catch (IOException e) {
      throw new Failure(e);
    }
  }
}
