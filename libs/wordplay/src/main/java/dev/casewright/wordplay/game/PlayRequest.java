package dev.casewright.wordplay.game;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.kinds.RefusedException;
import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Play.Exchange;
import dev.casewright.wordplay.board.Play.Pass;
import dev.casewright.wordplay.board.Play.Placement;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.board.Square;
import dev.casewright.wordplay.tiles.Rack;
import dev.casewright.wordplay.tiles.Tiles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Reads the play that a request means, and refuses one that the board, the rack or the bag doesn't allow. */
final class PlayRequest {
    private static final List<String> FORMS = List.of("laid", "word", "exchange", "pass");
    private static final List<String> MEMBERS = List.of("laid", "coordinates", "word", "exchange", "pass");
    private static final int LONGEST_TEXT = 100;

    private PlayRequest() {}

    static Play read(Field request, Position position) {
        request.allowOnly(MEMBERS);
        List<String> given = FORMS.stream()
                .filter(form -> request.get(form).isPresent()
                        || (form.equals("word") && request.get("coordinates").isPresent()))
                .toList();
        if (given.size() != 1) {
            throw request.bad(
                    "expected exactly one of \"laid\", \"coordinates\" with \"word\", \"exchange\" and \"pass\"");
        }
        Field form = request.get(given.get(0));
        Play play = switch (given.get(0)) {
            case "laid" -> loose(form, position.board());
            case "word" -> written(request.get("coordinates").text(LONGEST_TEXT), form.text(LONGEST_TEXT), position);
            case "exchange" -> exchange(form, position);
            default -> pass(form);
        };
        Rack lacking = play.used().beyond(position.rack());
        if (!lacking.isEmpty()) {
            boolean hasSpareBlank = position.rack().beyond(play.used()).count(Tiles.BLANK) > 0;
            throw illegal("it needs " + play.used() + ", and the rack " + position.rack() + " lacks " + lacking
                    + (hasSpareBlank && play instanceof Placement ? "; write a blank as a small letter" : ""));
        }
        return play;
    }

    static RefusedException illegal(String cause) {
        return new RefusedException("illegal-play", "That can't be played: " + cause + ". This cost nothing.");
    }

    private static Placement loose(Field tiles, Board board) {
        Map<Square, Character> laid = new LinkedHashMap<>();
        for (Field tile : tiles.list(1, Rack.FULL)) {
            tile.allowOnly(List.of("row", "column", "tile"));
            Square square = new Square(
                    tile.get("row").integer(0, Board.SIZE - 1),
                    tile.get("column").integer(0, Board.SIZE - 1));
            String letter = tile.get("tile").text(LONGEST_TEXT);
            if (letter.length() != 1 || !Tiles.isLetter(letter.charAt(0))) {
                throw tile.get("tile").bad("expected one letter from A to Z, or a small one for a blank");
            }
            if (laid.put(square, letter.charAt(0)) != null) {
                throw illegal("two tiles lie on " + square);
            }
        }
        return placed(() -> board.place(laid));
    }

    private static Placement written(String coordinates, String word, Position position) {
        return placed(() -> position.place(coordinates, word));
    }

    private static Exchange exchange(Field typed, Position position) {
        String text = typed.text(LONGEST_TEXT).replaceAll("[\\s,]", "");
        Rack tiles;
        try {
            tiles = Rack.of(text);
        } catch (BadInputException e) {
            throw typed.bad(e.reason());
        }
        if (tiles.isEmpty()) {
            throw typed.bad("names no tile");
        }
        if (!position.allowsExchange()) {
            throw illegal("an exchange needs " + Rack.FULL + " tiles in the bag, which holds " + position.bagSize());
        }
        return new Exchange(tiles);
    }

    private static Pass pass(Field flag) {
        if (!flag.flag()) {
            throw flag.bad("can only be true");
        }
        return new Pass();
    }

    private static Placement placed(Supplier<Placement> placing) {
        try {
            return placing.get();
        } catch (BadInputException e) {
            throw illegal(e.reason());
        }
    }
}
