package dev.casewright.wordplay.board;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import dev.casewright.wordplay.board.Play.Placement;
import dev.casewright.wordplay.tiles.Rack;
import dev.casewright.wordplay.tiles.Tiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The tiles on the 15 by 15 board. It is immutable, and knows geometry and scoring but no word list. */
public final class Board {
    public static final int SIZE = 15;

    /** What an empty square holds. */
    public static final char NONE = '.';

    public static final Board EMPTY = new Board(String.valueOf(NONE).repeat(SIZE * SIZE), 0);

    private final String squares;
    private final int tileCount;

    private Board(String squares, int tileCount) {
        this.squares = squares;
        this.tileCount = tileCount;
    }

    /** Reads 15 rows of 15 squares, with {@code .} for an empty one and a small letter for a blank. */
    public static Board of(List<String> rows) {
        if (rows.size() != SIZE) {
            throw new BadInputException("", "a board has " + SIZE + " rows, not " + rows.size());
        }
        int tileCount = 0;
        for (int row = 0; row < SIZE; row++) {
            String text = rows.get(row);
            for (int i = 0; i < text.length(); i++) {
                if (Tiles.isLetter(text.charAt(i))) {
                    tileCount++;
                } else if (text.charAt(i) != NONE) {
                    String found = Names.quote(Character.toString(text.codePointAt(i)));
                    throw new BadInputException("row " + (row + 1), found + " is neither a letter nor a dot");
                }
            }
            if (text.length() != SIZE) {
                throw new BadInputException("row " + (row + 1), "a row has " + SIZE + " squares, not " + text.length());
            }
        }
        return new Board(String.join("", rows), tileCount);
    }

    public List<String> rows() {
        return IntStream.range(0, SIZE)
                .mapToObj(row -> squares.substring(row * SIZE, (row + 1) * SIZE))
                .toList();
    }

    /** The tile on a square, or {@link #NONE} if the square is empty or off the board. */
    public char at(int row, int column) {
        return row < 0 || row >= SIZE || column < 0 || column >= SIZE ? NONE : squares.charAt(row * SIZE + column);
    }

    public char at(Square square) {
        return at(square.row(), square.column());
    }

    public boolean isEmpty() {
        return tileCount == 0;
    }

    public int tileCount() {
        return tileCount;
    }

    /** The tiles on the board, with blanks as {@code ?}. */
    public Rack tiles() {
        return Rack.played(squares);
    }

    /** The board after a play, which must fit: {@link #place} gives only plays that do. */
    public Board with(Placement play) {
        char[] after = squares.toCharArray();
        for (int i = 0; i < play.tiles().length(); i++) {
            char tile = play.tiles().charAt(i);
            Square square = play.start().step(play.across(), i);
            if (!square.isOnBoard() || (tile == Placement.THROUGH) == (at(square) == NONE)) {
                throw new IllegalArgumentException(play + " does not fit the board at " + square);
            }
            if (tile != Placement.THROUGH) {
                after[square.row() * SIZE + square.column()] = tile;
            }
        }
        return new Board(new String(after), tileCount + play.tilesPlayed());
    }

    /** The words that a play would make on this board: the main word, then the crossing ones in reading order. */
    public List<Word> wordsFormed(Placement play) {
        Board after = with(play);
        List<Word> words = new ArrayList<>();
        words.add(after.runThrough(play.start(), play.across()));
        for (int i = 0; i < play.tiles().length(); i++) {
            if (play.tiles().charAt(i) != Placement.THROUGH) {
                Word crossing = after.runThrough(play.start().step(play.across(), i), !play.across());
                if (crossing.length() > 1) {
                    words.add(crossing);
                }
            }
        }
        return words;
    }

    /** {@link #wordsFormed} as a word list has them, in capitals. An exchange or a pass has none. */
    public List<String> spellings(Play play) {
        return play instanceof Placement placement
                ? wordsFormed(placement).stream()
                        .map(word -> word.letters().toUpperCase(Locale.ROOT))
                        .toList()
                : List.of();
    }

    /** What a play would score on this board. */
    public int score(Placement play) {
        int total = play.isBingo() ? Placement.BINGO_BONUS : 0;
        for (Word word : wordsFormed(play)) {
            int sum = 0;
            int multiplier = 1;
            for (int i = 0; i < word.length(); i++) {
                Square square = word.square(i);
                Premium premium = at(square) == NONE ? Premium.at(square) : Premium.NONE;
                sum += Tiles.value(word.letters().charAt(i)) * premium.letterMultiplier();
                multiplier *= premium.wordMultiplier();
            }
            total += sum * multiplier;
        }
        return total;
    }

    /**
     * Reads a play such as {@code 8D WO.d}. A tile played through is a dot, or its letter with or without brackets.
     *
     * @throws BadInputException if the play can't lie there, whatever the word list
     */
    public Placement place(String coordinates, String word) {
        return Placing.written(this, coordinates, word);
    }

    /**
     * The play that loose tiles make. A single tile's main word is the longer of its two, and across if they are level.
     *
     * @throws BadInputException if the tiles can't lie there, whatever the word list
     */
    public Placement place(Map<Square, Character> laid) {
        return Placing.loose(this, laid);
    }

    /** The unbroken run of tiles that includes an occupied square. */
    public Word runThrough(Square square, boolean across) {
        Square start = square;
        while (at(start.step(across, -1)) != NONE) {
            start = start.step(across, -1);
        }
        StringBuilder letters = new StringBuilder();
        for (Square next = start; at(next) != NONE; next = next.step(across, 1)) {
            letters.append(at(next));
        }
        return new Word(start, across, letters.toString());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && squares.equals(board.squares);
    }

    @Override
    public int hashCode() {
        return squares.hashCode();
    }

    @Override
    public String toString() {
        return String.join("\n", rows());
    }
}
