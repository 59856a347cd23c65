package dev.casewright.wordplay.notation;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import dev.casewright.wordplay.tiles.Rack;
import dev.casewright.wordplay.tiles.Tiles;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells the one game that is played here from its relatives, which use the same notations. */
final class StandardGame {
    private static final Set<String> BOARDS = Set.of("crosswordgame", "standard", "standard15", "classic");
    private static final Set<String> TILE_SETS = Set.of("english", "standard");
    private static final Set<String> VARIANTS = Set.of("classic", "standard");
    // Programs infer the tiles from these lists' names, so a file may have no other sign of its language.
    private static final Pattern OTHER_LANGUAGE =
            Pattern.compile("(?i)(DISC|FILE|FRA|NSF|ODS|OSPS|RD)\\d{1,4}|Deutsch");
    private static final String TILES = "ABCDEFGHIJKLMNOPQRSTUVWXYZ?";

    private StandardGame() {}

    static void checkBoard(String name) {
        require(BOARDS, "board", name, "the standard 15 by 15 board");
    }

    static void checkTileSet(String name) {
        require(TILE_SETS, "tile set", name, "the English one");
    }

    static void checkVariant(String name) {
        require(VARIANTS, "variant", name, "the classic game");
    }

    static void checkLexicon(String name) {
        if (OTHER_LANGUAGE.matcher(name).matches()) {
            throw unsupported("lexicon " + Names.quote(name) + " has another language's tiles, and", "English");
        }
    }

    static BadInputException otherAlphabet(String tile) {
        return unsupported("tile " + Names.quote(tile), "the English alphabet, A to Z,");
    }

    /** Refuses a letter of another alphabet, and leaves other stray characters to the caller. */
    static void checkAlphabet(String tiles) {
        tiles.codePoints()
                .filter(c -> c > 'z' && Character.isLetter(c))
                .findFirst()
                .ifPresent(letter -> {
                    throw otherAlphabet(Character.toString(letter));
                });
    }

    /** Up to seven tiles off the board, in either letter case. */
    static Rack rack(String text) {
        checkAlphabet(text);
        String tiles = text.toUpperCase(Locale.ROOT);
        if (!tiles.chars().allMatch(tile -> TILES.indexOf(tile) >= 0)) {
            throw new BadInputException("", Names.quote(text) + " is not a rack; write letters, and ? for a blank");
        }
        if (tiles.length() > Rack.FULL) {
            throw new BadInputException(
                    "", "the rack " + Names.quote(text) + " has " + tiles.length() + " tiles; the most is 7");
        }
        return Rack.of(tiles);
    }

    static void checkCounts(Rack inSight) {
        for (int i = 0; i < TILES.length(); i++) {
            char tile = TILES.charAt(i);
            if (inSight.count(tile) > Tiles.count(tile)) {
                throw new BadInputException(
                        "",
                        "board and rack have " + inSight.count(tile) + (tile == '?' ? " blanks" : " of " + tile)
                                + ", but the English set has " + Tiles.count(tile));
            }
        }
    }

    private static void require(Set<String> known, String what, String name, String supported) {
        if (!name.isEmpty() && !known.contains(Names.key(name))) {
            throw unsupported(what + " " + Names.quote(name), supported);
        }
    }

    private static BadInputException unsupported(String what, String supported) {
        return new BadInputException("", "the " + what + " is not supported; only " + supported + " is");
    }
}
