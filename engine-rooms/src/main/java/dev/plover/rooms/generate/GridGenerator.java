package dev.plover.rooms.generate;

import dev.plover.api.rooms.RoomGraph;
import dev.plover.api.rooms.RoomGraphGenerator;
import dev.plover.api.support.SeededRandom;
import dev.plover.rooms.graph.GraphRules;
import dev.plover.rooms.graph.TableGraph;

/** Makes levels on a grid, of settings that {@link Feasibility#requireOnGrid} has passed. */
record GridGenerator(GraphRules rules, int distance, NameList names) implements RoomGraphGenerator {
  @Override
  public RoomGraph generate(long seed) {
    SeededRandom random = new SeededRandom(seed);
    Plane plane = new Plane(rules.rooms());
    Endpoints positions = new GridConstruction(plane, rules, random).build(distance);
    GridAdjacency links = plane.finish();
    int start = links.roomAt(positions.start());
    int end = links.roomAt(positions.end());
    return new TableGraph(
        new GeneratedTable(links, start, end, names, (int) random.nextLong()),
        TableGraph.Origin.GENERATED);
  }
}
