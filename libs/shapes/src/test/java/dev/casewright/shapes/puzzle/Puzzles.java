package dev.casewright.shapes.puzzle;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Json;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.rule.NamedRule;
import dev.casewright.shapes.rule.Rulebook;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Puzzles for tests, and a judge of them that tests sentences row by row and shares nothing with {@link Evidence}. */
final class Puzzles {
    private Puzzles() {}

    /** The options are JSON with single quotes. */
    static PuzzleRecord draw(String options, long candidate) {
        return new ShapesDrawer().draw(Json.parse(options.replace('\'', '"')), "test", candidate);
    }

    /** Each example is + or - and a row's codes. */
    static ShapesRecord typed(String rule, String... examples) {
        return new ShapesRecord(
                Stream.of(examples)
                        .map(text -> new Example(Row.parse(text.substring(1)), text.startsWith("+")))
                        .toList(),
                Rulebook.shipped().named(rule),
                Rulebook.shipped());
    }

    /** As an author would write it, with no id, tags or stats. */
    static PuzzleRecord authored(ShapesRecord puzzle) {
        return new PuzzleRecord(
                1,
                "",
                "shapes",
                "",
                0,
                0,
                Json.object(),
                List.of(),
                Json.object(),
                puzzle.puzzleJson(),
                null,
                null,
                Json.object().put("rule", puzzle.rule().id()),
                null);
    }

    static PuzzleRecord changed(PuzzleRecord record, Consumer<ObjectNode> change) {
        ObjectNode json = (ObjectNode) Json.parse(Json.text(record));
        change.accept(json);
        return Json.bind(json, PuzzleRecord.class);
    }

    static List<String> fitting(List<Example> examples, Rulebook book) {
        return book.all().stream()
                .filter(rule -> examples.stream().allMatch(it -> rule.rule().test(it.row()) == it.fits()))
                .map(NamedRule::id)
                .toList();
    }
}
