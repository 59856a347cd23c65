package dev.casewright.shapes.puzzle;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.catalog.Vocabulary;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.kinds.Curator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** What editors' tools are told of shapes puzzles. */
public final class ShapesCurator implements Curator {
    @Override
    public String kind() {
        return ShapesRecord.KIND;
    }

    @Override
    public Vocabulary vocabulary() {
        return ShapesVocabulary.VOCABULARY;
    }

    @Override
    public List<String> grades() {
        return Stream.of(Grade.values()).map(Grade::label).toList();
    }

    @Override
    public String grade(PuzzleRecord record) {
        return record.answer().path("grade").asText();
    }

    @Override
    public ObjectNode optionsFor(String grade) {
        return new ShapesOptions(Grade.read(new Field("grade", TextNode.valueOf(grade))), null, null).toJson();
    }

    @Override
    public String origin(PuzzleRecord record) {
        int examples = record.puzzle().path(ShapesRecord.EXAMPLES).size();
        return (record.generator() == 0 ? "an author's shapes" : "drawn shapes " + record.candidate()) + ", " + examples
                + (examples == 1 ? " example" : " examples");
    }

    @Override
    public List<String> answerOptions() {
        return List.of("rule");
    }

    @Override
    public List<String> steps(PuzzleRecord record) {
        return new Evidence(ShapesRecord.examplesOf(record), ShapesRecord.rulebookOf(record)).steps();
    }

    /** A player reads the examples in any order and marks nothing off, so no position says how far they have come. */
    @Override
    public OptionalInt stepAt(JsonNode position) {
        return OptionalInt.empty();
    }

    @Override
    public PuzzleRecord admit(PuzzleRecord record) {
        ShapesRecord puzzle = ShapesRecord.of(record);
        Traits traits = Traits.of(puzzle);
        ShapesCertifier.toAnswer(record, traits).ifPresent(objection -> {
            throw new BadInputException("puzzle", objection + "; solve says more");
        });
        return new PuzzleRecord(
                record.format(),
                Digests.id(puzzle),
                record.kind(),
                record.seed(),
                record.generator(),
                record.candidate(),
                record.options(),
                ShapesVocabulary.TAGGER.tags(traits),
                ShapesVocabulary.TAGGER.stats(traits),
                puzzle.puzzleJson(),
                record.layout(),
                record.story(),
                puzzle.answerJson(),
                record.telling());
    }
}
