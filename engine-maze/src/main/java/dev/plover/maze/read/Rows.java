package dev.plover.maze.read;

import dev.plover.maze.grid.Size;

/** How the squares of a grid are laid out on its lines. */
interface Rows {
  /** Takes the character of one square, which stands at an index into the cursor's line. */
  interface SquareVisitor {
    void visit(int row, int column, char character, int index);
  }

  /** Works out the size. It is called once, before {@link #forEach}. */
  Size measure(Legend legend);

  /** Goes through the squares in reading order. Those that it leaves out are floor. */
  void forEach(SquareVisitor visitor);
}
