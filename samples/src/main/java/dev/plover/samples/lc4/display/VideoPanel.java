package dev.plover.samples.lc4.display;

import dev.plover.api.lc4.Frame;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** The picture, as large as fits, with square pixels and hard edges. */
@SuppressWarnings("serial") // Never serialized.
public final class VideoPanel extends JComponent {
  private static final int DEFAULT_SCALE = 4;
  private static final Color SURROUND = new Color(0x202020);

  private volatile @Nullable BufferedImage image;

  public VideoPanel() {
    setPreferredSize(new Dimension(DEFAULT_SCALE * Frame.WIDTH, DEFAULT_SCALE * Frame.HEIGHT));
    setOpaque(true);
  }

  /** May be called from any thread. */
  public void setFrame(Frame frame) {
    image = FrameImages.toImage(frame);
    repaint();
  }

  /** Returns where the picture goes in a panel of this size. */
  static Rectangle fit(int width, int height) {
    double scale = Math.min((double) width / Frame.WIDTH, (double) height / Frame.HEIGHT);
    int across = (int) Math.round(scale * Frame.WIDTH);
    int down = (int) Math.round(scale * Frame.HEIGHT);
    return new Rectangle((width - across) / 2, (height - down) / 2, across, down);
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Rectangle area = fit(getWidth(), getHeight());
    graphics.setColor(SURROUND);
    graphics.fillRect(0, 0, getWidth(), getHeight());
    ((Graphics2D) graphics)
        .setRenderingHint(
            RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
    graphics.drawImage(image, area.x, area.y, area.width, area.height, null);
  }
}
