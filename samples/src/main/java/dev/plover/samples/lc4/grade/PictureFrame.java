package dev.plover.samples.lc4.grade;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plover.api.lc4.Frame;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** A screen that a tests file describes: by a picture, or by the rectangles on it. */
final class PictureFrame implements Frame {
  private final BufferedImage image;

  private PictureFrame(BufferedImage image) {
    this.image = image;
  }

  static PictureFrame black() {
    return new PictureFrame(new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_USHORT_555_RGB));
  }

  /** Paints a rectangle on what was {@link #black}. */
  PictureFrame fill(int left, int top, int width, int height, int color) {
    checkArgument(
        left >= 0
            && top >= 0
            && width >= 1
            && height >= 1
            && width <= WIDTH - left
            && height <= HEIGHT - top,
        "this rectangle is not all on the screen, which is 128 by 124; give the part that is");
    checkArgument(color >= 0 && color <= Short.MAX_VALUE, "a color is from x0000 to x7FFF");
    short[] pixels = new short[width * height];
    Arrays.fill(pixels, (short) color);
    image.getRaster().setDataElements(left, top, width, height, pixels);
    return this;
  }

  /** Throws {@link IllegalArgumentException} for anything but a PNG file of the screen's size. */
  static Frame decode(byte[] png) {
    ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
    try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(png))) {
      reader.setInput(in);
      checkArgument(
          reader.getWidth(0) == WIDTH && reader.getHeight(0) == HEIGHT,
          "the picture is %s by %s, but the screen is 128 by 124; make it with --screenshot",
          reader.getWidth(0),
          reader.getHeight(0));
      return new PictureFrame(reader.read(0));
    } catch (IOException e) {
      throw new IllegalArgumentException("this is not a PNG file; make one with --screenshot", e);
    } finally {
      reader.dispose();
    }
  }

  @Override
  public int pixel(int x, int y) {
    int rgb = rgb(x, y);
    return ((rgb >> 19) & 0x1F) << 10 | ((rgb >> 11) & 0x1F) << 5 | ((rgb >> 3) & 0x1F);
  }

  @Override
  public int rgb(int x, int y) {
    checkArgument(x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT, "(%s, %s) is off the screen", x, y);
    return image.getRGB(x, y) & 0xFFFFFF;
  }
}
