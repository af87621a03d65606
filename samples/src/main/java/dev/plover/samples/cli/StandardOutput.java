package dev.plover.samples.cli;

import java.io.IOException;
import java.io.OutputStream;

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

    public boolean isClosedPipe() {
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
