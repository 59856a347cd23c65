package dev.casewright.booklet;

import dev.casewright.kinds.page.Block;
import dev.casewright.kinds.page.Chapter;
import java.util.List;

/** The parts of a booklet after its contents, in order. Each begins on a new page. */
enum Part {
    PUZZLES("Puzzles", "Page", ""),
    SEALED("Sealed section", "Sealed", "Come here only when a puzzle sends you, and read only what you have earned."),
    HINTS("Hints", "Hints", "Cover the page, and uncover one hint at a time."),
    SOLUTIONS("Solutions", "Solution", "Every answer is in plain view from here on.");

    final String title;

    /** Its column in the contents. */
    final String column;

    final String caption;

    Part(String title, String column, String caption) {
        this.title = title;
        this.column = column;
        this.caption = caption;
    }

    List<Block> of(Chapter chapter) {
        return switch (this) {
            case PUZZLES -> chapter.question();
            case SEALED -> chapter.sealed();
            case HINTS -> chapter.hints();
            case SOLUTIONS -> chapter.solution();
        };
    }
}
