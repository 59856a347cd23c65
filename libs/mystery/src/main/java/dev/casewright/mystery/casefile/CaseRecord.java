package dev.casewright.mystery.casefile;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.input.Names;
import dev.casewright.logic.format.PuzzleReader;
import dev.casewright.logic.format.PuzzleWriter;
import dev.casewright.logic.puzzle.Category;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import java.util.List;
import java.util.Objects;

/** A record of the kind {@code case}, read into types. The puzzle is read once, and the other parts on each call. */
public final class CaseRecord {
    public static final String KIND = "case";

    /** The position of {@code suspect} among a case's categories. */
    public static final int SUSPECTS = 0;

    /** The position of {@code secret} among a case's categories. An author's puzzle may have anything there. */
    public static final int SECRETS = 1;

    /** The {@code generator} of a record whose puzzle is an author's own. */
    public static final int AUTHORED = 0;

    private final PuzzleRecord record;
    private final Puzzle puzzle;

    private CaseRecord(PuzzleRecord record) {
        this.record = record;
        this.puzzle = PuzzleReader.puzzle(new Field("puzzle", record.puzzle()));
    }

    public static CaseRecord of(PuzzleRecord record) {
        return new CaseRecord(record);
    }

    /** A record's {@code answer}: the solution, the culprit's name, the motive and the grade. */
    public static ObjectNode answer(Puzzle puzzle, Solution solution, Grade grade, String motive) {
        ObjectNode answer = Json.object();
        answer.set("solution", PuzzleWriter.solution(puzzle, solution));
        return answer.put("culprit", puzzle.nameOf(culpritRow(puzzle, solution).get(SUSPECTS)))
                .put("motive", motive)
                .put("grade", grade.label());
    }

    /** The culprit's items, one a category, so the suspect comes first and the motive second. */
    public static List<Item> culpritRow(Puzzle puzzle, Solution solution) {
        return solution.row(solution.rowOf(Objects.requireNonNull(puzzle.culprit(), "a case has a culprit item")));
    }

    /** Whether the culprit's item of this category is the motive. */
    public static boolean isMotive(Category category) {
        return Names.key(category.name()).matches("(secret|motive)s?");
    }

    public boolean isAuthored() {
        return record.generator() == AUTHORED;
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    /** Whether the suspects make sworn statements, of which the culprit's is false. */
    public boolean hasLiar() {
        return new Field("options", record.options()).get("liar").flag();
    }

    /** The recorded solution. */
    public Solution solution() {
        return PuzzleReader.solution(puzzle, answerField("solution"));
    }

    /** The recorded grade. */
    public Grade grade() {
        return answerField("grade").choice("grade", List.of(Grade.values()), Grade::label);
    }

    /** Raises {@code BadInputException} for a bare puzzle, which has no files. */
    public Layout layout() {
        JsonNode layout = record.layout();
        if (layout == null) {
            throw new BadInputException("layout", "missing; the record is a bare puzzle");
        }
        return Json.bind(layout, Layout.class);
    }

    /** Raises {@code BadInputException} for a record that has not been narrated. */
    public Story story() {
        JsonNode story = record.story();
        if (story == null) {
            throw new BadInputException("story", "missing; the record has not been narrated");
        }
        return Json.bind(story, Story.class);
    }

    public Scenes scenes() {
        JsonNode scenes = record.answer().get(Scenes.MEMBER);
        return scenes == null ? Scenes.PLAIN : Json.bind(scenes, Scenes.class);
    }

    private Field answerField(String name) {
        return new Field("answer", record.answer()).get(name);
    }
}
