package dev.casewright.wordplay.puzzle;

import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Square;
import dev.casewright.wordplay.board.Word;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Keeps offensive words out of positions that are dealt with no editor looking. They can still be played. */
final class Decency {
    private static final Set<String> OFFENSIVE = read();

    private Decency() {}

    static boolean allows(Board board, List<Word> answer) {
        return Stream.concat(runsOn(board), answer.stream().map(Word::letters))
                .noneMatch(word -> OFFENSIVE.contains(word.toLowerCase(Locale.ROOT)));
    }

    private static Stream<String> runsOn(Board board) {
        return IntStream.range(0, Board.SIZE * Board.SIZE)
                .mapToObj(place -> new Square(place / Board.SIZE, place % Board.SIZE))
                .filter(square -> board.at(square) != Board.NONE)
                .flatMap(square -> Stream.of(board.runThrough(square, true), board.runThrough(square, false)))
                .map(Word::letters);
    }

    private static Set<String> read() {
        try (InputStream file = Objects.requireNonNull(Decency.class.getResourceAsStream("offensive.txt"))) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .flatMap(line -> Stream.of(line.split(" ")))
                    .collect(Collectors.toUnmodifiableSet());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
