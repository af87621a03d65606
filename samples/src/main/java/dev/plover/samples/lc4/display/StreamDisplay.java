package dev.plover.samples.lc4.display;

import dev.plover.api.lc4.Frame;
import java.io.InputStream;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;

/** Plain standard input and output, where a picture cannot be redrawn. */
public final class StreamDisplay implements Display {
  private final InputStream in;
  private final PrintWriter out;
  private final boolean endsWithPicture;
  private @Nullable KeyQueue keys;
  private @Nullable Frame frame;

  /** With {@code endsWithPicture}, closing prints the last frame in half blocks, at full size. */
  public StreamDisplay(InputStream in, PrintWriter out, boolean endsWithPicture) {
    this.in = in;
    this.out = out;
    this.endsWithPicture = endsWithPicture;
  }

  @Override
  public void show(Frame next) {
    frame = next;
  }

  @Override
  public void print(String text) {
    out.append(text).flush();
  }

  @Override
  public KeyQueue keys() {
    if (keys == null) {
      keys = new KeyQueue();
      keys.addInBackground(in, /* endIfEmpty= */ true);
    }
    return keys;
  }

  @Override
  public boolean isOpen() {
    return true;
  }

  @Override
  public void close() {
    if (endsWithPicture && frame != null && !HalfBlockRenderer.isBlank(frame)) {
      print(
          "\n"
              + String.join("\n", HalfBlockRenderer.forThisTerminal().draw(frame, Frame.WIDTH))
              + "\n");
    }
  }
}
