package dev.plover.samples.lc4.window;

import com.google.common.collect.Lists;
import java.awt.Insets;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JToolBar;

/** A tool bar whose buttons give up their words, from the last one on, until all of them fit. */
@SuppressWarnings("serial") // Never serialized.
final class ShrinkingToolBar extends JToolBar {
  private int fittedWidth;
  private int fittedFontSize;

  @Override
  public void doLayout() {
    int fontSize = getFont().getSize();
    if (getWidth() != fittedWidth || fontSize != fittedFontSize) {
      fittedWidth = getWidth();
      fittedFontSize = fontSize;
      fit();
    }
    super.doLayout();
  }

  private void fit() {
    List<JButton> buttons =
        Stream.of(getComponents())
            .filter(JButton.class::isInstance)
            .map(JButton.class::cast)
            .toList();
    buttons.forEach(button -> button.setHideActionText(false));
    for (JButton button : Lists.reverse(buttons)) {
      button.setHideActionText(neededWidth() > getWidth());
    }
  }

  private int neededWidth() {
    Insets insets = getInsets();
    return insets.left
        + insets.right
        + Stream.of(getComponents()).mapToInt(part -> part.getPreferredSize().width).sum();
  }
}
