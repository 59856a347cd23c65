package dev.casewright.logic.text;

import dev.casewright.logic.puzzle.Category;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A solution as a table with aligned columns. */
public final class SolutionText {
    private SolutionText() {}

    /** A heading and a line for each row. */
    public static List<String> table(Puzzle puzzle, Solution solution) {
        List<String> lines = new ArrayList<>();
        lines.add(line(puzzle, puzzle.categories().stream().map(Category::name).toList()));
        for (int row = 0; row < puzzle.size(); row++) {
            lines.add(
                    line(puzzle, solution.row(row).stream().map(puzzle::nameOf).toList()));
        }
        return lines;
    }

    private static String line(Puzzle puzzle, List<String> cells) {
        StringBuilder line = new StringBuilder();
        for (int column = 0; column < cells.size(); column++) {
            Category category = puzzle.categories().get(column);
            int width = Stream.concat(Stream.of(category.name()), category.items().stream())
                    .mapToInt(String::length)
                    .max()
                    .orElseThrow();
            line.append(cells.get(column))
                    .append(" ".repeat(width + 2 - cells.get(column).length()));
        }
        return line.toString().stripTrailing();
    }
}
