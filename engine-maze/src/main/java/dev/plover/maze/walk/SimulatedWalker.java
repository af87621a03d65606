package dev.plover.maze.walk;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.plover.api.Snapshot;
import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Direction;
import dev.plover.api.maze.Instruction;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeWalker;
import dev.plover.api.maze.Question;
import dev.plover.api.support.Interrupts;
import dev.plover.api.support.SnapshotReader;
import dev.plover.api.support.SnapshotWriter;
import dev.plover.maze.grid.Sides;
import dev.plover.maze.grid.Size;
import java.util.List;
import java.util.zip.CRC32;

/** A walker that answers from a {@link Maze}, and refuses to do what is impossible in it. */
public final class SimulatedWalker implements MazeWalker {
  private static final String KIND = "maze-walker";
  private static final int VERSION = 1;

  private final Maze maze;
  private final Size size;
  private final List<Cell> goals;
  private NameMarks names = new NameMarks();
  private Cell position;
  private Direction facing;
  private boolean hasTapestry;

  public SimulatedWalker(Maze maze, Direction facing) {
    this.maze = maze;
    this.size = new Size(maze.width(), maze.height());
    this.goals = maze.goals();
    checkArgument(maze.start().isPresent(), "the maze has no start; give it one with withStart");
    this.position = maze.start().get();
    this.facing = requireNonNull(facing, "facing");
  }

  public static MazeWalker facingAnOpenSide(Maze maze) {
    SimulatedWalker walker = new SimulatedWalker(maze, Direction.NORTH);
    for (int i = 0; i < Sides.COUNT && walker.answer(Question.FACING_WALL); i++) {
      walker.follow(Instruction.TURN_RIGHT);
    }
    return walker;
  }

  @Override
  public boolean answer(Question question) {
    return switch (question) {
      case FOUND_TAPESTRY -> goals.contains(position);
      case FACING_WALL -> !maze.isOpen(position, facing);
      case NAME_AHEAD -> maze.isOpen(position, facing) && hasNameOn(position.neighbor(facing));
    };
  }

  @Override
  public void follow(Instruction instruction) {
    Cell destination = destination(instruction);
    switch (instruction) {
      case STEP_AND_WRITE_NAME -> names.write(size.index(destination));
      case ERASE_NAME_AND_STEP_BACK -> names.erase(size.index(position));
      case PICK_UP, PICK_UP_AND_STEP_BACK -> {
        check(goals.contains(position), instruction, "the tapestry is not here");
        hasTapestry = true;
      }
      case PUT_BACK -> {
        check(hasTapestry, instruction, "the walker does not hold the tapestry");
        hasTapestry = false;
      }
      default -> {}
    }
    position = destination;
    facing = facing.turn(instruction.quarterTurns());
  }

  private Cell destination(Instruction instruction) {
    if (instruction.advance() == 0) {
      return position;
    }
    Direction way = instruction.advance() > 0 ? facing : facing.opposite();
    check(maze.isOpen(position, way), instruction, "a wall is in the way");
    return position.neighbor(way);
  }

  private void check(boolean possible, Instruction instruction, String obstacle) {
    checkState(possible, "cannot %s at %s, facing %s: %s", instruction, position, facing, obstacle);
  }

  @Override
  public Cell position() {
    return position;
  }

  @Override
  public Direction facing() {
    return facing;
  }

  @Override
  public boolean hasTapestry() {
    return hasTapestry;
  }

  @Override
  public boolean hasNameOn(Cell cell) {
    return size.contains(cell) && names.isOn(size.index(cell));
  }

  @Override
  public MazeWalker fork() {
    SimulatedWalker copy = new SimulatedWalker(maze, facing);
    copy.names = names.copy();
    copy.position = position;
    copy.hasTapestry = hasTapestry;
    return copy;
  }

  @Override
  public Snapshot snapshot() {
    SnapshotWriter out = new SnapshotWriter();
    out.writeNumber(fingerprint());
    out.writeNumber(size.index(position));
    out.writeNumber(Sides.of(facing));
    out.writeBoolean(hasTapestry);
    names.save(out);
    return out.toSnapshot(KIND, VERSION);
  }

  @Override
  public void restore(Snapshot snapshot) {
    SnapshotReader in = new SnapshotReader(snapshot, KIND, VERSION);
    if (in.readLong() != fingerprint()) {
      throw in.refuse("this walker was saved in another maze");
    }
    Cell savedPosition = size.cell(in.readBelow(size.cells()));
    Direction savedFacing = Sides.direction(in.readBelow(Sides.COUNT));
    boolean savedTapestry = in.readBoolean();
    NameMarks savedNames = NameMarks.load(in, size.cells());
    in.expectEnd();
    if (maze.isSolid(savedPosition)) {
      throw in.damaged("the walker is inside a solid cell");
    }
    position = savedPosition;
    facing = savedFacing;
    hasTapestry = savedTapestry;
    names = savedNames;
  }

  /** Returns a checksum of the layout and the goals, which must be the same in every release. */
  private long fingerprint() {
    CRC32 crc = new CRC32();
    for (int index = 0; index < size.cells(); index++) {
      Interrupts.check();
      Cell cell = size.cell(index);
      crc.update(
          (maze.isOpen(cell, Direction.EAST) ? 1 : 0)
              | (maze.isOpen(cell, Direction.SOUTH) ? 2 : 0)
              | (goals.contains(cell) ? 4 : 0));
    }
    return (long) size.width() << Integer.SIZE | crc.getValue();
  }
}
