package dev.casewright.mystery.draw;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.logic.format.PuzzleReader;
import dev.casewright.logic.format.PuzzleWriter;
import dev.casewright.logic.puzzle.Category;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.random.Dice;
import dev.casewright.mystery.casefile.CaseRecord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Puts an author's lists in the order that a case needs: the suspects, any secrets, and the rest as they were. */
final class Arrangement {
    /** Lists that line up with the solution against longer odds than this were written from it. */
    private static final double COINCIDENCE = 30;

    private Arrangement() {}

    static Puzzle of(Puzzle written, Solution solution, int suspects, Consumer<String> notes) {
        List<Category> categories = new ArrayList<>(written.categories());
        if (showsTheSolution(written, solution)) {
            notes.accept("its lists are in the order of the solution, so they were shuffled");
            Dice dice = Dice.of(LogicDigest.of(written), 0, "lists");
            categories.replaceAll(category -> shuffled(category, dice));
        }
        Category people = categories.remove(suspects);
        categories.sort(Comparator.comparing(category -> !CaseRecord.isMotive(category)));
        categories.add(0, people);
        // Clues are written by name, so they follow their items.
        ObjectNode json = PuzzleWriter.puzzle(written);
        json.set(
                "categories",
                PuzzleWriter.puzzle(new Puzzle(categories, List.of(), null)).get("categories"));
        return PuzzleReader.puzzle(json);
    }

    private static boolean showsTheSolution(Puzzle puzzle, Solution solution) {
        long inLine = IntStream.range(1, puzzle.categories().size())
                .filter(category ->
                        puzzle.itemsOf(category).stream().allMatch(item -> solution.rowOf(item) == item.index()))
                .count();
        double orders = IntStream.rangeClosed(1, puzzle.size()).asDoubleStream().reduce(1, (a, b) -> a * b);
        return Math.pow(orders, (double) inLine) > COINCIDENCE;
    }

    private static Category shuffled(Category category, Dice dice) {
        if (category.isOrdered()) {
            return category;
        }
        List<Integer> order = dice.shuffled(
                IntStream.range(0, category.items().size()).boxed().toList());
        Map<String, List<String>> attributes = new LinkedHashMap<>(category.attributes());
        attributes.replaceAll((name, column) -> order.stream().map(column::get).toList());
        return new Category(
                category.name(), order.stream().map(category.items()::get).toList(), attributes, List.of());
    }
}
