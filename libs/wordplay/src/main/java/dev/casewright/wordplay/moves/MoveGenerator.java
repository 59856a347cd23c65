package dev.casewright.wordplay.moves;

import dev.casewright.input.BadInputException;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.tiles.Rack;
import dev.casewright.wordplay.tiles.Tiles;
import dev.casewright.wordplay.words.WordGraph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Finds the plays of a position. Each play is given once: a single tile in one direction, and an opening play only
 * across. Exchanges count while the bag holds seven tiles, and a pass only when there is nothing else.
 *
 * <p>A generator is for one thread. It takes any boards in any order, and is fastest on those of one game in turn.
 */
public final class MoveGenerator {
    private final WordIndex index;
    private final Leaves leaves;
    private final Grid grid;
    private final Handfuls handfuls;
    private final List<Slot> open = new ArrayList<>();

    /** For each open slot, a bound on its equity in the high half and its place in {@code open} in the low. */
    private long[] bounds = new long[1024];

    public MoveGenerator(WordGraph words, Leaves leaves) {
        this.index = WordIndex.of(words);
        this.leaves = leaves;
        grid = new Grid(index);
        handfuls = new Handfuls(index.anagrams(), leaves);
    }

    /** Every play, best first. There is always one. */
    public List<Scored> all(Position position) {
        return top(position, Integer.MAX_VALUE);
    }

    /** The first play of {@link #all}, found without listing the others. */
    public Scored best(Position position) {
        return top(position, 1).get(0);
    }

    /** The first {@code count} plays of {@link #all}, or all of them if there are fewer. */
    public List<Scored> top(Position position, int count) {
        if (count < 1) {
            throw new IllegalArgumentException("Ask for at least one play, not " + count);
        }
        return Collections.unmodifiableList(
                search(position, Shortlist.ofBest(count)).plays());
    }

    public Survey survey(Position position) {
        return search(position, Shortlist.forSurvey()).survey();
    }

    private Shortlist search(Position position, Shortlist shortlist) {
        requireRealRack(position.rack());
        grid.moveTo(position.board());
        handfuls.takeFrom(position);
        if (position.allowsExchange()) {
            addExchanges(position.rack(), shortlist);
        }
        boundOpenSlots(position.rack().size());
        // The most promising slots go first, so that the plays found there rule out most of the others.
        Arrays.sort(bounds, 0, open.size());
        Speller speller = new Speller(index, handfuls, shortlist);
        for (int i = open.size() - 1; i >= 0; i--) {
            Slot slot = open.get((int) bounds[i]);
            int leave = handfuls.bestLeaves[slot.tiles()];
            int score = ((int) (bounds[i] >> 32) - leave) / Leaves.UNIT;
            if (shortlist.wants(score, leave, slot.tiles() == Rack.FULL)) {
                speller.fill(slot);
            }
        }
        if (shortlist.isEmpty()) {
            shortlist.add(Scored.of(position, new Play.Pass(), leaves));
        }
        return shortlist;
    }

    /** Each further blank would multiply the work by about ten. */
    private static void requireRealRack(Rack rack) {
        if (rack.size() > Rack.FULL) {
            throw new BadInputException("rack", "a rack holds " + Rack.FULL + " tiles, not " + rack.size());
        }
        if (rack.count(Tiles.BLANK) > Tiles.count(Tiles.BLANK)) {
            throw new BadInputException(
                    "rack", "a set has " + Tiles.count(Tiles.BLANK) + " blanks, not " + rack.count(Tiles.BLANK));
        }
    }

    private void addExchanges(Rack rack, Shortlist shortlist) {
        for (int size = 1; size <= rack.size(); size++) {
            for (int i = 0; i < handfuls.counts[size]; i++) {
                int handful = handfuls.bySize[size][i];
                int leave = handfuls.leaves[handful];
                if (shortlist.wants(0, leave, false)) {
                    shortlist.add(new Scored(new Play.Exchange(rack.subset(handful)), 0, (double) leave / Leaves.UNIT));
                }
            }
        }
    }

    /** Lists the slots that the rack might fill. None can beat the best tiles on its best squares with the best leave. */
    private void boundOpenSlots(int rackSize) {
        open.clear();
        int playable = handfuls.playable[handfuls.whole()];
        long values = handfuls.values[handfuls.whole()];
        for (int lane = 0; lane < Grid.LANES; lane++) {
            int closed = grid.lane(lane).closedTo(playable);
            List<Slot> slots = grid.slots(lane);
            if (open.size() + slots.size() > bounds.length) {
                bounds = Arrays.copyOf(bounds, 2 * bounds.length);
            }
            for (Slot slot : slots) {
                if ((slot.empties() & closed) == 0
                        && slot.tiles() <= rackSize
                        && (slot.entry().letters() & playable) != 0) {
                    long equity = (long) slot.scoreBound(values) * Leaves.UNIT + handfuls.bestLeaves[slot.tiles()];
                    bounds[open.size()] = equity << 32 | open.size();
                    open.add(slot);
                }
            }
        }
    }
}
