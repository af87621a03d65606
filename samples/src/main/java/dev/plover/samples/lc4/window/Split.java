package dev.plover.samples.lc4.window;

import java.awt.Component;
import java.awt.Dimension;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JSplitPane;

/** Two panes that share their room in a fixed ratio, until the user drags the line between them. */
@SuppressWarnings("serial") // Never serialized.
final class Split extends JSplitPane {
  private Split(int orientation, JComponent first, double share, JComponent second) {
    super(orientation, /* newContinuousLayout= */ true, first, second);
    setResizeWeight(share);
    setBorder(BorderFactory.createEmptyBorder());
    // With no size of their own to claim, the two are given all the room by their weights.
    for (JComponent side : List.of(first, second)) {
      side.setPreferredSize(new Dimension());
      side.setMinimumSize(new Dimension());
    }
  }

  static Split across(JComponent left, double share, JComponent right) {
    return new Split(HORIZONTAL_SPLIT, left, share, right);
  }

  static Split down(JComponent top, double share, JComponent bottom) {
    return new Split(VERTICAL_SPLIT, top, share, bottom);
  }

  /** Shows or hides a pane. A split whose two sides are hidden is hidden too. */
  static void setShown(Component pane, boolean shown) {
    pane.setVisible(shown);
    if (pane.getParent() instanceof Split split) {
      boolean first = split.getLeftComponent().isVisible();
      boolean second = split.getRightComponent().isVisible();
      if (split.isVisible() != (first || second)) {
        setShown(split, first || second);
      }
      split.resetToPreferredSizes();
    }
  }
}
