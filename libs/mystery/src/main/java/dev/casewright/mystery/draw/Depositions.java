package dev.casewright.mystery.draw;

import dev.casewright.logic.generate.PuzzleSpec;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Statement;
import dev.casewright.mystery.casefile.FileKind;
import dev.casewright.mystery.casefile.Layout;
import dev.casewright.mystery.casefile.Part;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Where sworn statements go: after the other clues, in the order of the list of suspects, in files that the police took
 * down. Every suspect is treated alike, so neither a statement's place nor its file can tell who lies.
 */
final class Depositions {
    static final Layout.Author AUTHOR = new Layout.Author(Part.POLICE, 0);

    private Depositions() {}

    /** How many of a case's clues are statements. */
    static int statementCount(PuzzleSpec spec) {
        return spec.liar() ? spec.size() : 0;
    }

    /** The same puzzle, with its statements moved to their place. */
    static Puzzle statementsLast(Puzzle puzzle) {
        return puzzle.withClues(puzzle.clues().stream()
                .sorted(Comparator.comparingInt(clue -> Statement.of(puzzle, clue)
                        .map(statement -> statement.speaker().index())
                        .orElse(-1)))
                .toList());
    }

    /** Whether the depositions hold all the statements, in order, and no other clue that has another file to go in. */
    static boolean holdTheStatements(Layout layout, Puzzle puzzle, boolean liar) {
        int clues = puzzle.clues().size();
        int first = !liar ? clues : layout.files().size() == 1 ? 0 : clues - puzzle.size();
        List<Integer> deposed = layout.files().stream()
                .filter(file -> file.kind() == FileKind.DEPOSITION)
                .flatMap(file -> file.clues().stream())
                .toList();
        return deposed.equals(IntStream.range(first, clues).boxed().toList())
                && (!liar || puzzle.equals(statementsLast(puzzle)));
    }
}
