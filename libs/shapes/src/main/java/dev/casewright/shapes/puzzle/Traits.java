package dev.casewright.shapes.puzzle;

import dev.casewright.shapes.row.Piece;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.sample.Examples;
import java.util.List;

/** What tags and stats are made from. */
record Traits(ShapesRecord puzzle, Evidence evidence, List<Row> positives, List<Row> negatives) {
    static Traits of(ShapesRecord puzzle) {
        return new Traits(
                puzzle, new Evidence(puzzle.examples(), puzzle.rulebook()), puzzle.rows(true), puzzle.rows(false));
    }

    int ruleRows() {
        return puzzle.rule().rule().rows().count();
    }

    double ruleShare() {
        return (double) ruleRows() / Row.COUNT;
    }

    Attention attention() {
        return Attention.of(puzzle.rule().rule());
    }

    int nearMisses() {
        return (int) negatives.stream()
                .filter(row -> Examples.nearMiss(puzzle.rule(), row).isPresent())
                .count();
    }

    int closeRivals() {
        return evidence.breaking(1).size();
    }

    /** The fewest colours and types to change, to turn an example that fits into one that doesn't. */
    int closestPair() {
        return positives.stream()
                .flatMapToInt(fitting -> negatives.stream().mapToInt(failing -> changes(fitting, failing)))
                .min()
                .orElse(2 * Row.LENGTH);
    }

    private static int changes(Row first, Row second) {
        int changes = 0;
        for (int place = 0; place < Row.LENGTH; place++) {
            Piece a = first.piece(place);
            Piece b = second.piece(place);
            changes += (a.colour() == b.colour() ? 0 : 1) + (a.type() == b.type() ? 0 : 1);
        }
        return changes;
    }
}
