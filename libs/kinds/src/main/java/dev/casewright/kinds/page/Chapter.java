package dev.casewright.kinds.page;

import java.util.List;

/**
 * One puzzle's share of a booklet, in terms that belong to no kind and no file format. All but the question goes to the
 * back, where an empty list takes no room.
 *
 * @param sealed what a reader earns part-way through
 */
public record Chapter(
        String title, String grade, List<Block> question, List<Block> sealed, List<Block> hints, List<Block> solution) {
    public Chapter {
        question = List.copyOf(question);
        sealed = List.copyOf(sealed);
        hints = List.copyOf(hints);
        solution = List.copyOf(solution);
    }
}
