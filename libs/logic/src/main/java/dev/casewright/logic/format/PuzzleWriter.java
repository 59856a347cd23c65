package dev.casewright.logic.format;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import dev.casewright.logic.puzzle.Attribute;
import dev.casewright.logic.puzzle.Category;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import java.util.List;

/** Writes puzzles, clues and solutions in the documented format. */
public final class PuzzleWriter {
    private PuzzleWriter() {}

    public static ObjectNode puzzle(Puzzle puzzle) {
        ObjectNode json = Json.object();
        ArrayNode categories = json.putArray("categories");
        puzzle.categories().forEach(category -> categories.add(category(category)));
        json.set("clues", clues(puzzle, puzzle.clues()));
        if (puzzle.culprit() != null) {
            json.put("culprit", puzzle.referenceTo(puzzle.culprit()));
        }
        return json;
    }

    /** One object a row, from category name to item name. */
    public static ArrayNode solution(Puzzle puzzle, Solution solution) {
        ArrayNode rows = Json.array();
        for (int row = 0; row < puzzle.size(); row++) {
            ObjectNode json = rows.addObject();
            for (int category = 0; category < puzzle.categories().size(); category++) {
                json.put(puzzle.categories().get(category).name(), puzzle.nameOf(solution.itemIn(row, category)));
            }
        }
        return rows;
    }

    /** Marks as {@code is} and {@code not} clues. */
    public static ArrayNode marks(Puzzle puzzle, List<Mark> marks) {
        return clues(puzzle, marks.stream().map(Mark::asClue).toList());
    }

    public static ArrayNode clues(Puzzle puzzle, List<Clue> clues) {
        ArrayNode json = Json.array();
        clues.forEach(clue -> json.add(clue(puzzle, clue)));
        return json;
    }

    public static ObjectNode clue(Puzzle puzzle, Clue clue) {
        ObjectNode json = Json.object().put("op", clue.op().label());
        if (clue instanceof Clue.Relation relation) {
            json.put("a", puzzle.referenceTo(relation.a())).put("b", puzzle.referenceTo(relation.b()));
        }
        if (clue instanceof Clue.AttrEq same) {
            json.put("attr", attribute(puzzle, same.attr()));
        } else if (clue instanceof Clue.AttrNe differ) {
            json.put("attr", attribute(puzzle, differ.attr()));
        } else if (clue instanceof Clue.Has has) {
            json.put("a", puzzle.referenceTo(has.a()))
                    .put("attr", attribute(puzzle, has.attr()))
                    .put("value", has.value());
        } else if (clue instanceof Clue.Before before) {
            json.put("in", categoryName(puzzle, before.in()));
        } else if (clue instanceof Clue.Offset offset) {
            json.put("in", categoryName(puzzle, offset.in())).put("by", offset.by());
        } else if (clue instanceof Clue.Apart apart) {
            json.put("in", categoryName(puzzle, apart.in())).put("by", apart.by());
        } else if (clue instanceof Clue.Distinct distinct) {
            json.set("items", items(puzzle, distinct.items()));
        } else if (clue instanceof Clue.Pairs pairs) {
            json.set("items", items(puzzle, pairs.items()));
            json.set("with", items(puzzle, pairs.with()));
        } else if (clue instanceof Clue.IfThen rule) {
            json.set("if", clue(puzzle, rule.condition()));
            json.set("then", clue(puzzle, rule.consequence()));
        } else if (clue instanceof Clue.Compound compound) {
            json.set("of", clues(puzzle, compound.parts()));
        }
        return json;
    }

    private static ObjectNode category(Category category) {
        ObjectNode json = Json.object().put("name", category.name());
        category.items().forEach(json.putArray("items")::add);
        if (!category.attributes().isEmpty()) {
            ObjectNode attributes = json.putObject("attributes");
            category.attributes().forEach((name, column) -> column.forEach(attributes.putArray(name)::add));
        }
        if (category.isOrdered()) {
            category.values().forEach(json.putArray("values")::add);
        }
        return json;
    }

    private static ArrayNode items(Puzzle puzzle, List<Item> items) {
        ArrayNode json = Json.array();
        items.forEach(item -> json.add(puzzle.referenceTo(item)));
        return json;
    }

    private static String attribute(Puzzle puzzle, Attribute attribute) {
        return categoryName(puzzle, attribute.category()) + "." + attribute.name();
    }

    private static String categoryName(Puzzle puzzle, int category) {
        return puzzle.categories().get(category).name();
    }
}
