package dev.casewright.shapes.game;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.Json;
import dev.casewright.shapes.puzzle.Example;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.row.RowSet;
import dev.casewright.shapes.rule.Rule;
import dev.casewright.shapes.rule.Rulebook;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the assessor is told of a game. Rows are given by their indexes.
 *
 * @param rules the text of the user's rule file, if the puzzle has one
 * @param rule the hidden rule's id
 * @param next the row to classify
 */
record Position(
        @Nullable String rules,
        String rule,
        List<Integer> examples,
        List<Deed> deeds,
        @Nullable Integer next,
        int experimentsLeft) {
    static Position read(JsonNode json) {
        return Json.bind(json, Position.class);
    }

    /** What each wrong statement meant. */
    static List<RowSet> statements(List<Deed> deeds) {
        return deeds.stream()
                .flatMap(deed -> Stream.ofNullable(deed.statement()))
                .map(text -> Rule.parse(text).rows())
                .toList();
    }

    Rulebook rulebook() {
        return rules == null ? Rulebook.shipped() : Rulebook.shipped().with(rules);
    }

    /** Every row whose label the player knows, in the order of their numbers. */
    List<Example> known() {
        Rule hidden = rulebook().named(rule).rule();
        return Stream.concat(
                        examples.stream().map(Row::new).map(row -> new Example(row, hidden.test(row))),
                        deeds.stream().map(Deed::shown))
                .toList();
    }
}
