package dev.casewright.shapes.puzzle;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.rule.NamedRule;
import dev.casewright.shapes.rule.Rulebook;
import dev.casewright.shapes.sample.Examples;
import java.util.List;

/** What a record of this kind holds. It needs nothing beside it, since users' rules travel in its options. */
public record ShapesRecord(List<Example> examples, NamedRule rule, Rulebook rulebook) {
    public static final String KIND = "shapes";

    static final String EXAMPLES = "examples";

    public ShapesRecord {
        examples = List.copyOf(examples);
    }

    /** Raises {@code BadInputException} if a part can't be read. No message quotes the answer. */
    public static ShapesRecord of(PuzzleRecord record) {
        Rulebook rulebook = rulebookOf(record);
        Field id = new Field("answer", record.answer()).get("rule");
        NamedRule rule =
                rulebook.find(id.node().asText()).orElseThrow(() -> id.bad("is not the id of a rule of the catalogue"));
        return new ShapesRecord(examplesOf(record), rule, rulebook);
    }

    static List<Example> examplesOf(PuzzleRecord record) {
        return Example.readAll(new Field("puzzle", record.puzzle())
                .allowOnly(List.of(EXAMPLES))
                .get(EXAMPLES));
    }

    static Rulebook rulebookOf(PuzzleRecord record) {
        return ShapesOptions.rulebook(new Field("options", record.options()).get(ShapesOptions.RULES));
    }

    public Grade grade() {
        return Grade.of(rule, rows(true).size());
    }

    List<Row> rows(boolean fits) {
        return examples.stream()
                .filter(example -> example.fits() == fits)
                .map(Example::row)
                .toList();
    }

    boolean hasOwnRule() {
        return Rulebook.shipped().all().stream().noneMatch(rule::equals);
    }

    /** True too of a rule that has only one sort of fitting row. */
    static boolean showsBothSorts(NamedRule rule, List<Row> fitting) {
        return !Examples.hasVacuousRows(rule)
                || fitting.stream()
                                .map(row -> Examples.isVacuous(rule, row))
                                .distinct()
                                .count()
                        == 2;
    }

    ObjectNode puzzleJson() {
        ObjectNode puzzle = Json.object();
        puzzle.putArray(EXAMPLES).addAll(examples.stream().map(Example::toJson).toList());
        return puzzle;
    }

    ObjectNode answerJson() {
        return describe(rule).put("grade", grade().label());
    }

    public static ObjectNode describe(NamedRule rule) {
        return Json.object()
                .put("rule", rule.id())
                .put("name", rule.name())
                .put("text", rule.rule().text());
    }
}
