package dev.casewright.logic.generate;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Op;
import java.util.List;
import java.util.function.Function;

/**
 * What to generate. A spec that can't be met can't be made: the constructor throws {@link BadInputException}.
 *
 * @param size the items in each category
 * @param attrs the attributes that secrets carry
 * @param prefer operators to use most, the favourite first
 * @param noDirect whether {@code is} is banned as a whole clue
 * @param story whether it will be told as a case, which keeps the culprit's name until late and uses few conditionals
 * @param liar whether each suspect makes a sworn statement, the culprit a false one
 */
public record PuzzleSpec(
        int size,
        int categories,
        Grade grade,
        List<Hallmark> attrs,
        List<Op> prefer,
        boolean noDirect,
        boolean story,
        boolean liar) {
    /** The members of a JSON object that {@link #read} looks at. */
    public static final List<String> FIELDS =
            List.of("size", "categories", "grade", "attrs", "prefer", "noDirect", "story", "liar");

    public static final int MIN_SIZE = 3;
    public static final int MAX_SIZE = 10;
    public static final int MIN_CATEGORIES = 2;
    public static final int MAX_CATEGORIES = 7;
    public static final int MAX_STORY_SIZE = 8;
    public static final int MAX_STORY_CATEGORIES = 5;

    public PuzzleSpec {
        attrs = attrs.stream().distinct().sorted().toList();
        prefer = prefer.stream().distinct().toList();
        Feasibility.checkShape(size, categories, story);
        if (liar) {
            Feasibility.checkLiar(size, categories);
        }
        Feasibility.checkGrade(grade, size, categories);
        Feasibility.checkAttributes(attrs);
        Feasibility.checkOperators(prefer, noDirect, categories);
    }

    /** A bare puzzle with the default clues. */
    public static PuzzleSpec of(int size, int categories, Grade grade) {
        return new PuzzleSpec(size, categories, grade, List.of(Hallmark.REGISTER), List.of(), false, false, false);
    }

    /** Reads the options that it knows and leaves the rest. With none, it is the default case. */
    public static PuzzleSpec read(Field options) {
        Field grade = options.get("grade");
        Field attrs = options.get("attrs");
        Field prefer = options.get("prefer");
        Field story = options.get("story");
        return new PuzzleSpec(
                options.get("size").integerOr(4, MIN_SIZE, MAX_SIZE),
                options.get("categories").integerOr(3, MIN_CATEGORIES, MAX_CATEGORIES),
                grade.isPresent() ? grade.choice("grade", List.of(Grade.values()), Grade::label) : Grade.MEDIUM,
                attrs.isPresent()
                        ? choices(attrs, "attribute", Hallmark.values(), Hallmark::label)
                        : List.of(Hallmark.REGISTER),
                prefer.isPresent() ? choices(prefer, "operator", Op.values(), Op::label) : List.of(),
                options.get("noDirect").flag(),
                !story.isPresent() || story.flag(),
                options.get("liar").flag());
    }

    public ObjectNode toJson() {
        ObjectNode json =
                Json.object().put("size", size).put("categories", categories).put("grade", grade.label());
        ArrayNode axes = json.putArray("attrs");
        attrs.forEach(axis -> axes.add(axis.label()));
        ArrayNode operators = json.putArray("prefer");
        prefer.forEach(op -> operators.add(op.label()));
        return json.put("noDirect", noDirect).put("story", story).put("liar", liar);
    }

    private static <T> List<T> choices(Field list, String what, T[] values, Function<T, String> label) {
        return list.list(0, 100).stream()
                .map(entry -> entry.choice(what, List.of(values), label))
                .toList();
    }
}
