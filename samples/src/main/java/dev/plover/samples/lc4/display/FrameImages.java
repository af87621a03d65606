package dev.plover.samples.lc4.display;

import dev.plover.api.lc4.Frame;
import dev.plover.samples.cli.Png;
import java.awt.image.BufferedImage;

/** Turns frames into images, pixel for pixel. Needs no screen. */
public final class FrameImages {
  private FrameImages() {}

  public static byte[] toPng(Frame frame) {
    return Png.encode(toImage(frame));
  }

  public static BufferedImage toImage(Frame frame) {
    int[] pixels = new int[Frame.WIDTH * Frame.HEIGHT];
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = frame.rgb(i % Frame.WIDTH, i / Frame.WIDTH);
    }
    BufferedImage image = new BufferedImage(Frame.WIDTH, Frame.HEIGHT, BufferedImage.TYPE_INT_RGB);
    image.getRaster().setDataElements(0, 0, Frame.WIDTH, Frame.HEIGHT, pixels);
    return image;
  }
}
