package dev.plover.samples.lc4.window;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.plover.api.support.text.VisibleText;
import java.awt.Component;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.DefaultCellEditor;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableColumn;
import org.jspecify.annotations.Nullable;

/** A pane that is a table of text. A subclass says what its cells are, and what clicks do. */
abstract class TablePane implements Pane {
  /**
   * One column.
   *
   * @param width its width in characters, which for one that {@code stretches} is only its share
   */
  record Column(String title, int width, boolean stretches) {
    static Column fixed(String title, int width) {
      return new Column(title, width, /* stretches= */ false);
    }

    static Column wide(String title, int share) {
      return new Column(title, share, /* stretches= */ true);
    }
  }

  private static final int PADDING = 3;
  private static final int INDENT = 12;
  private static final int CONTEXT_ROWS = 2;

  private final List<Column> columns;
  private final Model model = new Model();
  private final JTable table = new JTable();
  private final JTextField editor = new JTextField();
  private final JScrollPane scroller = Pane.scrolling(table);

  TablePane(String name, Column... columns) {
    this.columns = List.of(columns);
    table.getAccessibleContext().setAccessibleName(name);
  }

  abstract int rowCount();

  abstract Cell cell(int row, int column);

  boolean isEditable(int row, int column) {
    return false;
  }

  /** Takes the text that was typed into a cell. */
  void edit(int row, int column, String text) {}

  void clicked(int row, int column, int clicks) {}

  /** Acts on Enter in a row that has nothing to edit. */
  void activated(int row) {}

  List<JMenuItem> menuFor(int row) {
    return List.of();
  }

  /** Sets up the table, once the subclass is ready to be asked for its rows. */
  final JScrollPane install() {
    table.setModel(model);
    table.setDefaultRenderer(Object.class, new Renderer());
    table.setDefaultEditor(Object.class, new DefaultCellEditor(editor));
    table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    table.setFillsViewportHeight(true);
    table.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
    table.putClientProperty("JTable.autoStartsEdit", false);
    table.getTableHeader().setReorderingAllowed(false);
    table.getTableHeader().putClientProperty(FlatClientProperties.STYLE, "font: -2");
    if (columns.get(0).title().isEmpty()) {
      table.setTableHeader(null);
    }
    table.addMouseListener(new Mouse());
    table.registerKeyboardAction(
        event -> enter(), KeyStroke.getKeyStroke(KeyEvent.VK_ENTER, 0), JComponent.WHEN_FOCUSED);
    editor.addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusGained(FocusEvent event) {
            editor.selectAll();
          }

          @Override
          public void focusLost(FocusEvent event) {
            cancelEditing();
          }
        });
    return scroller;
  }

  @Override
  public void restyle() {
    Font font = Appearance.codeFont();
    FontMetrics metrics = table.getFontMetrics(font);
    int firstRow = scroller.getViewport().getViewPosition().y / table.getRowHeight();
    table.setFont(font);
    if (table.getTableHeader() != null
        && table.getTableHeader().getDefaultRenderer() instanceof JLabel heading) {
      heading.setHorizontalAlignment(SwingConstants.LEADING);
    }
    table.setRowHeight(metrics.getHeight() + UIScale.scale(PADDING));
    editor.setFont(font);
    editor.setBorder(BorderFactory.createLineBorder(Palette.ACCENT.color()));
    for (int i = 0; i < columns.size(); i++) {
      Column wanted = columns.get(i);
      int width = wanted.width() * metrics.charWidth('0') + UIScale.scale(2 * PADDING + 2);
      TableColumn column = table.getColumnModel().getColumn(i);
      column.setMinWidth(0);
      column.setMaxWidth(wanted.stretches() ? Short.MAX_VALUE : width);
      column.setMinWidth(wanted.stretches() ? 0 : width);
      column.setPreferredWidth(width);
    }
    scrollTo(firstRow);
  }

  /** Shows the rows anew, and keeps the selection where it is. */
  final void refresh() {
    int selected = table.getSelectedRow();
    cancelEditing();
    model.fireTableDataChanged();
    if (selected >= 0 && selected < rowCount()) {
      table.setRowSelectionInterval(selected, selected);
    }
  }

  /** Scrolls, if need be, so that a row is seen with a few on either side. */
  final void reveal(int row) {
    Rectangle seen = scroller.getViewport().getViewRect();
    int height = table.getRowHeight();
    int margin = Math.min(CONTEXT_ROWS * height, seen.height / 4);
    if (row * height < seen.y + margin || (row + 1) * height > seen.y + seen.height - margin) {
      scrollTo(row - seen.height / height / 3);
    }
  }

  final void scrollTo(int firstRow) {
    scroller.validate();
    int last = table.getPreferredSize().height - scroller.getViewport().getHeight();
    int top = Math.max(0, Math.min(last, firstRow * table.getRowHeight()));
    scroller.getViewport().setViewPosition(new Point(0, top));
  }

  final void select(int row) {
    table.setRowSelectionInterval(row, row);
    reveal(row);
  }

  final int rowHeight() {
    return table.getRowHeight();
  }

  final int selectedRow() {
    return table.getSelectedRow();
  }

  final boolean hasFocus() {
    return table.isFocusOwner();
  }

  private void cancelEditing() {
    if (table.isEditing()) {
      table.getCellEditor().cancelCellEditing();
    }
  }

  private void enter() {
    int row = table.getSelectedRow();
    if (row < 0) {
      return;
    }
    for (int column = 0; column < columns.size(); column++) {
      if (table.editCellAt(row, column)) {
        editor.requestFocusInWindow();
        return;
      }
    }
    activated(row);
  }

  @SuppressWarnings("serial") // Never serialized.
  private final class Model extends AbstractTableModel {
    @Override
    public int getRowCount() {
      return rowCount();
    }

    @Override
    public int getColumnCount() {
      return columns.size();
    }

    @Override
    public String getColumnName(int column) {
      return columns.get(column).title();
    }

    @Override
    public String getValueAt(int row, int column) {
      return cell(row, column).text().strip();
    }

    @Override
    public boolean isCellEditable(int row, int column) {
      return isEditable(row, column);
    }

    @Override
    public void setValueAt(Object typed, int row, int column) {
      String text = typed.toString().strip();
      if (!text.isEmpty() && !text.equals(getValueAt(row, column))) {
        edit(row, column, text);
      }
    }
  }

  @SuppressWarnings("serial") // Never serialized.
  private final class Renderer extends DefaultTableCellRenderer {
    Renderer() {
      putClientProperty("html.disable", true);
    }

    @Override
    public Component getTableCellRendererComponent(
        JTable owner,
        @Nullable Object value,
        boolean selected,
        boolean focused,
        int row,
        int column) {
      Cell cell = cell(row, column);
      boolean plain = cell.fill() == Palette.BACKGROUND;
      setFont(owner.getFont());
      setText(VisibleText.of(cell.text()));
      setIcon(cell.icon());
      setIconTextGap(0);
      setForeground(cell.ink().color());
      setBackground((selected && plain ? Palette.SELECTION : cell.fill()).color());
      int left = UIScale.scale((cell.icon() == null ? PADDING : 0) + INDENT * cell.indent());
      setBorder(BorderFactory.createEmptyBorder(0, left, 0, 0));
      boolean cut = getPreferredSize().width > owner.getColumnModel().getColumn(column).getWidth();
      setToolTipText(cut && !cell.text().isEmpty() ? Appearance.plain(cell.text()) : null);
      return this;
    }
  }

  private final class Mouse extends MouseAdapter {
    @Override
    public void mousePressed(MouseEvent event) {
      int row = table.rowAtPoint(event.getPoint());
      if (row < 0) {
        return;
      }
      if (event.isPopupTrigger()) {
        showMenu(event);
      } else if (SwingUtilities.isLeftMouseButton(event) && !table.isEditing()) {
        clicked(row, table.columnAtPoint(event.getPoint()), event.getClickCount());
      }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
      if (event.isPopupTrigger() && table.rowAtPoint(event.getPoint()) >= 0) {
        showMenu(event);
      }
    }

    private void showMenu(MouseEvent event) {
      int row = table.rowAtPoint(event.getPoint());
      table.setRowSelectionInterval(row, row);
      JPopupMenu menu = new JPopupMenu();
      menuFor(row).forEach(menu::add);
      if (menu.getComponentCount() > 0) {
        menu.show(table, event.getX(), event.getY());
      }
    }
  }
}
