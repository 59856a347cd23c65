package dev.casewright.wordplay.moves;

import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Play.Placement;
import dev.casewright.wordplay.tiles.Rack;
import dev.casewright.wordplay.tiles.Tiles;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists the slots of a lane, without those that its cross-sets or its own tiles rule out for every rack. */
final class SlotFinder {
    private final Links links;
    private final Anagrams anagrams;

    SlotFinder(WordIndex index) {
        links = index.links();
        anagrams = index.anagrams();
    }

    /** Adds the slots that include one of {@code anchors}, the squares through which a play joins the board. */
    void find(Lane lane, int anchors, List<Slot> slots) {
        for (int start = 0; start < Board.SIZE - 1; start++) {
            if (!lane.isOccupied(start - 1) && (anchors & Lane.span(start, start + Rack.FULL)) != 0) {
                findFrom(lane, start, anchors, slots);
            }
        }
    }

    private void findFrom(Lane lane, int start, int anchors, List<Slot> slots) {
        int empties = 0;
        int wordMultiplier = 1;
        int throughValue = 0;
        int crossScore = 0;
        long throughKey = 0;
        for (int end = start; end < Board.SIZE; end++) {
            if (lane.isOccupied(end)) {
                throughValue += Tiles.value(lane.tiles[end]);
                throughKey += anagrams.key(Links.letterOf(lane.tiles[end]));
            } else if (lane.crossSets[end] == 0 || Integer.bitCount(empties) == Rack.FULL) {
                return;
            } else {
                empties |= 1 << end;
                wordMultiplier *= lane.wordMultipliers[end];
                crossScore += lane.crossValues[end] * lane.wordMultipliers[end];
            }
            boolean whole = end > start && empties != 0 && !lane.isOccupied(end + 1);
            if (!whole || (anchors & Lane.span(start, end)) == 0 || belongsCrosswise(lane, empties, end - start)) {
                continue;
            }
            Slot.Entry entry = entry(lane, start, end);
            if (entry != null) {
                int bonus = Integer.bitCount(empties) == Rack.FULL ? Placement.BINGO_BONUS : 0;
                int fixedScore = throughValue * wordMultiplier + crossScore + bonus;
                long weights = weights(lane, empties, wordMultiplier);
                slots.add(new Slot(lane, start, end, empties, wordMultiplier, fixedScore, weights, throughKey, entry));
            }
        }
    }

    /** A single tile is listed once, with the longer of its words, and across if they are level. */
    private static boolean belongsCrosswise(Lane lane, int empties, int otherSquares) {
        if (Integer.bitCount(empties) > 1) {
            return false;
        }
        int crossTiles = lane.crossTiles[Integer.numberOfTrailingZeros(empties)];
        return crossTiles > otherSquares || (crossTiles == otherSquares && !lane.across);
    }

    /** Starts where there is least choice: at the longest run of tiles, or else at the smallest cross-set. */
    private Slot.@Nullable Entry entry(Lane lane, int start, int end) {
        int runEnds = lane.occupied() & Lane.span(start, end);
        int run = 0;
        int pivot = start;
        if (runEnds == 0) {
            for (int i = start + 1; i <= end; i++) {
                pivot = Integer.bitCount(lane.crossSets[i]) < Integer.bitCount(lane.crossSets[pivot]) ? i : pivot;
            }
        }
        for (; runEnds != 0; runEnds &= runEnds << 1) {
            pivot = Integer.numberOfTrailingZeros(runEnds);
            run++;
        }
        int square = pivot - run;
        long link = lane.backwards(square + 1, pivot, links);
        if (square < start) {
            link = links.follow(link, Links.SEPARATOR);
            square = pivot + 1;
        }
        int remaining = end - start + 1 - run;
        int letters = Links.nextLetters(link) & lane.crossSets[square];
        return letters != 0 && Links.endsAfter(link, remaining)
                ? new Slot.Entry(pivot, link, square, letters, remaining)
                : null;
    }

    private static long weights(Lane lane, int empties, int wordMultiplier) {
        long weights = 0;
        for (int rest = empties; rest != 0; rest &= rest - 1) {
            weights = Slot.insert(weights, lane.weight(Integer.numberOfTrailingZeros(rest), wordMultiplier));
        }
        return weights;
    }
}
