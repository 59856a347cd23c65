package dev.casewright.wordplay.board;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import dev.casewright.wordplay.board.Play.Placement;
import dev.casewright.wordplay.tiles.Rack;
import dev.casewright.wordplay.tiles.Tiles;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns what a player writes or lays into a placement, or says why the tiles can't lie there. */
final class Placing {
    private static final Pattern COORDINATES = Pattern.compile("([0-9]{1,2})([A-Oa-o])|([A-Oa-o])([0-9]{1,2})");

    private Placing() {}

    static Placement written(Board board, String coordinates, String word) {
        Matcher parts = COORDINATES.matcher(coordinates.strip());
        if (!parts.matches()) {
            throw badCoordinates(coordinates);
        }
        boolean across = parts.group(1) != null;
        Square start = new Square(
                Integer.parseInt(parts.group(across ? 1 : 4)) - 1,
                Tiles.letter(parts.group(across ? 2 : 3).charAt(0)) - 'A');
        if (!start.isOnBoard()) {
            throw badCoordinates(coordinates);
        }
        return spelled(board, start, across, word.strip());
    }

    private static Placement spelled(Board board, Square start, boolean across, String word) {
        Map<Square, Character> laid = new LinkedHashMap<>();
        Square square = start;
        boolean bracketed = false;
        for (int i = 0; i < word.length(); i++) {
            char tile = word.charAt(i);
            if ((bracketed ? ")]" : "([").indexOf(tile) >= 0) {
                bracketed = !bracketed;
                continue;
            }
            if (tile != Placement.THROUGH && !Tiles.isLetter(tile)) {
                throw noLetter(word.codePointAt(i));
            }
            if (!square.isOnBoard()) {
                throw refusal("the word runs off the board");
            }
            char present = board.at(square);
            if (present == Board.NONE) {
                if (bracketed || tile == Placement.THROUGH) {
                    throw refusal("there is no tile on " + square + " to play through");
                }
                laid.put(square, tile);
            } else if (tile != Placement.THROUGH && Tiles.letter(tile) != Tiles.letter(present)) {
                throw refusal(square + " already holds " + Tiles.letter(present) + ", not " + Tiles.letter(tile));
            }
            square = square.step(across, 1);
        }
        if (bracketed) {
            throw refusal("a bracket in the word is never closed");
        }
        // A lone letter says only where a tile goes, but a word has to be whole.
        if (!laid.isEmpty() && !square.equals(start.step(across, 1))) {
            requireEmpty(board, start.step(across, -1));
            requireEmpty(board, square);
        }
        return loose(board, laid);
    }

    private static void requireEmpty(Board board, Square beyondWord) {
        if (board.at(beyondWord) != Board.NONE) {
            throw refusal("the word leaves out the " + Tiles.letter(board.at(beyondWord)) + " that it touches on "
                    + beyondWord);
        }
    }

    static Placement loose(Board board, Map<Square, Character> laid) {
        if (laid.isEmpty()) {
            throw refusal("the play lays no tile");
        }
        if (laid.size() > Rack.FULL) {
            throw refusal("the play lays " + laid.size() + " tiles, and a rack holds " + Rack.FULL);
        }
        laid.forEach((square, tile) -> requireFree(board, square, tile));
        Square first = Collections.min(
                laid.keySet(), Comparator.comparingInt(Square::row).thenComparingInt(Square::column));
        Placement across = line(board, laid, first, true);
        Placement down = line(board, laid, first, false);
        Placement play;
        if (laid.size() == 1) {
            play = down.tiles().length() > across.tiles().length() ? down : across;
        } else if (laid.keySet().stream().allMatch(square -> square.row() == first.row())) {
            play = across;
        } else if (laid.keySet().stream().allMatch(square -> square.column() == first.column())) {
            play = down;
        } else {
            throw refusal("the tiles must lie in one row or one column");
        }
        if (play.tilesPlayed() < laid.size()) {
            throw refusal("the tiles leave a gap on "
                    + play.start().step(play.across(), play.tiles().length()));
        }
        requireJoined(board, laid.keySet());
        return play;
    }

    private static void requireFree(Board board, Square square, char tile) {
        if (!square.isOnBoard()) {
            throw refusal("a tile lies off the board");
        }
        if (!Tiles.isLetter(tile)) {
            throw noLetter(tile);
        }
        if (board.at(square) != Board.NONE) {
            throw refusal(square + " already holds " + Tiles.letter(board.at(square)));
        }
    }

    /** The unbroken run of old and new tiles through the first new one. */
    private static Placement line(Board board, Map<Square, Character> laid, Square first, boolean across) {
        Square start = first;
        while (board.at(start.step(across, -1)) != Board.NONE) {
            start = start.step(across, -1);
        }
        StringBuilder tiles = new StringBuilder();
        for (Square next = start; laid.containsKey(next) || board.at(next) != Board.NONE; next = next.step(across, 1)) {
            tiles.append(laid.getOrDefault(next, Placement.THROUGH));
        }
        return new Placement(start, across, tiles.toString());
    }

    private static void requireJoined(Board board, Set<Square> squares) {
        if (!board.isEmpty()) {
            if (squares.stream().noneMatch(square -> touches(board, square, true) || touches(board, square, false))) {
                throw refusal("the play touches no tile on the board");
            }
        } else if (!squares.contains(Square.CENTRE)) {
            throw refusal("the first play must cover the centre square, " + Square.CENTRE);
        } else if (squares.size() == 1) {
            throw refusal("the first play must lay at least two tiles");
        }
    }

    private static boolean touches(Board board, Square square, boolean across) {
        return board.at(square.step(across, -1)) != Board.NONE || board.at(square.step(across, 1)) != Board.NONE;
    }

    private static BadInputException badCoordinates(String coordinates) {
        return refusal(Names.quote(coordinates)
                + " names no square: write 8D for across or D8 for down, with rows 1 to 15 and columns A to O");
    }

    private static BadInputException noLetter(int found) {
        return refusal(
                Names.quote(Character.toString(found)) + " can't be laid: use A to Z, and a small letter for a blank");
    }

    private static BadInputException refusal(String reason) {
        return new BadInputException("", reason);
    }
}
