package dev.plover.rooms.generate;

import dev.plover.api.rooms.RoomGraph;
import dev.plover.api.rooms.RoomGraphGenerator;
import dev.plover.api.support.SeededRandom;
import dev.plover.rooms.graph.GraphRules;
import dev.plover.rooms.graph.TableGraph;

/**
 * Picks the construction that suits the settings. Each one begins with a graph that meets every
 * rule and makes only random changes that keep them, so nothing is tested or tried again.
 */
final class SeededGenerator implements RoomGraphGenerator {
  /** Keeps a range such as 3 to 1,000,000 from asking for an enormous graph. */
  private static final int WIDEST_RANGE = 32;

  private final GraphRules rules;
  private final Region whole;
  private final int distance;
  private final NameList names;

  SeededGenerator(GraphRules asked, int distance, NameList names) {
    int min = asked.minLinks();
    int affordable = Math.max(min + 1, Feasibility.CONNECTION_LIMIT / asked.rooms());
    int useful = Math.min(asked.rooms() - 1, min + WIDEST_RANGE);
    this.rules = asked.withLinks(min, Math.min(asked.maxLinks(), Math.min(affordable, useful)));
    this.whole = new Region(rules, 0, rules.rooms());
    this.distance = distance;
    this.names = names;
  }

  @Override
  public RoomGraph generate(long seed) {
    SeededRandom random = new SeededRandom(seed);
    LinkTable links = new LinkTable(rules.rooms(), rules.maxLinks());
    Endpoints endpoints;
    if (rules.minLinks() == 1) {
      endpoints = TreeConstruction.grow(links, rules, distance, random);
    } else if (distance < 3 || rules.maxLinks() == 2) {
      endpoints = oneRegion(links, random);
    } else {
      endpoints = new ChainConstruction(links, rules, distance, random).build();
    }
    return new TableGraph(
        new GeneratedTable(
            links, endpoints.start(), endpoints.end(), names, (int) random.nextLong()),
        TableGraph.Origin.GENERATED);
  }

  private Endpoints oneRegion(LinkTable links, SeededRandom random) {
    int rooms = rules.rooms();
    whole.linkMinimum(links, random);
    if (rules.maxLinks() == 2) {
      return new Endpoints(0, distance + random.nextInt(rooms - 2 * distance + 1));
    }
    int end = whole.anyRoomFrom(1, random);
    if (distance == 1) {
      whole.addSpareLinks(links, random);
    } else {
      while (links.linked(0, end)) {
        end = end % (rooms - 1) + 1;
      }
      whole.addSpareLinksExcept(0, end, links, random);
    }
    return new Endpoints(0, end);
  }
}
