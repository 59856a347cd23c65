package dev.casewright.wordplay.print;

import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.tiles.Rack;
import java.util.List;
import org.apache.commons.text.WordUtils;

/** What a player keeps on a score sheet, in the same words for a terminal and for paper. */
final class Tracking {
    private Tracking() {}

    static String spaced(Rack rack) {
        return rack.toString().replaceAll("(?<=.)(?=.)", " ");
    }

    static String spread(Position position) {
        long lead = (long) position.score() - position.opponentScore();
        return lead == 0 ? "level" : Math.abs(lead) + (lead > 0 ? " ahead" : " behind");
    }

    /** Such as "8 vowels, 11 consonants". The rest are blanks. */
    static String balance(Rack tiles) {
        int vowels = "AEIOU".chars().map(vowel -> tiles.count((char) vowel)).sum();
        int consonants = tiles.size() - vowels - tiles.count('?');
        return count(vowels, "vowel") + ", " + count(consonants, "consonant");
    }

    /** Like tiles stand together, as in "AAA B DD ?". */
    static String grouped(Rack tiles) {
        return tiles.toString().replaceAll("(.)\\1*", "$0 ").strip();
    }

    static List<String> lines(Rack tiles, int width) {
        return WordUtils.wrap(grouped(tiles), width, "\n", false).lines().toList();
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
