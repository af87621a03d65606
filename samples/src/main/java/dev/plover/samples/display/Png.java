package dev.plover.samples.display;

import dev.plover.api.lc4.Frame;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Turns frames into images, pixel for pixel. Needs no screen. */
public final class Png {
  private Png() {}

  public static byte[] encode(Frame frame) {
    return encode(toImage(frame));
  }

  public static byte[] encode(BufferedImage image) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    // Given a plain stream, ImageIO would go through a temporary file.
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  static BufferedImage toImage(Frame frame) {
    int[] pixels = new int[Frame.WIDTH * Frame.HEIGHT];
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = frame.rgb(i % Frame.WIDTH, i / Frame.WIDTH);
    }
    BufferedImage image = new BufferedImage(Frame.WIDTH, Frame.HEIGHT, BufferedImage.TYPE_INT_RGB);
    image.getRaster().setDataElements(0, 0, Frame.WIDTH, Frame.HEIGHT, pixels);
    return image;
  }
}
