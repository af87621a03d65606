package dev.plover.samples.lc4.window;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Path2D;
import javax.swing.Icon;

/** The icons. Each is drawn on a grid of 16 by 16, so that it is sharp at any scale. */
enum Glyph implements Icon {
  NONE(Palette.TEXT),
  CONTINUE(Palette.GO),
  STOP(Palette.ERROR),
  STEP(Palette.ACCENT),
  NEXT(Palette.ACCENT),
  FINISH(Palette.ACCENT),
  BACK(Palette.ACCENT),
  RESTART(Palette.GO),
  OPEN(Palette.MUTED),
  SCRIPT(Palette.MUTED),
  REBUILD(Palette.MUTED),
  BREAKPOINT(Palette.ERROR),
  CONDITIONAL(Palette.ERROR),
  CURRENT(Palette.ACCENT),
  CURRENT_BREAKPOINT(Palette.ERROR),
  CALLER(Palette.GO),
  ERROR(Palette.ERROR),
  WARNING(Palette.WARNING),
  COLLAPSED(Palette.MUTED),
  EXPANDED(Palette.MUTED);

  private static final int SIZE = 16;

  private final Palette ink;

  Glyph(Palette ink) {
    this.ink = ink;
  }

  @Override
  public int getIconWidth() {
    return UIScale.scale(SIZE);
  }

  @Override
  public int getIconHeight() {
    return UIScale.scale(SIZE);
  }

  @Override
  public void paintIcon(Component owner, Graphics graphics, int x, int y) {
    Graphics2D pen = Appearance.smooth(graphics);
    pen.translate(x, y);
    UIScale.scaleGraphics(pen);
    pen.setColor(ink.color());
    pen.setStroke(new BasicStroke(1.6f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    draw(pen);
    pen.dispose();
  }

  private void draw(Graphics2D pen) {
    switch (this) {
      case NONE -> {}
      case CONTINUE -> pen.fill(line(4, 2, 14, 8, 4, 14));
      case STOP -> pen.fillRect(3, 3, 10, 10);
      case STEP -> drawOverDot(pen, line(8, 1, 8, 9), line(5, 6, 8, 9, 11, 6));
      case NEXT ->
          drawOverDot(
              pen, new Arc2D.Float(2, 3, 12, 12, 15, 160, Arc2D.OPEN), line(14, 3, 14, 8, 10, 7));
      case FINISH -> drawOverDot(pen, line(8, 1, 8, 9), line(5, 4, 8, 1, 11, 4));
      case BACK ->
          drawOverDot(
              pen, new Arc2D.Float(2, 3, 12, 12, 5, 160, Arc2D.OPEN), line(2, 3, 2, 8, 6, 7));
      case RESTART -> {
        pen.draw(new Arc2D.Float(3, 3, 11, 11, 150, -310, Arc2D.OPEN));
        pen.draw(line(3, 2, 3, 6, 7, 6));
      }
      case OPEN -> pen.draw(line(2, 13, 2, 3, 6, 3, 8, 5, 14, 5, 14, 13, 2, 13));
      case SCRIPT -> {
        pen.drawRect(3, 2, 10, 12);
        pen.draw(line(6, 6, 10, 6));
        pen.draw(line(6, 10, 10, 10));
      }
      case REBUILD -> {
        pen.draw(line(3, 14, 10, 6));
        pen.fill(line(5, 3, 8, 0, 15, 7, 12, 10));
      }
      case BREAKPOINT -> pen.fillOval(3, 3, 10, 10);
      case CONDITIONAL -> pen.drawOval(3, 3, 9, 9);
      case CURRENT, CURRENT_BREAKPOINT, CALLER -> pen.fill(line(2, 4, 9, 4, 14, 8, 9, 12, 2, 12));
      case ERROR -> {
        pen.draw(line(4, 4, 12, 12));
        pen.draw(line(12, 4, 4, 12));
      }
      case WARNING -> pen.draw(line(8, 3, 14, 13, 2, 13, 8, 3));
      case COLLAPSED -> pen.draw(line(7, 5, 10, 8, 7, 11));
      case EXPANDED -> pen.draw(line(5, 7, 8, 10, 11, 7));
    }
  }

  private static void drawOverDot(Graphics2D pen, Shape shaft, Shape head) {
    pen.draw(shaft);
    pen.draw(head);
    pen.fillOval(6, 11, 4, 4);
  }

  /** Returns the line through points that are given as x, y, x, y and so on. */
  private static Shape line(int... points) {
    Path2D line = new Path2D.Float();
    line.moveTo(points[0], points[1]);
    for (int i = 2; i < points.length; i += 2) {
      line.lineTo(points[i], points[i + 1]);
    }
    return line;
  }
}
