package dev.casewright.wordplay.notation;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.tiles.Rack;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads and writes CGP, a position on one line: {@code rows rack/rack score/score scorelessTurns operations}. */
public final class Cgp {
    public static final int MAX_LENGTH = 4_000;

    private static final Pattern EMPTY_RUN = Pattern.compile("\\.+");
    private static final Pattern ROW_PART = Pattern.compile("([1-9]\\d?)|([A-Za-z])|.");
    private static final Pattern SCORES = Pattern.compile("(-?\\d{1,5})/(-?\\d{1,5})");
    private static final Pattern NOT_IN_A_NAME = Pattern.compile("[\\s\\p{Z}\\p{Cc};]+");

    private Cgp() {}

    /** The opponent's rack is left blank, and so is the lexicon if it is empty. */
    public static String write(Position position, String lexicon) {
        String rows = EMPTY_RUN
                .matcher(String.join("/", position.board().rows()))
                .replaceAll(run -> String.valueOf(run.group().length()));
        return rows + " " + position.rack() + "/ " + position.score() + "/" + position.opponentScore() + " "
                + position.scorelessTurns()
                + (lexicon.isEmpty()
                        ? ""
                        : " lex " + NOT_IN_A_NAME.matcher(lexicon).replaceAll("_") + ";");
    }

    /** The position of the player on turn. The opponent's rack is checked, and then counts as unseen. */
    public static Position read(String text) {
        if (text.length() > MAX_LENGTH) {
            throw bad("is too long; the limit for a position is " + MAX_LENGTH + " characters");
        }
        String[] fields = Names.tidy(text.replace('\uFEFF', ' ')).split(" ", 5);
        if (fields.length < 4) {
            throw bad("a position needs rows, racks, scores and the number of scoreless turns, with spaces between");
        }
        // First, so that another game is refused by its name and not by its size.
        if (fields.length == 5) {
            Stream.of(fields[4].split(";")).forEach(operation -> check(operation.strip()));
        }
        Board board = board(fields[0]);
        String[] racks = fields[1].split("/", -1);
        if (racks.length != 2) {
            throw bad("expected two racks with / between them, such as AEINRST/, not " + Names.quote(fields[1]));
        }
        Rack rack = StandardGame.rack(racks[0]);
        StandardGame.checkCounts(board.tiles().plus(rack).plus(StandardGame.rack(racks[1])));
        Matcher scores = SCORES.matcher(fields[2]);
        if (!scores.matches()) {
            throw bad("expected two scores such as 120/98, not " + Names.quote(fields[2]));
        }
        if (!fields[3].matches("\\d{1,4}")) {
            throw bad("expected the number of scoreless turns, not " + Names.quote(fields[3]));
        }
        return new Position(
                board,
                rack,
                Integer.parseInt(scores.group(1)),
                Integer.parseInt(scores.group(2)),
                Integer.parseInt(fields[3]));
    }

    private static Board board(String text) {
        String[] rows = text.split("/", -1);
        if (rows.length != Board.SIZE) {
            throw bad("the board has " + rows.length + " rows; only the standard board of 15 is supported");
        }
        StandardGame.checkAlphabet(text);
        return Board.of(IntStream.range(0, rows.length)
                .mapToObj(i -> row(i + 1, rows[i]))
                .toList());
    }

    private static String row(int number, String text) {
        String squares = ROW_PART.matcher(text).replaceAll(part -> {
            if (part.group(1) == null && part.group(2) == null) {
                throw bad("row " + number + " has " + Names.quote(part.group())
                        + ", which is neither a tile nor a count");
            }
            return part.group(1) == null ? part.group() : ".".repeat(Integer.parseInt(part.group()));
        });
        if (squares.length() != Board.SIZE) {
            throw bad("row " + number + " has " + squares.length() + " squares, not 15");
        }
        return squares;
    }

    private static void check(String operation) {
        String[] words = operation.split(" ", 2);
        String value = words.length == 2 ? words[1] : "";
        switch (words[0].toLowerCase(Locale.ROOT)) {
            case "bdn" -> StandardGame.checkBoard(value);
            case "ld" -> StandardGame.checkTileSet(value);
            case "var" -> StandardGame.checkVariant(value);
            case "lex" -> StandardGame.checkLexicon(value);
            case "bb" -> require("50", "a bingo bonus", value);
            case "etl" -> require("7", "an exchange limit", value);
            default -> {
                // Clocks, challenge rules and the like don't change what can be played.
            }
        }
    }

    private static void require(String standard, String what, String value) {
        if (!value.equals(standard)) {
            throw bad(what + " of " + Names.quote(value) + " is not supported; only " + standard + " is");
        }
    }

    private static BadInputException bad(String reason) {
        return new BadInputException("", reason);
    }
}
