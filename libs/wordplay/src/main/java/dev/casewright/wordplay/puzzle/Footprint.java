package dev.casewright.wordplay.puzzle;

import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Play.Placement;
import dev.casewright.wordplay.board.Premium;
import dev.casewright.wordplay.board.Word;
import dev.casewright.wordplay.tiles.Rack;
import dev.casewright.wordplay.tiles.Tiles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * What a play does to the board. An exchange does nothing, so all its figures are 0.
 *
 * @param words the main word, then the crossing ones
 */
record Footprint(Board before, List<Word> words, List<Fresh> fresh) {
    static Footprint of(Board before, Play play) {
        if (!(play instanceof Placement placement)) {
            return new Footprint(before, List.of(), List.of());
        }
        List<Fresh> fresh = new ArrayList<>();
        boolean crosswise = !placement.across();
        placement
                .laid()
                .forEach((square, tile) -> fresh.add(new Fresh(
                        tile,
                        Premium.at(square),
                        before.at(square.step(crosswise, -1)) != Board.NONE
                                || before.at(square.step(crosswise, 1)) != Board.NONE)));
        return new Footprint(before, before.wordsFormed(placement), fresh);
    }

    boolean isBingo() {
        return fresh.size() == Rack.FULL;
    }

    boolean laysABlank() {
        return fresh.stream().anyMatch(it -> Tiles.isBlank(it.tile()));
    }

    /** The main word, if there is one. */
    Stream<Word> main() {
        return words.stream().limit(1);
    }

    Stream<Word> crossing() {
        return words.stream().skip(1);
    }

    int covered(Predicate<Premium> kind) {
        return (int) fresh.stream().map(Fresh::premium).filter(kind).count();
    }

    int bestFresh(Predicate<Fresh> which) {
        return most(fresh.stream().filter(which), it -> Tiles.value(it.tile()));
    }

    /** The highest face value among the word's tiles that were there already. */
    int bestOldTile(Word word) {
        int best = 0;
        for (int i = 0; i < word.length(); i++) {
            best = Math.max(best, Tiles.value(before.at(word.square(i))));
        }
        return best;
    }

    /** The length of the longest word that stood within this one already. A lone letter is no word. */
    int longestOldWord(Word word) {
        int longest = 0;
        int run = 0;
        for (int i = 0; i < word.length(); i++) {
            run = before.at(word.square(i)) == Board.NONE ? 0 : run + 1;
            longest = Math.max(longest, run);
        }
        return longest > 1 ? longest : 0;
    }

    static <T> int most(Stream<T> items, ToIntFunction<T> figure) {
        return items.mapToInt(figure).max().orElse(0);
    }

    /** A new tile, with what it covers and whether it is part of a crossing word too. */
    record Fresh(char tile, Premium premium, boolean crossed) {}
}
